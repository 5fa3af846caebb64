"""The base of the library's validated data."""

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable data in which a mistyped field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

"""Detection's query string. An app sends the same one over and over, so each is parsed once."""

from functools import lru_cache
from typing import Any, Literal
from urllib.parse import parse_qs

from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError

from leafscout.detection.operations import Extra
from leafscout_core.inference.options import DetectOptions

Format = Literal["json", "annotated", "heatmap", "plain"]


class DetectQuery(DetectOptions):
    format: Format = Field(
        "json", description="The others answer with a JPEG. `plain` is the upright photo, not examined."
    )
    include: tuple[Extra, ...] = Field(
        (), description="Pictures in the JSON answer, to show a photo with one upload."
    )


@lru_cache(maxsize=128)
def parse_query(query_string: bytes) -> DetectQuery:
    values = parse_qs(query_string.decode(errors="replace"))
    try:
        return DetectQuery.model_validate(
            {name: given if name in ("classes", "include") else given[-1] for name, given in values.items()}
        )
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error


def query_parameters() -> list[dict[str, Any]]:
    """The options as OpenAPI parameters."""
    parameters = []
    for name, field in DetectQuery.model_json_schema()["properties"].items():
        description = field.pop("description", "")
        # An optional value is simply left out: a URL has no null.
        schema = field["anyOf"][0] if "anyOf" in field else field
        parameters.append({"name": name, "in": "query", "description": description, "schema": schema})
    return parameters

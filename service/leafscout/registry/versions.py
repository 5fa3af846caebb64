"""Model names, references and versions."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from leafscout_core.errors import InputError
from leafscout_core.model.manifest import Manifest

MAX_VERSION = 999_999_999
_NAME = r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}"
NAME_PATTERN = f"^{_NAME}$"
REFERENCE_PATTERN = f"^({_NAME})(?::([1-9][0-9]{{0,8}}))?$"
_NAME_RULE = "up to 64 letters, digits, '-', '_' or '.', starting with a letter or digit"

Source = Literal["starter", "upload", "training"]


@dataclass(frozen=True)
class ModelVersion:
    id: str
    name: str
    version: int
    manifest: Manifest
    source: Source
    job_id: str | None
    size_bytes: int
    created_at: datetime

    @property
    def reference(self) -> str:
        return f"{self.name}:{self.version}"


def check_name(name: str) -> str:
    if not re.fullmatch(NAME_PATTERN, name):
        raise InputError(f"{name[:80]!r} cannot name a model. Use {_NAME_RULE}.")
    return name


def split_reference(reference: str) -> tuple[str, int | None]:
    """The name, and the version unless the promoted one is meant."""
    match = re.fullmatch(REFERENCE_PATTERN, reference)
    if not match:
        raise InputError(f"{reference[:80]!r} is not a model reference. Write one like 'pests' or 'pests:3'.")
    return match[1], int(match[2]) if match[2] else None


def _check_reference(reference: str) -> str:
    split_reference(reference)
    return reference


# These validators explain the rule, where pydantic's `pattern` would only print it.
ModelName = Annotated[str, AfterValidator(check_name), Field(json_schema_extra={"pattern": NAME_PATTERN})]
ModelReference = Annotated[
    str, AfterValidator(_check_reference), Field(json_schema_extra={"pattern": REFERENCE_PATTERN})
]

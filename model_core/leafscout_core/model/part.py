"""What every part of a model has: classes of its own, and files."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from pydantic import Field, field_validator

from leafscout_core.records import Record

MAX_CLASSES = 1000
_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")


class Part(Record):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]]  # every file that such a part may have

    classes: tuple[str, ...] = Field(min_length=1, max_length=MAX_CLASSES)

    @abstractmethod
    def checksums(self) -> dict[str, str]:
        """The SHA-256 of each of its files, by name."""

    @abstractmethod
    def verify(self, folder: Path) -> None:
        """Raise `ModelFormatError` unless its files, known to be whole, fit it and are safe to run."""

    @field_validator("classes")
    @classmethod
    def _check_classes(cls, classes: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(classes)) < len(classes):
            raise ValueError("each class needs its own name")
        if not all(name.strip() and not _CONTROL_CHARACTER.search(name) for name in classes):
            raise ValueError("a class name must be one line of text")
        return classes

"""A model's identifier: the part that names the species of a photo and of its boxes."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from leafscout_core.model.part import Part
from leafscout_core.model.tensors import read_tensors


class IdentifierPart(Part):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {
        "dinov2.safetensors": 64 * 2**20,
        "identifier.safetensors": 256 * 2**20,
    }

    sha256: dict[str, str]

    def checksums(self) -> dict[str, str]:
        return {name: self.sha256.get(name, "") for name in self.MAX_FILE_BYTES}

    def verify(self, folder: Path) -> None:
        for name in self.MAX_FILE_BYTES:
            read_tensors(folder / name)

    @property
    def box_classes(self) -> tuple[str, ...]:
        """What a box may be called. These take the place of the detector's classes."""
        return self.classes

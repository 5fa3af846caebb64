"""A model's spotter: the part that finds tiny objects at full resolution."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar

from leafscout_core.model.part import Part
from leafscout_core.model.tensors import read_tensors


class SpotterPart(Part):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {"spotter.safetensors": 8 * 2**20}

    sha256: dict[str, str]

    def checksums(self) -> dict[str, str]:
        return {name: self.sha256.get(name, "") for name in self.MAX_FILE_BYTES}

    def verify(self, folder: Path) -> None:
        for name in self.MAX_FILE_BYTES:
            read_tensors(folder / name)

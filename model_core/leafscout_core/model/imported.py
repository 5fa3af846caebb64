"""A detector that came as an ONNX file."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Literal

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.detector import DetectorPart


class ImportedDetector(DetectorPart):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {"detector.onnx": 512 * 2**20}

    architecture: Literal["onnx"] = "onnx"
    sha256: dict[str, str]

    def checksums(self) -> dict[str, str]:
        return {name: self.sha256.get(name, "") for name in self.MAX_FILE_BYTES}

    def verify(self, folder: Path) -> None:
        raise ModelFormatError("This release cannot run an imported detector.")

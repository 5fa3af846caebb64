"""A detector that came as an ONNX file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from leafscout_core.model.detector import MAX_IMAGE_SIZE, RANGES_FILE, CpuGraphs, DetectorPart
from leafscout_core.model.tensors import read_tensors

ONNX_FILE = "detector.onnx"
_LEAST_SHARE_KEPT = 0.9

# What the graph gives for its N candidates and C classes:
#   objectness  (1, N, 5 + C): centre, size, objectness and class scores, as YOLOv5
#   columns     (1, 4 + C, N): centre, size and class scores, as YOLOv8
#   chosen      (1, N, 6): corners, score and class, as YOLO26 and graphs with built-in suppression
#   leafscout   boxes, scores and class ids apart, from bytes in (1, H, W, 3)
Layout = Literal["objectness", "columns", "chosen", "leafscout"]
Side = Annotated[int, Field(ge=32, le=MAX_IMAGE_SIZE)]


class ImportedDetector(DetectorPart):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {ONNX_FILE: 512 * 2**20, RANGES_FILE: 16 * 2**20}

    architecture: Literal["onnx"] = "onnx"
    sha256: dict[str, str]
    layout: Layout = "columns"
    input_hw: tuple[Side, Side] | None = Field(None, description="Unset where the graph takes any size.")
    across_classes: bool = Field(False, description="Whether a box also suppresses those of other classes.")
    cpu: CpuGraphs | None = Field(None, description="Set if it was given a dataset to measure int8 on.")

    @property
    def int8_is_proven(self) -> bool:
        """A model that scores little has little to lose, so the loss is also bounded as a share."""
        if not (self.cpu and self.cpu.allows("int8")):
            return False
        return self.cpu.val_map50["int8"] >= _LEAST_SHARE_KEPT * self.cpu.val_map50["float32"]

    def checksums(self) -> dict[str, str]:
        ranges = {RANGES_FILE: self.cpu.sha256.get(RANGES_FILE, "")} if self.cpu else {}
        return {ONNX_FILE: self.sha256.get(ONNX_FILE, ""), **ranges}

    def verify(self, folder: Path) -> None:
        from leafscout_core.model.onnx_file import read_onnx  # `onnx` is slow to import

        read_onnx(folder / ONNX_FILE)
        if self.cpu:
            read_tensors(folder / RANGES_FILE)

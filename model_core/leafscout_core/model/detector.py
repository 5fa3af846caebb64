"""A model's detector: the part that boxes what shows in the whole photo, or in tiles."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field, field_validator

from leafscout_core.model.network_config import (
    ANCHORS_PER_LEVEL,
    ARCHITECTURES,
    STRIDES,
    Anchors,
    Architecture,
    NetworkConfig,
)
from leafscout_core.model.part import Part
from leafscout_core.model.tensors import read_tensors
from leafscout_core.model.topology import GRAPH_CONSTANTS_FILE, GRAPH_FILE, WEIGHTS_FILE, check_topology
from leafscout_core.records import Record

RANGES_FILE = "int8.safetensors"
CPU_FILES = (GRAPH_FILE, GRAPH_CONSTANTS_FILE, RANGES_FILE)
MAX_IMAGE_SIZE = 2048
MAX_WORKING_SIZE = 4096
MAX_TILE_SCALE = 4
MAX_MAP50_LOSS = 0.01
Precision = Literal["int8", "bf16", "float32"]


class Tiling(Record):
    """Large photos are also examined in overlapping tiles of the model's input size."""

    working_size: int = Field(
        ge=64, le=MAX_WORKING_SIZE, description="A longer photo is first reduced to this."
    )
    max_scale: float = Field(
        1, ge=1, le=MAX_TILE_SCALE, description="A shorter photo is enlarged, by at most this."
    )
    overlap: float = Field(0.2, ge=0, le=0.5)
    classes: tuple[str, ...] | None = Field(
        None, description="Those that it learnt in tiles; others come from the whole view. Unset: all."
    )


class CpuGraphs(Record):
    """The files that CPU graphs are built from, and how accurate each graph was when they were made."""

    sha256: dict[str, str]
    parity_error: float = Field(description="The float32 graph's largest difference in score from torch.")
    val_photos: int = 0
    val_map50: dict[Precision, float] = Field({}, description="A graph that was not measured never serves.")

    def allows(self, precision: Precision) -> bool:
        if precision == "float32":
            return True
        if not {precision, "float32"} <= self.val_map50.keys():
            return False
        return self.val_map50["float32"] - self.val_map50[precision] <= MAX_MAP50_LOSS


class DetectorPart(Part):
    image_size: int = Field(ge=32, le=MAX_IMAGE_SIZE, multiple_of=32)
    tiling: Tiling | None = None

    @property
    def tiled(self) -> bool:
        """Whether large photos are tiled when the caller does not say."""
        return self.tiling is not None and self.tiling.classes != ()


class TrainedDetector(DetectorPart):
    """One of Leafscout's own networks, which can be fine-tuned."""

    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {
        WEIGHTS_FILE: 512 * 2**20,
        GRAPH_FILE: 32 * 2**20,
        GRAPH_CONSTANTS_FILE: 2**20,
        RANGES_FILE: 16 * 2**20,
    }

    architecture: Architecture
    network: NetworkConfig
    anchors: Anchors
    weights_sha256: str
    cpu: CpuGraphs | None = None

    def network_as(self, architecture: Architecture) -> NetworkConfig:
        """What a training of `architecture` that starts from this one builds, so that the backbone fits."""
        if architecture == self.architecture:
            return self.network
        backbone = self.network.model_dump(include={"stem_channels", "activation"})
        return ARCHITECTURES[architecture].model_copy(update=backbone)

    def checksums(self) -> dict[str, str]:
        cpu = {name: self.cpu.sha256.get(name, "") for name in CPU_FILES} if self.cpu else {}
        return {WEIGHTS_FILE: self.weights_sha256, **cpu}

    def verify(self, folder: Path) -> None:
        weights = read_tensors(folder / WEIGHTS_FILE)
        if self.cpu:
            check_topology((folder / GRAPH_FILE).read_bytes(), self.network, len(self.classes), weights)
            read_tensors(folder / RANGES_FILE)

    @field_validator("anchors")
    @classmethod
    def _check_anchors(cls, anchors: Anchors) -> Anchors:
        shape_fits = [len(level) for level in anchors] == [ANCHORS_PER_LEVEL] * len(STRIDES)
        if not shape_fits or any(min(anchor) <= 0 for level in anchors for anchor in level):
            raise ValueError(f"expected {len(STRIDES)} levels of {ANCHORS_PER_LEVEL} positive sizes")
        return anchors

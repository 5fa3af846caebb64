"""A model version's description, stored as JSON beside its weights."""

import re
from typing import Literal

from pydantic import Field, field_validator

from leafscout_core.model.network_config import (
    ANCHORS_PER_LEVEL,
    STRIDES,
    Anchors,
    Architecture,
    NetworkConfig,
)
from leafscout_core.records import Record

MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "weights.safetensors"
GRAPH_FILE = "graph.xml"
GRAPH_CONSTANTS_FILE = "graph.bin"
RANGES_FILE = "int8.safetensors"
CPU_FILES = (GRAPH_FILE, GRAPH_CONSTANTS_FILE, RANGES_FILE)

MAX_IMAGE_SIZE = 2048
MAX_WORKING_SIZE = 4096
MAX_CLASSES = 1000
MAX_MAP50_LOSS = 0.01

Precision = Literal["int8", "bf16", "float32"]

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f]")


class Tiling(Record):
    """Large photos are also examined in overlapping tiles of the model's input size."""

    working_size: int = Field(
        ge=64, le=MAX_WORKING_SIZE, description="A longer photo is first reduced to this."
    )
    overlap: float = Field(0.2, ge=0, le=0.5)
    classes: tuple[str, ...] | None = Field(
        None, description="Those that it learnt in tiles; others come from the whole view. Unset: all."
    )


class ClassScores(Record):
    ap50: float
    ap50_95: float
    precision: float
    recall: float
    f1: float
    photos: int
    boxes: int


class Scores(Record):
    """COCO's mAP on one split of one dataset. Precision, recall and F1 are at `confidence`."""

    dataset: str
    split: str
    photos: int
    map50: float
    map50_95: float
    confidence: float
    classes: dict[str, ClassScores]


class ModelCard(Record):
    summary: str = ""
    class_notes: dict[str, str] = Field({}, description="What one box of each class counts.")
    validated_on: str = ""
    limits: tuple[str, ...] = Field((), description="What the model has not seen, and its data's flaws.")
    credits: tuple[str, ...] = ()
    command: str = Field("", description="The command that trained it.")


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


class Manifest(Record):
    format_version: Literal[1] = 1
    architecture: Architecture
    network: NetworkConfig
    classes: tuple[str, ...] = Field(min_length=1, max_length=MAX_CLASSES)
    anchors: Anchors
    image_size: int = Field(ge=32, le=MAX_IMAGE_SIZE, multiple_of=32)
    tiling: Tiling | None = None
    confidence: float = Field(0.25, gt=0, lt=1, description="The default threshold, chosen on `val`.")
    naming_confidence: float = Field(
        0.5, gt=0, lt=1, description="A leading class with no detection this confident is 'unsure'."
    )
    metrics: tuple[Scores, ...] = ()
    card: ModelCard = ModelCard()
    weights_sha256: str
    cpu: CpuGraphs | None = None

    @field_validator("classes")
    @classmethod
    def _check_classes(cls, classes: tuple[str, ...]) -> tuple[str, ...]:
        if len(set(classes)) < len(classes):
            raise ValueError("each class needs its own name")
        if not all(name.strip() and not _CONTROL_CHARACTER.search(name) for name in classes):
            raise ValueError("a class name must be one line of text")
        return classes

    @field_validator("anchors")
    @classmethod
    def _check_anchors(cls, anchors: Anchors) -> Anchors:
        shape_fits = [len(level) for level in anchors] == [ANCHORS_PER_LEVEL] * len(STRIDES)
        if not shape_fits or any(min(anchor) <= 0 for level in anchors for anchor in level):
            raise ValueError(f"expected {len(STRIDES)} levels of {ANCHORS_PER_LEVEL} positive sizes")
        return anchors

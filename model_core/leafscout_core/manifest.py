"""A model version's description, stored as JSON beside its weights."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from leafscout_core.networks.config import Anchors, Architecture, NetworkConfig

MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "weights.safetensors"


class Record(BaseModel):
    """Immutable data in which a mistyped field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Tiling(Record):
    """Large photos are also examined in overlapping tiles of the model's input size."""

    working_size: int = Field(ge=64, description="A larger photo's longest side is reduced to this first.")
    overlap: float = Field(0.2, ge=0, le=0.5)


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


class Manifest(Record):
    format_version: Literal[1] = 1
    architecture: Architecture
    network: NetworkConfig
    classes: tuple[str, ...] = Field(min_length=1)
    anchors: Anchors
    image_size: int = Field(ge=32, le=2048, multiple_of=32)
    tiling: Tiling | None = None
    confidence: float = Field(0.25, gt=0, lt=1, description="The default threshold, chosen on `val`.")
    naming_confidence: float = Field(
        0.5, gt=0, lt=1, description="A leading class with no detection this confident is 'unsure'."
    )
    metrics: tuple[Scores, ...] = ()
    card: ModelCard = ModelCard()
    weights_sha256: str

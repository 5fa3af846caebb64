"""A model version's description, stored as JSON beside its weights."""

from collections.abc import Iterable
from typing import Any, Literal, Self, get_args

from pydantic import Field, ModelWrapValidatorHandler, computed_field, model_validator

from leafscout_core.errors import InputError
from leafscout_core.model.detector import Tiling, TrainedDetector
from leafscout_core.model.identifier import IdentifierPart
from leafscout_core.model.imported import ImportedDetector
from leafscout_core.model.network_config import (
    Architecture,
)
from leafscout_core.model.part import Part
from leafscout_core.model.spotter import SpotterPart
from leafscout_core.model.upgrades import FORMAT_VERSION, upgrade
from leafscout_core.records import Record
from leafscout_core.text import fold

MANIFEST_FILE = "manifest.json"
MAX_FILE_BYTES = {MANIFEST_FILE: 4 * 2**20} | {
    name: limit
    for part in (TrainedDetector, ImportedDetector, SpotterPart, IdentifierPart)
    for name, limit in part.MAX_FILE_BYTES.items()
}

PartName = Literal["detector", "spotter", "identifier"]
ModelArchitecture = Literal[Architecture, "onnx", "spotter", "identifier"]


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
    data_sha256: str | None = Field(
        None, description="Of the scored photos and their labels. Only scores that share it are comparable."
    )


class ModelCard(Record):
    summary: str = ""
    class_notes: dict[str, str] = Field({}, description="What one box of each class counts.")
    validated_on: str = ""
    limits: tuple[str, ...] = Field((), description="What the model has not seen, and its data's flaws.")
    credits: tuple[str, ...] = ()
    command: str = Field("", description="The command that trained it.")


class Manifest(Record):
    """One to three parts, and what holds for the model as a whole."""

    format_version: Literal[2] = FORMAT_VERSION
    detector: TrainedDetector | ImportedDetector | None = Field(None, discriminator="architecture")
    spotter: SpotterPart | None = None
    identifier: IdentifierPart | None = None
    confidence: float = Field(0.25, gt=0, lt=1, description="The default threshold, chosen on `val`.")
    naming_confidence: float = Field(
        0.5, gt=0, lt=1, description="A leading class with no detection this confident is 'unsure'."
    )
    metrics: tuple[Scores, ...] = ()
    card: ModelCard = ModelCard()
    learnt_from: str = Field(
        "", description="12 digits of each training photo's SHA-256, to score no later run on."
    )

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, document: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(document, dict):
            return validate(document)
        fields = dict(upgrade(document))
        classes = fields.pop("classes", None)  # written for other readers, as they follow from the parts
        manifest = validate(fields)
        if not manifest.parts:
            raise ValueError("a model needs a detector, a spotter or an identifier")
        if classes not in (None, manifest.classes, list(manifest.classes)):
            raise ValueError("its list of `classes` does not fit its parts")
        return manifest

    @property
    def parts(self) -> dict[PartName, Part]:
        return {name: part for name in get_args(PartName) if (part := getattr(self, name))}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def classes(self) -> tuple[str, ...]:
        """What the model's boxes are called: by its identifier or else its detector, then by its spotter."""
        named = (
            self.identifier.box_classes if self.identifier else self.detector.classes if self.detector else ()
        )
        return tuple(dict.fromkeys((*named, *(self.spotter.classes if self.spotter else ()))))

    @property
    def architecture(self) -> ModelArchitecture:
        """Its detector's; without one, the name of its first part."""
        return self.detector.architecture if self.detector else "spotter" if self.spotter else "identifier"

    @property
    def image_size(self) -> int | None:
        return self.detector.image_size if self.detector else None

    @property
    def tiling(self) -> Tiling | None:
        return self.detector.tiling if self.detector else None

    @property
    def across_classes(self) -> bool:
        """Whether a place gets one box. An imported YOLO keeps its makers' rule: one for each class."""
        part = self.detector
        return not isinstance(part, ImportedDetector) or part.across_classes or self.identifier is not None

    @property
    def trained_detector(self) -> TrainedDetector:
        if not isinstance(self.detector, TrainedDetector):
            cause = "detector was imported from ONNX" if self.detector else "parts include no detector"
            raise InputError(
                f"The model's {cause}, so it has no network to fine-tune. "
                "It can still be taught species or tiny objects, or start from another model."
            )
        return self.detector

    def lacks(self, classes: Iterable[str]) -> list[str]:
        """Those of `classes` that it does not know, in any letter case."""
        known = set(map(fold, self.classes))
        return [name for name in classes if fold(name) not in known]

    def with_detector(self, **changes: Any) -> Self:
        return self.model_copy(
            update={"detector": self.detector and self.detector.model_copy(update=changes)}
        )

    def checksums(self) -> dict[str, str]:
        return {name: sha256 for part in self.parts.values() for name, sha256 in part.checksums().items()}

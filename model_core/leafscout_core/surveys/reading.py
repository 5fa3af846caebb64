"""How a survey's detections are read."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from pydantic import BaseModel

from leafscout_core.errors import InputError
from leafscout_core.model.manifest import Manifest
from leafscout_core.surveys.results import CheckedBy, ModelNotes
from leafscout_core.surveys.reviews import Review

STORED_CONFIDENCE = 0.05


def check_thresholds(thresholds: Mapping[str, float], classes: Sequence[str]) -> None:
    if unknown := [name for name in thresholds if name not in classes]:
        raise InputError(
            f"`action_thresholds`: the model has no class {unknown[0]!r}. It knows {', '.join(classes)}."
        )


class Reading(BaseModel):
    """How detections become results. It is copied from the manifest, so results outlive their model."""

    classes: tuple[str, ...]  # the model's, then those that reviews added
    confidence: float
    min_confidence: float
    naming_confidence: float
    action_thresholds: dict[str, float]
    notes: ModelNotes
    extra_columns: list[str] = []
    species: tuple[str, ...] = ()  # its identifier's, then those that reviews added
    names_species: bool = False  # whether the model has an identifier
    classes_are_species: bool = False
    checked_by: CheckedBy | None = None
    upload_is_partial: bool = False  # then any plot may lack photos

    @classmethod
    def of(cls, manifest: Manifest, confidence: float | None, thresholds: Mapping[str, float]) -> Self:
        check_thresholds(thresholds, manifest.classes)
        confidence = confidence or manifest.confidence
        card = manifest.card
        return cls(
            classes=manifest.classes,
            species=manifest.identifier.classes if manifest.identifier else (),
            names_species=manifest.identifier is not None,
            classes_are_species=manifest.architecture == "sinl-yolov5" and not manifest.identifier,
            confidence=confidence,
            min_confidence=min(STORED_CONFIDENCE, confidence, manifest.confidence),
            naming_confidence=manifest.naming_confidence,
            action_thresholds=dict(thresholds),
            notes=ModelNotes(
                class_notes=card.class_notes, validated_on=card.validated_on, limits=list(card.limits)
            ),
        )

    def at(self, confidence: float | None) -> Self:
        if confidence is not None and confidence < self.min_confidence:
            raise InputError(
                f"`confidence`: this survey keeps detections down to {self.min_confidence}. "
                "Ask for at least that, or run it again with a lower `confidence`."
            )
        confidence = confidence or self.confidence
        # A higher threshold misses objects that the check saw the model find.
        checked_by = self.checked_by if confidence <= self.confidence else None
        return self.model_copy(update={"confidence": confidence, "checked_by": checked_by})

    @property
    def species_labels(self) -> list[str]:
        """The species that a reviewer may pick from, before naming a new one."""
        return list(dict.fromkeys([*(self.classes if self.classes_are_species else ()), *self.species]))

    def with_names_of(self, reviews: Iterable[Review]) -> Self:
        classes, species = dict.fromkeys(self.classes), dict.fromkeys(self.species)
        for review in reviews:
            classes |= dict.fromkeys(review.labels)
            species |= dict.fromkeys([review.species] if review.species else [])
        return self.model_copy(update={"classes": tuple(classes), "species": tuple(species)})

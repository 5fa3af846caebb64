"""How a survey's detections are read."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel

from leafscout_core.errors import InputError
from leafscout_core.model.manifest import Manifest
from leafscout_core.surveys.results import ModelNotes

STORED_CONFIDENCE = 0.05


class Reading(BaseModel):
    """How detections become results. It is copied from the manifest, so results outlive their model."""

    classes: tuple[str, ...]
    confidence: float
    min_confidence: float
    naming_confidence: float
    action_thresholds: dict[str, float]
    notes: ModelNotes
    extra_columns: list[str] = []

    @classmethod
    def of(cls, manifest: Manifest, confidence: float | None, thresholds: Mapping[str, float]) -> Self:
        if unknown := [name for name in thresholds if name not in manifest.classes]:
            raise InputError(
                f"`action_thresholds`: the model has no class {unknown[0]!r}. "
                f"It knows {', '.join(manifest.classes)}."
            )
        confidence = confidence or manifest.confidence
        card = manifest.card
        return cls(
            classes=manifest.classes,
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
        return self.model_copy(update={"confidence": confidence or self.confidence})

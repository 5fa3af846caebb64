"""What a plot's photos add up to, and what that says about the plot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from leafscout.surveys.schemas import Doubt, PlotStatus
from leafscout_core.detections import Detections

UNSURE = "unsure"
MIN_LEADING_SHARE = 0.6


def doubt(best_confidence: float, share: float, naming_confidence: float) -> Doubt | None:
    """Why a leading class cannot name its plot, given its best detection and share of the evidence."""
    if best_confidence < naming_confidence:
        return "weak"
    return "divided" if share < MIN_LEADING_SHARE else None


@dataclass
class Tally:
    """Sums over photos, so that photos can be added in any order. The lists run over the classes."""

    counts: list[int]
    affected: list[int]
    evidence: list[float]
    best: list[float]
    examined: int = 0
    failed: int = 0
    truncated: int = 0
    affected_by_any: int = 0

    @classmethod
    def empty(cls, class_count: int) -> Self:
        return cls([0] * class_count, [0] * class_count, [0.0] * class_count, [0.0] * class_count)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """A copy, so that adding to it leaves the stored value as it was read."""
        return cls(
            **{key: list(value) if isinstance(value, list) else value for key, value in stored.items()}
        )

    def add(self, detections: Detections | None) -> None:
        """Count one photo; `None` is a photo that failed."""
        if detections is None:
            self.failed += 1
            return
        self.examined += 1
        self.truncated += detections.truncated
        self.affected_by_any += len(detections) > 0
        class_ids = detections.class_ids.tolist()
        for class_id, score in zip(class_ids, detections.scores.tolist(), strict=True):
            self.counts[class_id] += 1
            self.evidence[class_id] += score
            self.best[class_id] = max(self.best[class_id], score)
        for class_id in set(class_ids):
            self.affected[class_id] += 1

    def per_photo(self, amount: int) -> float | None:
        return amount / self.examined if self.examined else None

    def exceeded(self, classes: Sequence[str], thresholds: Mapping[str, float]) -> list[str]:
        return [
            name
            for name, count in zip(classes, self.counts, strict=True)
            if name in thresholds and self.examined and count / self.examined > thresholds[name]
        ]

    def status(self, classes: Sequence[str], thresholds: Mapping[str, float]) -> PlotStatus:
        if not self.examined:
            return "no_data"
        if not thresholds:
            return "examined"
        return "exceeded" if self.exceeded(classes, thresholds) else "below_threshold"

    def leader(self) -> tuple[int, float] | None:
        """The class with the most evidence (the sum of its detections' confidences), and its share."""
        total = sum(self.evidence)
        if not total:
            return None
        class_id = int(np.argmax(self.evidence))
        return class_id, self.evidence[class_id] / total

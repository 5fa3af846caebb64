"""What a plot's photos add up to, and what that says about the plot."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from leafscout_core.detections import Detections
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.results import Doubt, PlotStatus

UNSURE = "unsure"
MIN_LEADING_SHARE = 0.6
EXCEEDED, NO_DATA, OTHER = range(3)  # the order in which plots are listed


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

    def urgency(self, classes: Sequence[str], thresholds: Mapping[str, float]) -> int:
        return {"exceeded": EXCEEDED, "no_data": NO_DATA}.get(self.status(classes, thresholds), OTHER)

    def leader(self) -> tuple[int, float] | None:
        """The class with the most evidence (the sum of its detections' confidences), and its share."""
        total = sum(self.evidence)
        if not total:
            return None
        class_id = self.evidence.index(max(self.evidence))
        return class_id, self.evidence[class_id] / total


@dataclass
class PlotRecord:
    name: str
    tally: Tally
    photos: int = 0
    extra: dict[str, str] = field(default_factory=dict)
    taken_at: str | None = None
    # The sum of its photos' directions from the Earth's centre, whose mean is right across the date line too.
    direction: tuple[float, float, float] | None = None

    def enrol(self, photo: PhotoRecord) -> None:
        """The plot keeps those of the sheet's cells that its photos agree on."""
        self.photos += 1
        for column, value in photo.extra.items():
            if self.extra.setdefault(column, value) != value:
                self.extra[column] = ""

    def add(self, photo: PhotoRecord, detections: Detections | None) -> None:
        """Count a photo that was examined, or failed."""
        self.tally.add(detections)
        if photo.taken_at:
            self.taken_at = min(self.taken_at or photo.taken_at, photo.taken_at)
        if photo.latitude is not None and photo.longitude is not None:
            north, east = math.radians(photo.latitude), math.radians(photo.longitude)
            x, y, z = self.direction or (0, 0, 0)
            radius = math.cos(north)
            self.direction = x + radius * math.cos(east), y + radius * math.sin(east), z + math.sin(north)

    def centre(self) -> tuple[float, float] | None:
        """Latitude and longitude."""
        if not self.direction:
            return None
        x, y, z = self.direction
        north, east = math.atan2(z, math.hypot(x, y)), math.atan2(y, x)
        return round(math.degrees(north), 7), round(math.degrees(east), 7)


def sum_plots(photos: Iterable[PhotoRecord], class_count: int, confidence: float) -> list[PlotRecord]:
    plots: dict[str, PlotRecord] = {}
    for photo in photos:
        if photo.plot not in plots:
            plots[photo.plot] = PlotRecord(photo.plot, Tally.empty(class_count))
        plots[photo.plot].enrol(photo)
        if photo.status != "pending":
            plots[photo.plot].add(photo, photo.detections(confidence))
    return list(plots.values())

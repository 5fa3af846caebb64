"""What a plot's photos add up to, and what that says about the plot."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self, get_args

import numpy as np

from leafscout_core.detections import Detections
from leafscout_core.inference.identifier.votes import SpeciesVotes
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import PlotStatus

BY_URGENCY: tuple[PlotStatus, ...] = get_args(PlotStatus)
# A photo's vote for a class starts at the model's `naming_confidence`, and is whole this share of the way
# from there to 1. A tenth of the wrong names on `val` get so far: benchmarks/survey_naming.py fits it.
NAMING_MARGIN = 0.3


@dataclass
class Tally:
    """Sums over photos, so that photos can be added in any order. The lists run over the classes."""

    counts: list[int]
    affected: list[int]
    evidence: list[float]  # the sum of its detections' confidences
    votes: list[float] = field(default_factory=list)  # up to 1 a photo, by its best detection
    examined: int = 0
    failed: int = 0
    truncated: int = 0
    reviewed: int = 0
    affected_by_any: int = 0

    @classmethod
    def empty(cls, class_count: int) -> Self:
        return cls([0] * class_count, [0] * class_count, [0.0] * class_count, [0.0] * class_count)

    def add(self, found: Detections | None, naming_confidence: float, *, reviewed: bool = False) -> None:
        """Count one photo; `None` is a photo that failed."""
        if found is None:
            self.failed += 1
            return
        self.examined += 1
        self.reviewed += reviewed
        self.truncated += found.truncated
        self.affected_by_any += len(found) > 0
        margin = NAMING_MARGIN * (1 - naming_confidence)
        for class_id in np.unique(found.class_ids).tolist():
            scores = found.scores[found.class_ids == class_id]
            self.counts[class_id] += len(scores)
            self.affected[class_id] += 1
            self.evidence[class_id] += float(scores.sum(dtype=np.float64))
            self.votes[class_id] += min(max((float(scores.max()) - naming_confidence) / margin, 0), 1)

    def merge(self, other: Self, sign: int = 1) -> None:
        """Count another tally's photos too. A `sign` of -1 takes them back."""
        for name, own in vars(self).items():
            setattr(self, name, np.add(own, np.multiply(sign, getattr(other, name))).tolist())

    def exceeded(self, reading: Reading) -> list[str]:
        thresholds = reading.action_thresholds
        return [
            name
            for name, count in zip(reading.classes, self.counts, strict=True)
            if name in thresholds and self.examined and count / self.examined > thresholds[name]
        ]


@dataclass
class PlotRecord:
    name: str
    tally: Tally
    photos: int = 0
    extra: dict[str, str] = field(default_factory=dict)
    # For each day, how many of its photos were taken then, and the earliest one's time.
    days: dict[str, tuple[int, str]] = field(default_factory=dict)
    # The sum of its photos' directions from the Earth's centre, whose mean is right across the date line too.
    direction: tuple[float, float, float] | None = None
    model_species: SpeciesVotes = field(default_factory=SpeciesVotes)
    reviewed_species: dict[str, int] = field(default_factory=dict)  # how many reviews name each

    def enrol(self, photo: PhotoRecord) -> None:
        """The plot keeps those of the sheet's cells that its photos agree on."""
        self.photos += 1
        for column, value in photo.extra.items():
            if self.extra.setdefault(column, value) != value:
                self.extra[column] = ""

    def add(self, photo: PhotoRecord, reading: Reading) -> None:
        """Count a photo that was examined, or failed."""
        self.tally.add(photo.counted(reading), reading.naming_confidence, reviewed=bool(photo.review))
        if photo.review and (named := photo.review.species):
            self.reviewed_species[named] = self.reviewed_species.get(named, 0) + 1
        if photo.species:
            self.model_species.add(photo.species)
        if time := photo.taken_at:
            count, earliest = self.days.get(time[:10], (0, time))
            self.days[time[:10]] = count + 1, min(earliest, time)
        if photo.latitude is not None and photo.longitude is not None:
            north, east = math.radians(photo.latitude), math.radians(photo.longitude)
            x, y, z = self.direction or (0, 0, 0)
            radius = math.cos(north)
            self.direction = x + radius * math.cos(east), y + radius * math.sin(east), z + math.sin(north)

    def status(self, reading: Reading) -> PlotStatus:
        """An alarm never waits. An all-clear needs every photo, and a person or a model that was checked."""
        tally = self.tally
        if not tally.examined:
            return "no_data"
        if not reading.action_thresholds:
            return "examined"
        if tally.exceeded(reading):
            return "exceeded"
        if tally.examined < self.photos or tally.truncated or reading.upload_is_partial:
            return "incomplete"
        return "below_threshold" if reading.checked_by or tally.reviewed == self.photos else "unchecked"

    def urgency(self, reading: Reading) -> int:
        return BY_URGENCY.index(self.status(reading))

    def taken_at(self) -> str | None:
        """The earliest time on its middle photo's day."""
        photos = {day: count for day, (count, _) in self.days.items()}
        return self.days[middle_day(photos)][1] if photos else None

    def centre(self) -> tuple[float, float] | None:
        """Latitude and longitude."""
        if not self.direction:
            return None
        x, y, z = self.direction
        north, east = math.atan2(z, math.hypot(x, y)), math.atan2(y, x)
        return round(math.degrees(north), 7), round(math.degrees(east), 7)


def middle_day(photos_by_day: Mapping[str, int]) -> str:
    """The middle photo's day. Of two it is the later, as reset clocks go back."""
    days = sorted(photos_by_day)
    so_far = list(accumulate(photos_by_day[day] for day in days))
    return days[bisect_right(so_far, so_far[-1] // 2)]


def sum_plots(photos: Iterable[PhotoRecord], reading: Reading) -> list[PlotRecord]:
    plots: dict[str, PlotRecord] = {}
    for photo in photos:
        if photo.plot not in plots:
            plots[photo.plot] = PlotRecord(photo.plot, Tally.empty(len(reading.classes)))
        plots[photo.plot].enrol(photo)
        if photo.status != "pending":
            plots[photo.plot].add(photo, reading)
    return list(plots.values())

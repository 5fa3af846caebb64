"""A person's word on one photo, which takes the place of the model's in every result."""

from collections.abc import Collection, Sequence
from datetime import datetime

import numpy as np
from pydantic import BaseModel, Field

from leafscout_core.boxes import as_boxes
from leafscout_core.detections import Detections, Species, SpeciesCandidate
from leafscout_core.errors import InputError
from leafscout_core.results import Box

MAX_BOXES = 10_000
_EDGE_PIXELS = 1  # rounding may carry a box this far over the photo's edge


class Mark(BaseModel):
    label: str = Field(examples=["whitefly"])
    box: Box


class Review(BaseModel):
    """The whole truth for a photo: whatever has no box is not there."""

    boxes: list[Mark]
    species: str | None = None
    reviewer: str
    reviewed_at: datetime

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys(mark.label for mark in self.boxes))

    def says_the_same(self, other: "Review") -> bool:
        return (self.boxes, self.species) == (other.boxes, other.species)

    def detections(self, classes: Sequence[str]) -> Detections:
        """As a model would give it, with a confidence of 1."""
        class_ids = {name: class_id for class_id, name in enumerate(classes)}
        return Detections(
            as_boxes([(mark.box.x1, mark.box.y1, mark.box.x2, mark.box.y2) for mark in self.boxes]),
            np.ones(len(self.boxes), np.float32),
            np.array([class_ids[mark.label] for mark in self.boxes], np.int64),
            species=None if self.species is None else _certain(self.species),
        )


def check_marks(marks: Sequence[Mark], labels: Collection[str], width: int, height: int) -> None:
    for number, mark in enumerate(marks, 1):
        box = mark.box
        if mark.label not in labels:
            raise InputError(
                f"Box {number} has the label {mark.label!r}, which this survey does not know. "
                f"Use one of {', '.join(labels)}, or add it to `new_labels`."
            )
        if not (box.x1 < box.x2 and box.y1 < box.y2):
            raise InputError(f"Box {number} has no area: x1 must be less than x2, and y1 less than y2.")
        overhang = max(-box.x1, -box.y1, box.x2 - width, box.y2 - height)
        if overhang > _EDGE_PIXELS or box.x1 >= width or box.y1 >= height or min(box.x2, box.y2) <= 0:
            raise InputError(f"Box {number} leaves the photo, which is {width} by {height} pixels.")


def _certain(label: str) -> Species:
    return Species(label=label, confidence=1, candidates=(SpeciesCandidate(label=label, confidence=1),))

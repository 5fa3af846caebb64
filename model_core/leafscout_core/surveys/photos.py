"""One photo of a survey, from its upload to its result."""

from dataclasses import dataclass, field

import numpy as np

from leafscout_core.detections import Detections, Species
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import CountedBy, PhotoStatus
from leafscout_core.surveys.reviews import Review
from leafscout_core.text import clean_text

_PACKED = np.dtype("<f4")  # a row is a box, a score and a class


@dataclass(slots=True)
class PhotoRecord:
    number: int
    file: str
    plot: str
    source: str  # a storage key or, on the command line, a path
    size: int
    status: PhotoStatus = "pending"
    error: str | None = None
    width: int | None = None
    height: int | None = None
    taken_at: str | None = None
    latitude: float | None = None
    longitude: float | None = None
    extra: dict[str, str] = field(default_factory=dict)
    packed: bytes | None = None
    truncated: bool = False
    species: Species | None = None  # the model's
    review: Review | None = None
    revision: int = 0  # counts the changes to its review

    def keep(self, found: Detections) -> None:
        rows = np.column_stack([found.boxes, found.scores, found.class_ids])
        self.status, self.packed, self.truncated = "done", rows.astype(_PACKED).tobytes(), found.truncated
        self.species = found.species

    def fail(self, error: str) -> None:
        self.status, self.error = "failed", clean_text(error)

    @property
    def counted_by(self) -> CountedBy | None:
        return None if self.packed is None else "person" if self.review else "model"

    def counted(self, reading: Reading) -> Detections | None:
        """What results are made of: its review, or else the model's detections."""
        if self.review and self.packed is not None:
            return self.review.detections(reading.classes)
        return self.detections(reading.confidence)

    def detections(self, confidence: float) -> Detections | None:
        """The model's own. `None` unless the photo was examined: a failure is never a zero."""
        if self.packed is None:
            return None
        stored = np.frombuffer(self.packed, _PACKED).reshape(-1, 6)
        rows = stored[stored[:, 4] >= confidence]
        # The cap cut off the least confident, so it cut nothing above a threshold that itself cuts.
        truncated = self.truncated and len(rows) == len(stored)
        return Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64), truncated, self.species)

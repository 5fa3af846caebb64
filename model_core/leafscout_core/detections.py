"""What a detector finds in one photo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from leafscout_core.records import Record


class SpeciesCandidate(Record):
    label: str = Field(examples=["ginkgo"])
    confidence: float = Field(examples=[0.93])


class Species(Record):
    """What a model's identifier takes a photo, or a plot, to show."""

    label: str | None = Field(description="Null for a species that it does not know.", examples=["ginkgo"])
    confidence: float = Field(examples=[0.93])
    candidates: tuple[SpeciesCandidate, ...] = Field(description="Best first, even when `label` is null.")


@dataclass(frozen=True)
class Detections:
    """Boxes are `xyxy` in pixels of the upright, full-size photo, most confident first."""

    boxes: NDArray[np.float32]
    scores: NDArray[np.float32]
    class_ids: NDArray[np.int64]
    truncated: bool = False
    species: Species | None = None  # of the whole photo, if the model has an identifier

    def __post_init__(self) -> None:
        count = len(self.scores)
        if (self.boxes.shape, self.scores.shape, self.class_ids.shape) != ((count, 4), (count,), (count,)):
            raise ValueError(
                f"Expected shapes (N, 4), (N,) and (N,); got {self.boxes.shape}, "
                f"{self.scores.shape} and {self.class_ids.shape}."
            )

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros((0, 4), np.float32), np.zeros(0, np.float32), np.zeros(0, np.int64))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """The parts' rows one after another, not ranked again."""
        parts = [cls.empty(), *parts]
        return cls(
            np.concatenate([part.boxes for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.class_ids for part in parts]),
            any(part.truncated for part in parts),
            next((part.species for part in parts if part.species), None),
        )

    def __len__(self) -> int:
        return len(self.scores)

    def select(self, rows: NDArray[Any] | slice) -> Self:
        return type(self)(
            self.boxes[rows], self.scores[rows], self.class_ids[rows], self.truncated, self.species
        )

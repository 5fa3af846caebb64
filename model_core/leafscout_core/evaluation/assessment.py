"""How a model did on one split of one dataset, as plain data."""

from typing import Literal

from pydantic import Field

from leafscout_core.model.manifest import Scores
from leafscout_core.records import Record

ScoredSplit = Literal["train", "val", "test", "all"]
HELD_OUT = "held-out"  # as a split: the parts of the train photos that a spotter never learnt from
LEAST_PHOTOS = 10  # scores on fewer say little


class Assessment(Scores):
    """The scores that a manifest keeps, and more. All but AP is at `confidence` and an IoU of 0.5."""

    precision: float = Field(description="All classes together, as are `recall` and `f1`.")
    recall: float
    f1: float
    marked: int | None = Field(None, description="Labelled objects. Null in scores from release 0.1.0.")
    found: int | None = Field(None, description="Those of the labelled objects that were detected.")
    false_alarms: int | None = Field(None, description="Detections that match no label.")
    count_error: float = Field(
        description="Detected against labelled counts, by photo and class, as a share."
    )
    empty_photos: int = Field(description="Photos with no label.")
    false_alarm_photos: int = Field(description="Those of the empty photos that got a detection.")
    unknown_classes: tuple[str, ...] = Field(
        description="Labelled classes that the model lacks; they score 0."
    )
    max_detections: int = Field(description="Detections per photo and class that count towards AP.")

    def scores(self) -> Scores:
        return Scores.model_validate(self.model_dump(include=set(Scores.model_fields)))


class Comparison(Record):
    """A new model against a baseline, on the same photos."""

    new: Assessment
    baseline: Assessment
    map50_gain: float
    gain_interval: tuple[float, float] | None = Field(
        description="Holds the gain in 90% of resamples of the photos. Null with too few photos to tell."
    )
    verdict: Literal["better", "worse", "unclear"]

"""What the review routes take and give."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from leafscout.infra.text import Text
from leafscout.registry.versions import ModelName, ModelReference
from leafscout.surveys.schemas import ActionThresholds, Confidence
from leafscout_core.detections import Species
from leafscout_core.results import Detection
from leafscout_core.surveys.reviews import MAX_BOXES, Mark
from leafscout_core.text import clean_text


def _one_line(name: str) -> str:
    name = " ".join(clean_text(name).split())
    if not name or any(letter < " " or letter == "\x7f" for letter in name):
        raise ValueError("a name must be one line of text")
    return name


Name = Annotated[Text, Field(max_length=100), AfterValidator(_one_line)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewReview(_Request):
    """The whole truth for a photo: whatever has no box is not there."""

    boxes: list[Mark] = Field(max_length=MAX_BOXES)
    species: Name | None = Field(None, description="A known or new one. Boxes may have it as their label.")
    new_labels: list[Name] = Field([], max_length=20, description="Classes that the model does not know.")
    revision: int | None = Field(
        None, ge=0, description="The one that you started from. Needed to replace another key's review."
    )


class ModelResult(BaseModel):
    detections: list[Detection] = Field(description="At the survey's own threshold.")
    candidates: list[Detection] = Field(description="Weaker ones, best first, for a reviewer to accept.")
    species: Species | None


class Size(BaseModel):
    width: float
    height: float


class PhotoReview(BaseModel):
    """A photo's review, if it has one, and what a reviewer needs."""

    revision: int
    reviewed: bool
    boxes: list[Mark]
    species: str | None
    reviewer: str | None = Field(description="The id of the key that saved it.")
    reviewed_at: datetime | None
    width: int
    height: int
    model: ModelResult
    labels: list[str]
    species_labels: list[str]
    typical_sizes: dict[str, Size] = Field(description="For each label, the box that one tap should draw.")


class NewAttestation(_Request):
    note: Text = Field(
        min_length=1, max_length=2000, pattern=r"\S", examples=["Counted against 40 of our traps in May."]
    )


class TeachRequest(_Request):
    model: ModelName = Field(description="The name that gets a new, unpromoted version.", examples=["ours"])
    minutes: float | None = Field(None, gt=0, le=24 * 60, description="A time limit. Unset: the usual one.")
    webhook_url: Text | None = Field(None, max_length=2000, description="Gets a signed POST at the end.")


class RerunRequest(_Request):
    model: ModelReference = Field(examples=["pests"])
    action_thresholds: ActionThresholds | None = Field(None, description="Unset: the old survey's.")
    confidence: Confidence | None = Field(None, description="Unset: a new model's own threshold.")

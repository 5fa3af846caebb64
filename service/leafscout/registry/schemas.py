"""Models and their versions, as the API shows them."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from leafscout.registry.versions import MAX_VERSION, Source
from leafscout_core.model.detector import MAX_IMAGE_SIZE
from leafscout_core.model.manifest import ModelArchitecture, ModelCard, PartName, Scores


class ModelSummary(BaseModel):
    """A name, described by its promoted version, or by its latest when none is promoted."""

    name: str = Field(examples=["pests"])
    promoted_version: int | None = Field(examples=[1])
    latest_version: int = Field(examples=[2])
    versions: list[int] = Field(examples=[[2, 1]])
    architecture: ModelArchitecture
    parts: list[PartName]
    classes: list[str] = Field(examples=[["aphid", "whitefly"]])
    species: list[str] = Field(description="What its identifier can name; empty without one.")
    summary: str
    metrics: list[Scores]


class VersionSummary(BaseModel):
    version: int = Field(examples=[1])
    promoted: bool
    architecture: ModelArchitecture
    parts: list[PartName]
    classes: list[str] = Field(examples=[["aphid", "whitefly"]])
    metrics: list[Scores]
    source: Source
    job_id: str | None = Field(description="The training run that made it.")
    size_bytes: int = Field(description="Of its download.")
    created_at: datetime


class RunsOn(BaseModel):
    runtime: str = Field(description="The device and precision.", examples=["cpu int8"])
    reason: str = Field(description="Why they were chosen.")


class ModelDetail(VersionSummary):
    name: str = Field(examples=["pests"])
    promoted_version: int | None = Field(examples=[1])
    image_size: int | None = Field(description="The longest side of the detector's input.", examples=[640])
    tiled: bool = Field(description="Whether large photos are also examined in tiles by default.")
    confidence: float = Field(description="The default threshold.", examples=[0.3])
    species: list[str] = Field(description="What its identifier can name; empty without one.")
    part_classes: dict[PartName, list[str]]
    previous_version: int | None = Field(description="What a roll-back would promote.")
    lost_classes: list[str] = Field(description="Classes of the promoted version that this one lacks.")
    runs_on: dict[PartName, RunsOn] = Field(
        {}, description="Where each part runs, if the process that answers has it loaded."
    )
    card: ModelCard
    versions: list[VersionSummary] = Field(description="Every version of this name, newest first.")


class OnnxImport(BaseModel):
    """What may come with an `.onnx` file."""

    model_config = ConfigDict(extra="forbid")

    classes: str | None = Field(
        None, description="For an ONNX file: its class names in order, separated by commas or line breaks."
    )
    image_size: int | None = Field(
        None,
        ge=32,
        le=MAX_IMAGE_SIZE,
        multiple_of=32,
        description="For an ONNX file that takes any size: the one that it was trained at.",
    )
    dataset: str | None = Field(
        None, description="For an ONNX file: the id of a dataset to choose its confidence and int8 on."
    )


class Promotion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: int = Field(ge=1, le=MAX_VERSION, examples=[2])

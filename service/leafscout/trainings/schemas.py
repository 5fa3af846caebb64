"""Requests and answers of training runs and evaluations."""

import json
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, field_validator

from leafscout.infra.text import Text
from leafscout.jobs.schemas import JobView
from leafscout.registry.versions import ModelName, ModelReference
from leafscout_core.evaluation.assessment import Assessment, ScoredSplit
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.model.manifest import ModelCard
from leafscout_core.records import Record
from leafscout_core.text import storable
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import Progress
from leafscout_core.training.report import BaselineReport, Plan

MAX_DATASETS = 50

DatasetId = Annotated[Text, Field(max_length=64, examples=["5f0c1d9a7be34c21"])]


class TrainingRequest(TrainingOptions):
    """Only `dataset` and `model` are needed."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"dataset": "5f0c1d9a7be34c21", "model": "weeds"}]}
    )

    dataset: DatasetId | Annotated[list[DatasetId], Field(min_length=1, max_length=MAX_DATASETS)]
    model: ModelName = Field(description="The name that gets a new, unpromoted version.")
    start_from: ModelReference | None = Field(
        None,
        description="The version to teach further. Unset, and with no `architecture`, `network` or `recipe`: "
        "`model` or a starter, whichever suits the data.",
    )
    compare_with: ModelReference | None = Field(
        None, description="Unset: the promoted version of `model`, or else the start if it shares a class."
    )
    card: ModelCard = Field(ModelCard(), description="Empty fields are filled in from the run.")
    webhook_url: Text | None = Field(None, max_length=2000, description="Gets a signed POST at the end.")

    @field_validator("card")
    @classmethod
    def _check_card(cls, card: ModelCard) -> ModelCard:
        text = json.dumps(card.model_dump(), ensure_ascii=False)
        if storable(text) != text:
            raise ValueError("it holds an invalid Unicode character")
        return card

    def dataset_ids(self) -> list[str]:
        return [self.dataset] if isinstance(self.dataset, str) else list(dict.fromkeys(self.dataset))

    def options(self) -> TrainingOptions:
        return TrainingOptions.model_validate(self.model_dump(include=set(TrainingOptions.model_fields)))


class TrainingProgress(Progress):
    """`fraction` is the share of the budget that is spent. It stands still in the stages around training."""

    stage_fraction: float = 0
    gpu_memory_bytes: int = 0
    restarts: int = Field(0, description="How often the run was taken up again after a crash or a stop.")


class TrainingMetrics(BaseModel):
    map50: float | None = Field(description="COCO's, averaged over `held_out`. Null where that is empty.")
    map50_95: float | None
    confidence: float = Field(description="The new version's default.")
    naming_confidence: float
    held_out: list[Assessment] = Field(
        description="For each dataset with boxes: on `test`, or else on `val`, or else on held-out pixels."
    )
    val: list[Assessment] = Field(description="What a detector's epoch and thresholds were chosen on.")
    species: list[SpeciesAssessment] = Field([], description="For each dataset with species.")


class Training(JobView):
    model: str
    datasets: list[str]
    dataset_names: list[str] = Field([], description="They stay after a dataset is deleted.")
    start_from: str | None = Field(description="The version that it teaches further, such as `pests:1`.")
    plan: Plan | None = Field(None, description="What it teaches, and why. Null for runs of release 0.1.0.")
    options: TrainingOptions
    progress: TrainingProgress
    model_version: int | None = Field(description="The new version's number, once the run has succeeded.")
    metrics: TrainingMetrics | None
    baseline: BaselineReport | None = Field(description="The version in use, scored on the same photos.")
    kept_start: bool = Field(False, description="No epoch beat the start, so its detector is unchanged.")
    summary: list[str] = Field([], description="The result in sentences, once the run has succeeded.")


class EvaluationRequest(Record):
    model: ModelReference
    dataset: DatasetId
    split: ScoredSplit | None = Field(None, description="Unset: `test`, or else `val`, or else `all`.")


class EvaluationProgress(BaseModel):
    total: int | None = Field(None, description="Photos to examine, once the work has begun.")
    done: int = 0


class Evaluation(JobView):
    model: str
    model_version: int
    dataset: str
    progress: EvaluationProgress
    metrics: Assessment | None = Field(description="For a dataset with boxes.")
    species: SpeciesAssessment | None = Field(
        None, description="For a dataset with a folder for each species."
    )

"""What this feature keeps in its jobs' rows."""

from pydantic import BaseModel

from leafscout.jobs.tables import job_folder
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.model.manifest import ModelCard
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.report import Report


class TrainingSpec(BaseModel):
    model: str
    dataset_ids: list[str]
    options: TrainingOptions
    card: ModelCard
    start_from: str | None
    compare_with: str | None  # as the user asked
    compare_with_start: bool  # whether the start will do when the name has no promoted version


class TrainingOutcome(BaseModel):
    model_version: int
    report: Report
    report_key: str


class EvaluationSpec(BaseModel):
    model: str
    model_version: int
    dataset_id: str
    split: ScoredSplit | None


def checkpoints_folder(job_id: str) -> str:
    return f"{job_folder(job_id)}/checkpoints"

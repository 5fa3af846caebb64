"""What this feature keeps in its jobs' rows."""

from pydantic import BaseModel

from leafscout.jobs.tables import job_folder
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.model.manifest import ModelCard
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.report import Plan, Report


class TrainingSpec(BaseModel):
    model: str
    dataset_ids: list[str]
    options: TrainingOptions
    card: ModelCard
    start_from: str | None
    compare_with: str | None  # only if the user asked
    # Release 0.1.0 stored neither of these, and trained only detectors.
    dataset_names: list[str] = []
    plan: Plan | None = None
    webhook_url: str | None = None

    def inputs(self) -> tuple[list[str], list[str]]:
        """Its datasets' ids and its versions' references."""
        return self.dataset_ids, list(filter(None, (self.start_from, self.compare_with)))


class TrainingOutcome(BaseModel):
    model_version: int
    report: Report
    report_key: str


class EvaluationSpec(BaseModel):
    model: str
    model_version: int
    dataset_id: str
    split: ScoredSplit | None

    @property
    def reference(self) -> str:
        return f"{self.model}:{self.model_version}"

    def inputs(self) -> tuple[list[str], list[str]]:
        return [self.dataset_id], [self.reference]


def checkpoints_folder(job_id: str) -> str:
    return f"{job_folder(job_id)}/checkpoints"

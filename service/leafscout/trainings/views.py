"""Jobs as the API shows them."""

from statistics import fmean

from leafscout.jobs.schemas import job_fields
from leafscout.jobs.tables import Job
from leafscout.trainings.schemas import (
    Evaluation,
    EvaluationProgress,
    Training,
    TrainingMetrics,
    TrainingProgress,
)
from leafscout.trainings.specs import EvaluationSpec, TrainingOutcome, TrainingSpec
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.training.report import Report


def training_view(job: Job) -> Training:
    spec = TrainingSpec.model_validate(job.spec)
    outcome = TrainingOutcome.model_validate(job.result) if job.result else None
    progress = TrainingProgress.model_validate(job.progress or {"stage": "waiting"})
    return Training(
        **job_fields(job),
        model=spec.model,
        datasets=spec.dataset_ids,
        start_from=spec.start_from,
        options=spec.options,
        progress=progress.model_copy(update={"seconds_left": None}) if job.finished_at else progress,
        model_version=outcome.model_version if outcome else None,
        metrics=_metrics(outcome.report) if outcome else None,
        baseline=outcome.report.baseline if outcome else None,
    )


def _metrics(report: Report) -> TrainingMetrics | None:
    if not report.held_out:
        return None
    return TrainingMetrics(
        map50=fmean(scores.map50 for scores in report.held_out),
        map50_95=fmean(scores.map50_95 for scores in report.held_out),
        confidence=report.confidence,
        naming_confidence=report.naming_confidence,
        held_out=list(report.held_out),
        val=list(report.val),
    )


def evaluation_view(job: Job) -> Evaluation:
    spec = EvaluationSpec.model_validate(job.spec)
    return Evaluation(
        **job_fields(job),
        model=spec.model,
        model_version=spec.model_version,
        dataset=spec.dataset_id,
        progress=EvaluationProgress.model_validate(job.progress),
        metrics=Assessment.model_validate(job.result) if job.result else None,
    )

"""Jobs as the API shows them."""

from statistics import fmean

from pydantic import TypeAdapter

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
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.training.report import Report

_SCORES = TypeAdapter[Assessment | SpeciesAssessment](Assessment | SpeciesAssessment)


def training_view(job: Job) -> Training:
    spec = TrainingSpec.model_validate(job.spec)
    outcome = TrainingOutcome.model_validate(job.result) if job.result else None
    report = outcome.report if outcome else None
    progress = TrainingProgress.model_validate(job.progress or {"stage": "waiting"})
    return Training(
        **job_fields(job),
        model=spec.model,
        datasets=spec.dataset_ids,
        dataset_names=spec.dataset_names
        or [scores.dataset for scores in (report.held_out if report else ())],
        start_from=spec.start_from,
        plan=spec.plan,
        options=spec.options,
        progress=progress.model_copy(update={"seconds_left": None}) if job.finished_at else progress,
        model_version=outcome.model_version if outcome else None,
        metrics=_metrics(report) if report else None,
        baseline=report.baseline if report else None,
        kept_start=bool(report and report.kept_start),
        summary=report.summary() if report else [],
    )


def _metrics(report: Report) -> TrainingMetrics:
    held_out = report.held_out
    return TrainingMetrics(
        map50=fmean(scores.map50 for scores in held_out) if held_out else None,
        map50_95=fmean(scores.map50_95 for scores in held_out) if held_out else None,
        confidence=report.confidence,
        naming_confidence=report.naming_confidence,
        held_out=list(report.held_out),
        val=list(report.val),
        species=list(report.species),
    )


def evaluation_view(job: Job) -> Evaluation:
    spec = EvaluationSpec.model_validate(job.spec)
    scores = _SCORES.validate_python(job.result) if job.result else None
    return Evaluation(
        **job_fields(job),
        model=spec.model,
        model_version=spec.model_version,
        dataset=spec.dataset_id,
        progress=EvaluationProgress.model_validate(job.progress),
        metrics=scores if isinstance(scores, Assessment) else None,
        species=scores if isinstance(scores, SpeciesAssessment) else None,
    )

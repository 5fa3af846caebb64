"""Queueing training runs and evaluations. Whatever can be refused is refused here, before any work."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import BaseModel
from sqlalchemy.orm import Session

from leafscout.datasets.operations import DatasetSummary, pin_dataset
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import Principal
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.registry.operations import Registry
from leafscout.trainings.schemas import EvaluationRequest, TrainingRequest
from leafscout.trainings.specs import EvaluationSpec, TrainingOutcome, TrainingSpec
from leafscout_core.datasets.dataset import Split
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.class_names import require_shared_class, shared_classes
from leafscout_core.starters import STARTERS
from leafscout_core.training.start import choose_start, wants_a_start


@dataclass(frozen=True)
class Trainings:
    jobs: Jobs
    registry: Registry
    storage: Storage

    def queue_training(self, principal: Principal, request: TrainingRequest, key: str | None) -> Job:
        return self._queue(
            "training", principal, request, key, partial(_plan_training, self.registry, request)
        )

    def queue_evaluation(self, principal: Principal, request: EvaluationRequest, key: str | None) -> Job:
        plan = partial(_plan_evaluation, self.registry, request)
        return self._queue("evaluation", principal, request, key, plan)

    def resume(self, principal: Principal, job_id: str) -> Job:
        with self.jobs.edit("training", job_id, principal) as (session, job):
            if job.status != "failed":
                raise Conflict(
                    f"Only a run that has failed can resume, and this one's status is {job.status}."
                )
            spec = TrainingSpec.model_validate(job.spec)
            for dataset_id in spec.dataset_ids:
                pin_dataset(session, dataset_id, job.id)
            for reference in filter(None, (spec.start_from, spec.compare_with)):
                self.registry.pin(session, reference, job.id)
            self.jobs.reopen(session, job)
        return job

    def report_page(self, principal: Principal, job_id: str) -> bytes:
        job = self.jobs.get("training", job_id, principal)
        if not job.result:
            raise Conflict(
                f"Only a run that has succeeded has a report, and this one's status is {job.status}."
            )
        return self.storage.read(TrainingOutcome.model_validate(job.result).report_key)

    def _queue(
        self,
        kind: str,
        principal: Principal,
        request: BaseModel,
        key: str | None,
        plan: Callable[[Session, str], BaseModel],
    ) -> Job:
        def fill(session: Session, job: Job) -> list[dict[str, Any]]:
            job.spec = plan(session, job.id).model_dump(mode="json")
            return [{}]

        fingerprint = hashlib.sha256(ascii(request.model_dump()).encode()).hexdigest()
        with self.jobs.draft(kind, principal, key, fingerprint=fingerprint) as draft:
            return draft.existing or draft.commit(spec={}, fill=fill)


def _plan_training(
    registry: Registry, request: TrainingRequest, session: Session, job_id: str
) -> TrainingSpec:
    datasets = [pin_dataset(session, dataset_id, job_id) for dataset_id in request.dataset_ids()]
    for dataset in datasets:
        _require_boxes(dataset, "train")
    if not any(dataset.report.splits["val"].boxes for dataset in datasets):
        raise DatasetError("`dataset`: no labelled photo is in val, to choose the best epoch by. Add photos.")
    classes, options = [name for dataset in datasets for name in dataset.classes], request.options()
    candidates = {}
    for name in (request.model, *STARTERS):
        with suppress(NotFound, Conflict):  # a new name, or one with nothing promoted
            candidates[name] = registry.resolve(name, session).manifest
    start_from = request.start_from
    if not start_from and candidates and wants_a_start(options):
        start_from = choose_start(candidates, classes)
    start = registry.pin(session, start_from, job_id) if start_from else None
    if request.compare_with:
        registry.pin(session, request.compare_with, job_id)
    return TrainingSpec(
        model=request.model,
        dataset_ids=request.dataset_ids(),
        options=options,
        card=request.card,
        start_from=start.reference if start else None,
        compare_with=request.compare_with,
        compare_with_start=bool(start and shared_classes(start.manifest.classes, classes)),
    )


def _plan_evaluation(
    registry: Registry, request: EvaluationRequest, session: Session, job_id: str
) -> EvaluationSpec:
    dataset = pin_dataset(session, request.dataset, job_id)
    version = registry.pin(session, request.model, job_id)
    require_shared_class(version.manifest.classes, dataset.classes)
    split = request.split or ("test" if dataset.report.splits["test"].boxes else "val")
    if split != "all":
        _require_boxes(dataset, split)
    return EvaluationSpec(
        model=version.name, model_version=version.version, dataset_id=request.dataset, split=request.split
    )


def _require_boxes(dataset: DatasetSummary, split: Split) -> None:
    if not dataset.report.splits[split].boxes:
        raise DatasetError(
            f"`dataset`: {dataset.name} has no boxes in `{split}`. Its report lists the splits."
        )

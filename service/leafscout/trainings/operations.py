"""Queueing training runs and evaluations. Whatever can be refused is refused here, before any work."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from sqlalchemy.orm import Session

from leafscout.datasets.operations import pin_dataset, usable_dataset
from leafscout.datasets.tables import index_key
from leafscout.infra.errors import Conflict
from leafscout.infra.keys import Principal
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.registry.operations import Registry
from leafscout.trainings.schemas import EvaluationRequest, TrainingRequest
from leafscout.trainings.specs import EvaluationSpec, TrainingOutcome, TrainingSpec
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.saved import load_index
from leafscout_core.evaluation.splits import choose_split
from leafscout_core.starters import STARTERS
from leafscout_core.training.plan import plan_training

OnInsert = Callable[[Session, Job], None]


def _nothing(session: Session, job: Job) -> None:
    pass


@dataclass(frozen=True)
class Trainings:
    jobs: Jobs
    registry: Registry
    storage: Storage

    def queue_training(
        self, principal: Principal, request: TrainingRequest, key: str | None, *, record: OnInsert = _nothing
    ) -> Job:
        """`record` is called in the transaction that inserts the job."""
        return self._queue("training", principal, request, key, partial(self.plan_training, request), record)

    def queue_evaluation(self, principal: Principal, request: EvaluationRequest, key: str | None) -> Job:
        return self._queue("evaluation", principal, request, key, partial(self._plan_evaluation, request))

    def plan_training(self, request: TrainingRequest) -> TrainingSpec:
        registry, options = self.registry, request.options()
        datasets = list(map(self._labels, request.dataset_ids()))
        registry.check_spelling(request.model)
        plan = plan_training(
            datasets,
            options,
            {name: version for name in STARTERS if (version := registry.promoted(name))},
            start_from=registry.resolve(request.start_from) if request.start_from else None,
            compare_with=registry.resolve(request.compare_with) if request.compare_with else None,
            in_use=registry.promoted(request.model),
        )
        return TrainingSpec(
            model=request.model,
            dataset_ids=request.dataset_ids(),
            dataset_names=[dataset.name for dataset in datasets],
            options=options,
            card=request.card,
            start_from=plan.start_from,
            compare_with=plan.baseline if request.compare_with else None,
            plan=plan,
            webhook_url=request.webhook_url,
        )

    def report_page(self, principal: Principal, job_id: str) -> bytes:
        job = self.jobs.get("training", job_id, principal)
        if not job.result:
            raise Conflict(
                f"Only a run that has succeeded has a report, and this one's status is {job.status}."
            )
        return self.storage.read(TrainingOutcome.model_validate(job.result).report_key)

    def _plan_evaluation(self, request: EvaluationRequest) -> EvaluationSpec:
        dataset, version = self._labels(request.dataset), self.registry.resolve(request.model)
        split = choose_split(version.manifest, dataset, request.split)
        return EvaluationSpec(
            model=version.name, model_version=version.version, dataset_id=request.dataset, split=split
        )

    def _labels(self, dataset_id: str) -> Dataset:
        """A checked dataset without its photos."""
        with self.jobs.db.read() as session:
            usable_dataset(session, dataset_id)
        with self.storage.local_file(index_key(dataset_id)) as index:
            return load_index(index, Path())

    def _queue(
        self,
        kind: str,
        principal: Principal,
        request: BaseModel,
        key: str | None,
        plan: Callable[[], TrainingSpec | EvaluationSpec],
        record: OnInsert = _nothing,
    ) -> Job:
        fingerprint = hashlib.sha256(ascii(request.model_dump()).encode()).hexdigest()
        with self.jobs.draft(kind, principal, key, fingerprint=fingerprint) as draft:
            if draft.existing:
                return draft.existing
            spec = plan()

            def fill(session: Session, job: Job) -> list[dict[str, Any]]:
                record(session, job)
                return pin_inputs(self.registry, spec, session, job)

            return draft.commit(spec=spec.model_dump(mode="json"), fill=fill)


def pin_inputs(
    registry: Registry, spec: TrainingSpec | EvaluationSpec, session: Session, job: Job
) -> list[dict[str, Any]]:
    """Keeps a job's datasets and versions from being deleted until it has ended, and gives its one task."""
    dataset_ids, references = spec.inputs()
    for dataset_id in dataset_ids:
        pin_dataset(session, dataset_id, job.id)
    for reference in references:
        registry.pin(session, reference, job.id)
    return [{}]

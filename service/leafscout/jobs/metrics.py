"""Metrics that are read from the database, so every API process reports the same."""

from collections.abc import Iterable, Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import func, select
from sqlalchemy.orm import Session

from leafscout.infra.database import Database, now
from leafscout.infra.errors import Unavailable
from leafscout.jobs.kind import QUEUE_GROUPS
from leafscout.jobs.schemas import ACTIVE, STATUSES
from leafscout.jobs.tables import Job, Task


class JobMetrics(Collector):
    def __init__(self, db: Database, kinds: Iterable[str]) -> None:
        self._db = db
        self._kinds = tuple(kinds)

    def collect(self) -> Iterator[Metric]:
        try:
            with self._db.read() as session:
                families = [*_jobs(session, self._kinds), _tasks(session), *_trainings(session)]
        except Unavailable:
            # No figure is better than a zero, which would scale the workers away.
            families = []
        yield GaugeMetricFamily("leafscout_database_up", "1 if the database answers.", int(bool(families)))
        yield from families


def _jobs(session: Session, kinds: Iterable[str]) -> list[Metric]:
    labels = ["kind", "status"]
    counts = GaugeMetricFamily("leafscout_jobs", "Jobs by kind and state.", labels=labels)
    ages = GaugeMetricFamily(
        "leafscout_oldest_job_age_seconds", "Age of the oldest queued or running job.", labels=labels
    )
    groups = select(Job.kind, Job.status, func.count(), func.min(Job.created_at)).group_by(
        Job.kind, Job.status
    )
    found = {(kind, status): (count, oldest) for kind, status, count, oldest in session.execute(groups)}
    for kind in kinds:
        for status in STATUSES:
            count, oldest = found.get((kind, status), (0, None))
            counts.add_metric([kind, status], count)
            if status in ACTIVE:
                ages.add_metric([kind, status], (now() - oldest).total_seconds() if oldest else 0)
    return [counts, ages]


def _tasks(session: Session) -> Metric:
    family = GaugeMetricFamily(
        "leafscout_pending_tasks", "Tasks that wait or run: what workers scale on.", labels=["queue"]
    )
    groups = select(Task.queue, func.count()).join(Job).where(Job.status != "open").group_by(Task.queue)
    found = dict(session.execute(groups).all())
    for group, queues in QUEUE_GROUPS.items():
        family.add_metric([group], sum(found.get(queue, 0) for queue in queues))
    return family


def _trainings(session: Session) -> list[Metric]:
    families = {
        "fraction": GaugeMetricFamily(
            "leafscout_training_progress", "How far a model's oldest running training is.", labels=["model"]
        ),
        "gpu_memory_bytes": GaugeMetricFamily(
            "leafscout_training_gpu_memory_bytes",
            "GPU memory that the same training holds.",
            labels=["model"],
        ),
    }
    running = select(Job).filter_by(kind="training", status="running").order_by(Job.created_at.desc())
    by_model = {str(job.spec.get("model", "")): job.progress for job in session.scalars(running)}
    for model, progress in by_model.items():
        for field, family in families.items():
            family.add_metric([model], progress.get(field) or 0)
    return list(families.values())

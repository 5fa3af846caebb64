"""Repairs what crashes and lost messages leave behind. Any number of processes may run it at once."""

import logging
from collections import defaultdict
from datetime import datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from leafscout.infra.database import shared_now
from leafscout.infra.metrics import Metrics
from leafscout.jobs.operations import Jobs
from leafscout.jobs.runner import EPILOGUE_TRIES
from leafscout.jobs.tables import Job, Task
from leafscout.settings import Settings

log = logging.getLogger(__name__)

PASSES_PER_LEASE = 4


class Reconciler:
    def __init__(self, jobs: Jobs, metrics: Metrics, settings: Settings) -> None:
        self._jobs = jobs
        self._metrics = metrics
        self._settings = settings
        self._last_pass_succeeded = False

    def run(self) -> None:
        # After a database outage every lease looks expired. Live workers get one pass to renew theirs.
        trust_leases, self._last_pass_succeeded = self._last_pass_succeeded, False
        if trust_leases:
            self.take_back_expired()
        self.republish(older_than_seconds=self._settings.lease_seconds / 2)
        self._last_pass_succeeded = True

    def _now(self) -> datetime:
        with self._jobs.db.read() as session:
            return shared_now(session)

    def take_back_expired(self) -> None:
        self._take_back(select(Task).where(Task.lease_until < self._now()), as_crash=True)

    def take_back_from(self, dead_worker: str, *, as_crash: bool) -> None:
        self._take_back(
            select(Task).where(Task.lease_until.is_not(None), Task.worker == dead_worker), as_crash=as_crash
        )

    def _take_back(self, query: Select[Task], *, as_crash: bool) -> None:
        with self._jobs.db.read() as session:
            suspects = session.scalars(query).all()
        for suspect in suspects:
            with self._jobs.locked(suspect.job_id) as (session, job):
                task = session.scalar(query.where(Task.id == suspect.id))
                if job and task:
                    worker, task.worker, task.lease_until, task.published_at = task.worker, None, None, None
                    if as_crash:
                        log.warning(
                            "A worker died or went silent", extra={"job_id": job.id, "worker": worker}
                        )
                        self._count_crash(session, job, task)

    def _count_crash(self, session: Session, job: Job, task: Task) -> None:
        self._metrics.lost_leases.labels(job.kind).inc()
        task.crashes += 1
        if task.crashes < (EPILOGUE_TRIES if task.is_epilogue else self._settings.max_attempts):
            return
        give_up = self._jobs.kind(job.kind).give_up
        if task.is_epilogue:
            session.delete(task)
        elif give_up:
            session.delete(task)
            give_up(session, job, task.payload)
        else:
            message = (
                f"The worker crashed {task.crashes} times on this {job.kind}. "
                "Lack of memory is the usual cause; see the worker's log."
            )
            self._jobs.end(session, job, "failed", message)

    def waiting_tasks(self) -> dict[str, list[Task]]:
        """By queue, the next task of each job that has one."""
        jobs = select(Job).where(Job.id.in_(select(Task.job_id)), Job.status != "open")
        waiting = defaultdict(list)
        with self._jobs.db.read() as session:
            for job in session.scalars(jobs.order_by(Job.created_at)).all():
                if task := self._jobs.next_task(session, job):
                    waiting[task.queue].append(task)
        return waiting

    def republish(self, older_than_seconds: float = 0) -> None:
        stale_before = self._now() - timedelta(seconds=older_than_seconds)
        for queue, tasks in self.waiting_tasks().items():
            due = [task for task in tasks if task.published_at is None]
            stale = [task for task in tasks if task.published_at and task.published_at < stale_before]
            # With a message for every job, none is missing, and copies would pile up behind busy workers.
            if stale and self._jobs.broker.length(queue) < len(tasks):
                due += stale
            for task in due:
                with self._jobs.locked(task.job_id) as (session, _):
                    if current := session.get(Task, task.id):
                        current.published_at = None

"""Claims tasks, runs them under a renewed lease, and records how they ended."""

import errno
import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import select

from leafscout.infra.database import now
from leafscout.infra.errors import DatabaseFull, DiskFull, Unavailable
from leafscout.infra.logs import log_context
from leafscout.infra.metrics import Metrics
from leafscout.infra.periodic import Periodic
from leafscout.jobs.lease import Interrupted, Lease
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job, Task
from leafscout_core.errors import LeafscoutError

log = logging.getLogger(__name__)

RENEWALS_PER_LEASE = 10
# Tries of an `after` step. With a delay that doubles from a quarter of a lease, they span 40 minutes.
EPILOGUE_TRIES = 10


class Runner:
    """Runs one task at a time."""

    def __init__(self, jobs: Jobs, metrics: Metrics, lease_seconds: float, name: str | None = None) -> None:
        self._jobs = jobs
        self._metrics = metrics
        self._lease_seconds = lease_seconds
        self._name = name or f"pid-{os.getpid()}"
        self._lease: Lease | None = None
        self._stopping = False
        self._idle_since = math.inf

    def start_idling(self) -> None:
        self._idle_since = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return 0 if self._lease or self._stopping else max(0, time.monotonic() - self._idle_since)

    def stop(self) -> None:
        """Ask the running task to stop; it is handed back without counting as an attempt."""
        self._stopping = True
        if lease := self._lease:
            lease.interrupted.set()

    def run_pending(self, job_id: str | None = None) -> int:
        """Run every task that is due, in this thread and without Celery. Returns how many ran."""
        count = 0
        jobs = select(Job).where(Job.id.in_(select(Task.job_id)), *([Job.id == job_id] if job_id else []))
        was_enabled, self._jobs.broker.enabled = self._jobs.broker.enabled, False
        try:
            while True:
                with self._jobs.db.read() as session:
                    candidates = session.scalars(jobs.order_by(Job.created_at)).all()
                    tasks = [task for job in candidates if (task := self._jobs.next_task(session, job))]
                if not tasks:
                    return count
                count += sum(self.run(task.job_id, task.id) for task in tasks)
        finally:
            self._jobs.broker.enabled = was_enabled

    def run(self, job_id: str, task_id: int) -> bool:
        """Run the task, unless it is done, cancelled or held by another worker."""
        token = log_context.set({"job_id": job_id, "task_id": task_id})
        try:
            self._lease = lease = self.claim(job_id, task_id)
            if lease is None:
                return False
            if self._stopping:
                lease.interrupted.set()
            started, outcome = time.monotonic(), "lost"
            with suppress(Interrupted):
                outcome = self._attempt(lease)
            self.start_idling()
            self._metrics.tasks.labels(lease.job.kind, outcome).inc()
            self._metrics.task_seconds.labels(lease.job.kind).observe(time.monotonic() - started)
            log.debug("Task ended", extra={"outcome": outcome})
            return True
        finally:
            self._lease = None
            log_context.reset(token)

    def claim(self, job_id: str, task_id: int) -> Lease | None:
        with self._jobs.locked(job_id) as (session, job):
            task = session.get(Task, task_id)
            if job is None or task is None or task.lease_until or job.status == "open":
                return None
            if task.not_before and task.not_before > now():
                return None
            task.attempt += 1
            task.worker = self._name
            task.lease_until = now() + timedelta(seconds=self._lease_seconds)
            if job.status == "queued":
                job.status, job.started_at = "running", now()
        return Lease(self._jobs, job, task, self._lease_seconds)

    def _attempt(self, lease: Lease) -> str:
        retry_seconds = self._lease_seconds / 4
        try:
            self._work(lease)
        except (Interrupted, KeyboardInterrupt) as interruption:
            with suppress(Interrupted):
                self._insist(lease.hand_back)
            if isinstance(interruption, KeyboardInterrupt):
                raise
            return "interrupted"
        except Exception as error:
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                error = DiskFull()
            expected = isinstance(error, LeafscoutError)
            log.warning(
                "Task failed: %s", error, exc_info=not expected, extra={"cause": str(error.__cause__ or "")}
            )
            if lease.finished:
                return "done"
            if lease.is_epilogue:
                self._retry_epilogue(lease, retry_seconds)
            elif isinstance(error, Unavailable | DatabaseFull):
                self._insist(lambda: lease.hand_back(delay_seconds=retry_seconds))
                return "postponed"
            else:
                message = (
                    str(error) if expected else f"Unexpected {type(error).__name__}; see the worker's log."
                )
                self._insist(lambda: lease.fail(message))
            return "failed"
        return "done"

    def _work(self, lease: Lease) -> None:
        def renew() -> None:
            with suppress(Interrupted):
                lease.renew()

        seconds = self._lease_seconds / RENEWALS_PER_LEASE
        with Periodic("Renewing the lease", seconds, renew, at_once=False):
            lease.check()
            kind = self._jobs.kind(lease.job.kind)
            if not lease.is_epilogue:
                kind.run(lease)
            elif kind.after:
                kind.after(lease.job)
            if not lease.finished:
                with lease.finish():
                    pass

    def _retry_epilogue(self, lease: Lease, first_delay_seconds: float) -> None:
        if lease.crashes + 1 < EPILOGUE_TRIES:
            lease.hand_back(delay_seconds=first_delay_seconds * 2**lease.crashes, as_crash=True)
            return
        log.error("Gave up the %s's last step after %d tries", lease.job.kind, EPILOGUE_TRIES)
        with lease.finish():
            pass

    def _insist(self, write: Callable[[], None]) -> None:
        """Wait out a database outage. Letting the lease lapse instead would blame the task for a crash."""
        while True:
            try:
                return write()
            except (Unavailable, DiskFull):
                if self._stopping:
                    raise
                time.sleep(0.5)

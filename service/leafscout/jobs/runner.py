"""Claims tasks, runs them under a renewed lease, and records how they ended."""

import logging
import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import select

from leafscout.infra.database import now, shared_now
from leafscout.infra.disk import name_full_disk
from leafscout.infra.errors import DatabaseFull, DiskFull, Unavailable
from leafscout.infra.logs import log_context
from leafscout.infra.metrics import Metrics
from leafscout.infra.periodic import Periodic
from leafscout.jobs.lease import Interrupted, Lease
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job, Task
from leafscout.settings import Settings
from leafscout_core.errors import DeviceError, LeafscoutError

log = logging.getLogger(__name__)

RENEWALS_PER_LEASE = 10
# Tries of an `after` step. With a delay that doubles from a quarter of a lease, they span 40 minutes.
EPILOGUE_TRIES = 10
# Faults of the machine, not of the input. They may pass, and another worker may not have them.
PASSING_FAULTS = (DeviceError, MemoryError, OSError)


class Runner:
    """Runs one task at a time."""

    def __init__(self, jobs: Jobs, metrics: Metrics, settings: Settings, name: str | None = None) -> None:
        self._jobs = jobs
        self._metrics = metrics
        self._lease_seconds = settings.lease_seconds
        self._max_attempts = settings.max_attempts
        self._name = name or f"pid-{os.getpid()}"
        self._lease: Lease | None = None
        self._stopping = False
        self._idle_since = math.inf

    def start_idling(self) -> None:
        self._idle_since = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return 0 if self._lease or self._stopping else max(0, time.monotonic() - self._idle_since)

    @property
    def is_interrupted(self) -> bool:
        """Whether a task is running although it has been told to stop."""
        lease = self._lease
        return lease is not None and lease.interrupted.is_set()

    def stop(self) -> None:
        """Ask the running task to stop; it is handed back without counting as an attempt."""
        self._stopping = True
        if lease := self._lease:
            lease.interrupted.set()

    def run_pending(self) -> int:
        """Run every task that is due, in this thread and without Celery. Returns how many ran."""
        count = 0
        jobs = select(Job).where(Job.id.in_(select(Task.job_id)))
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
            moment = shared_now(session)
            if task.not_before and task.not_before > moment:
                return None
            task.attempt += 1
            task.worker = self._name
            task.lease_until = moment + timedelta(seconds=self._lease_seconds)
            if job.status == "queued":
                job.status, job.started_at = "running", now()
        return Lease(self._jobs, job, task, self._lease_seconds)

    def _attempt(self, lease: Lease) -> str:
        try:
            self._work(lease)
        except (Interrupted, KeyboardInterrupt) as interruption:
            with suppress(Interrupted):
                self._insist(lease.hand_back)
            if isinstance(interruption, KeyboardInterrupt):
                raise
            return "interrupted"
        except Exception as error:
            return self._settle_failure(lease, name_full_disk(error))
        return "done"

    def _settle_failure(self, lease: Lease, error: Exception) -> str:
        expected = isinstance(error, LeafscoutError)
        log.warning(
            "Task failed: %s", error, exc_info=not expected, extra={"cause": str(error.__cause__ or "")}
        )
        delay = self._lease_seconds / 4
        tries = EPILOGUE_TRIES if lease.is_epilogue else self._max_attempts
        if lease.finished:
            return "done"
        if isinstance(error, Unavailable | DatabaseFull) and not lease.is_epilogue:
            self._insist(lambda: lease.hand_back(delay_seconds=delay))
            return "postponed"
        if (lease.is_epilogue or isinstance(error, PASSING_FAULTS)) and lease.faults + 1 < tries:
            self._insist(lambda: lease.hand_back(delay_seconds=delay * 2**lease.faults, as_fault=True))
            return "failed" if lease.is_epilogue else "postponed"
        if lease.is_epilogue:
            log.error("Gave up the %s's last step after %d tries", lease.job.kind, tries)
            self._insist(lease.complete)
        else:
            self._insist(lambda: lease.fail(_explain(error)))
        return "failed"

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
                lease.complete()

    def _insist(self, write: Callable[[], None]) -> None:
        """Wait out a database outage. Letting the lease lapse instead would blame the task for a crash."""
        while True:
            try:
                return write()
            except (Unavailable, DiskFull):
                if self._stopping:
                    raise
                time.sleep(0.5)


def _explain(error: Exception) -> str:
    if isinstance(error, LeafscoutError):
        return str(error)
    if isinstance(error, MemoryError):
        return "The worker ran out of memory. Give it more, then resume."
    return f"Unexpected {type(error).__name__}; see the worker's log."

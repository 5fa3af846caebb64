"""A worker's right to one task, for as long as it keeps renewing it."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from sqlalchemy.orm import Session

from leafscout.infra.database import shared_now
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job, Task

FAULTS = "faults"


class Interrupted(BaseException):
    """The task must stop. Like KeyboardInterrupt, it passes through handlers of ordinary errors."""


class Lease:
    def __init__(self, jobs: Jobs, job: Job, task: Task, seconds: float) -> None:
        self._jobs = jobs
        self._seconds = seconds
        self._task_id = task.id
        self._attempt = task.attempt
        # The job as it was at the claim.
        self.job = job
        self.payload = task.payload
        # How often it has failed for a cause that may pass, such as a lack of memory.
        self.faults: int = task.payload.get(FAULTS, 0)
        self.is_epilogue = task.is_epilogue
        # How often this task's worker has died or gone silent.
        self.crashes = task.crashes
        # Set when the job is cancelled or deleted, the lease is lost, or the worker is stopping.
        self.interrupted = threading.Event()
        self.finished = False

    def check(self) -> None:
        if self.interrupted.is_set():
            raise Interrupted

    @contextmanager
    def write(self) -> Iterator[tuple[Session, Job]]:
        """A transaction on the locked job that happens only while this lease is the task's current one."""
        with self._fenced() as (session, job, _):
            yield session, job

    @contextmanager
    def finish(self) -> Iterator[tuple[Session, Job]]:
        """Like `write`, and completes the task in the same transaction, so its results count once."""
        with self._fenced() as (session, job, task):
            session.delete(task)
            yield session, job
        self.finished = True

    def complete(self) -> None:
        with self.finish():
            pass

    def report(self, progress: dict[str, Any]) -> None:
        with self.write() as (_, job):
            job.progress = progress

    def forgive_crashes(self) -> None:
        """For long tasks, after a checkpoint: crashes with progress between them are no crash loop."""
        with self._fenced() as (_, _, task):
            task.crashes = self.faults = 0

    def renew(self) -> None:
        with self._fenced() as (session, _, task):
            task.lease_until = shared_now(session) + timedelta(seconds=self._seconds)

    def hand_back(self, *, delay_seconds: float = 0, as_fault: bool = False) -> None:
        with self._fenced() as (session, _, task):
            task.lease_until = task.worker = task.published_at = None
            task.not_before = shared_now(session) + timedelta(seconds=delay_seconds)
            if as_fault:
                task.payload = task.payload | {FAULTS: self.faults + 1}

    def fail(self, message: str) -> None:
        with self._fenced() as (session, job, _):
            self._jobs.end(session, job, "failed", message)

    @contextmanager
    def _fenced(self) -> Iterator[tuple[Session, Job, Task]]:
        with self._jobs.locked(self.job.id) as (session, job):
            task = session.get(Task, self._task_id)
            if job is None or task is None or task.attempt != self._attempt or task.lease_until is None:
                self.interrupted.set()
                raise Interrupted
            yield session, job, task

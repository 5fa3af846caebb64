"""Creating, finding, changing and ending jobs."""

import logging
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, TypeVar

from sqlalchemy import delete, insert, or_, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from leafscout.infra.database import Database, now, shared_now
from leafscout.infra.errors import Conflict, DatabaseFull, NotFound, Unavailable
from leafscout.infra.keys import Principal
from leafscout.infra.paging import Page, Paging, paginate
from leafscout.infra.storage import Storage
from leafscout.jobs.broker import Broker
from leafscout.jobs.kind import JobKind
from leafscout.jobs.tables import ENDED, Job, Leftover, Status, Task, job_folder
from leafscout_core.text import storable

log = logging.getLogger(__name__)

T = TypeVar("T")
Payload = dict[str, Any]

LONGEST_REQUEST = timedelta(days=1)
# A worker may still store a file before it notices that its job is gone.
LONGEST_STRAGGLER = timedelta(minutes=30)


class Jobs:
    def __init__(
        self, db: Database, storage: Storage, broker: Broker, kind: Callable[[str], JobKind]
    ) -> None:
        """`kind` gives what a feature says about the jobs of that name."""
        self.db = db
        self._storage = storage
        self.broker = broker
        self.kind = kind

    @contextmanager
    def draft(
        self, kind: str, principal: Principal, idempotency_key: str | None = None, *, fingerprint: str = ""
    ) -> Iterator["Draft"]:
        """A job to be. Files stored under its id are removed unless the block commits it."""
        draft = Draft(self, kind, principal, idempotency_key or None, fingerprint)
        if draft.existing is None:
            with self.db.write() as session:
                session.add(Leftover(job_id=draft.id, delete_after=now() + LONGEST_REQUEST))
        try:
            yield draft
        finally:
            if not draft.may_be_committed:
                self.delete_files(draft.id)

    def get(self, kind: str, job_id: str, principal: Principal) -> Job:
        with self.db.read() as session:
            return _visible(session.get(Job, job_id), kind, job_id, principal)

    def page(
        self,
        kind: str,
        principal: Principal,
        paging: Paging,
        view: Callable[[Job], T],
        status: Status | None = None,
    ) -> Page[T]:
        query = select(Job).where(Job.kind == kind).order_by(Job.created_at.desc(), Job.id)
        if not principal.may("admin"):
            query = query.where(Job.owner == principal.owner)
        if status:
            query = query.where(Job.status == status)
        with self.db.read() as session:
            page = paginate(session, query, paging, lambda job: job)
        # Views run queries of their own, so the connection goes back to the pool first.
        return page.model_copy(update={"items": [view(job) for job in page.items]})

    @contextmanager
    def locked(self, job_id: str) -> Iterator[tuple[Session, Job | None]]:
        """The transaction that every change goes through. Afterwards, the job's next task is published.

        Only one task of a job is published at a time, and claiming it publishes the next. So jobs take
        turns in the broker's queue, while any number of workers can share one job.
        """
        with self.db.write() as session:
            job = session.get(Job, job_id, with_for_update=True)
            status_before = job and job.status
            yield session, job
            due = self.settle(session, job) if job and job in session and job not in session.deleted else None
        if job and job.status != status_before:
            log.info(
                "The %s's status is %s",
                job.kind,
                job.status,
                extra={"job_id": job.id, "error": job.error or ""},
            )
        if due:
            self.broker.publish(due)

    @contextmanager
    def edit(self, kind: str, job_id: str, principal: Principal) -> Iterator[tuple[Session, Job]]:
        with self.locked(job_id) as (session, job):
            yield session, _visible(job, kind, job_id, principal)

    def add_tasks(self, session: Session, job: Job, payloads: Iterable[Payload]) -> None:
        queue = self.kind(job.kind).queue
        if rows := [{"job_id": job.id, "queue": queue, "payload": payload} for payload in payloads]:
            session.execute(insert(Task), rows)

    def end(self, session: Session, job: Job, status: Status, error: str | None = None) -> None:
        """End a locked job. Deleting its tasks is what stops the workers that hold them."""
        session.execute(delete(Task).where(Task.job_id == job.id))
        job.status, job.error, job.finished_at = status, error and storable(error), now()
        if self.kind(job.kind).after:
            session.add(Task(job_id=job.id, queue="surveys", is_epilogue=True))

    def resume(self, kind: str, job_id: str, principal: Principal) -> Job:
        with self.edit(kind, job_id, principal) as (session, job):
            if job.status not in ("failed", "cancelled"):
                raise Conflict(
                    f"Only a {kind} that has failed or was stopped can resume, "
                    f"and this one's status is {job.status}."
                )
            self.reopen(session, job, self.kind(kind).resume(session, job))
        return job

    def reopen(self, session: Session, job: Job, payloads: Iterable[Payload] = ({},)) -> None:
        """Queue a locked job again, after it has ended."""
        session.execute(delete(Task).where(Task.job_id == job.id))
        job.status, job.error, job.finished_at = "queued", None, None
        self.add_tasks(session, job, payloads)

    def cancel(self, kind: str, job_id: str, principal: Principal) -> Job:
        with self.edit(kind, job_id, principal) as (session, job):
            if job.status not in ENDED:
                self.end(session, job, "cancelled")
            elif job.status != "cancelled":
                raise Conflict(f"The {kind} has already {job.status}, so there is nothing to cancel.")
        return job

    def delete(self, kind: str, job_id: str, principal: Principal) -> None:
        try:
            self._delete(kind, job_id, principal)
        except DatabaseFull:
            # Deleting is the remedy for a full disk, but recording it takes a little room.
            self.db.release_reserve()
            self._delete(kind, job_id, principal)

    def _delete(self, kind: str, job_id: str, principal: Principal) -> None:
        with self.edit(kind, job_id, principal) as (session, job):
            if before_delete := self.kind(kind).before_delete:
                before_delete(session, job)
            self.delete_rows(session, job)
        self.delete_files(job_id)

    def delete_rows(self, session: Session, job: Job) -> None:
        """Delete a locked job. Housekeeping removes its files, unless `delete_files` does so sooner."""
        session.delete(job)
        session.add(Leftover(job_id=job.id, delete_after=now() + LONGEST_STRAGGLER))

    def delete_files(self, job_id: str) -> None:
        # Housekeeping removes whatever an outage leaves.
        with suppress(Unavailable):
            self._storage.delete_folder(job_folder(job_id))

    def remove_leftovers(self) -> None:
        """Delete the files of crashed requests and deleted jobs."""
        with self.db.read() as session:
            job_ids = session.scalars(select(Leftover.job_id).where(Leftover.delete_after < now())).all()
        for job_id in job_ids:
            self._storage.delete_folder(job_folder(job_id))
            with self.db.write() as session:
                session.execute(delete(Leftover).where(Leftover.job_id == job_id))

    def next_task(self, session: Session, job: Job) -> Task | None:
        if job.status == "open":
            return None
        waiting = select(Task).where(
            Task.job_id == job.id,
            Task.lease_until.is_(None),
            or_(Task.not_before.is_(None), Task.not_before <= shared_now(session)),
        )
        return session.scalar(waiting.order_by(Task.id).limit(1))

    def settle(self, session: Session, job: Job) -> Task | None:
        """End the job if nothing is left to do, and return its task to publish, if any."""
        remaining = select(Task.id).where(Task.job_id == job.id).limit(1)
        if job.status in ("queued", "running") and session.scalar(remaining) is None:
            self.end(session, job, "succeeded")
        task = self.next_task(session, job)
        if task is None or task.published_at is not None:
            return None
        task.published_at = shared_now(session)
        return task


class Draft:
    def __init__(
        self, jobs: Jobs, kind: str, principal: Principal, key: str | None, fingerprint: str
    ) -> None:
        self._jobs = jobs
        self.id = secrets.token_hex(8)
        self._job = Job(
            id=self.id, kind=kind, owner=principal.owner, idempotency_key=key, fingerprint=fingerprint
        )
        self.may_be_committed = False
        # The job that an earlier request with the same idempotency key made.
        self.existing = self._find_existing()

    def commit(
        self,
        *,
        spec: Payload,
        fill: Callable[[Session, Job], Iterable[Payload]] = lambda _session, _job: [{}],
        open: bool = False,
    ) -> Job:
        """Save the job, then publish it. `fill` adds the feature's rows and returns the tasks' payloads."""
        if self.existing:
            return self.existing
        jobs, job = self._jobs, self._job
        job.spec, job.status = spec, "open" if open else "queued"
        try:
            with self._jobs.db.write() as session:
                session.execute(delete(Leftover).where(Leftover.job_id == job.id))
                session.add(job)
                session.flush()
                jobs.add_tasks(session, job, fill(session, job))
                due = jobs.settle(session, job)
                session.flush()
                # A commit whose answer is lost may still have happened, so from here the files stay.
                self.may_be_committed = True
        except IntegrityError:
            self.existing = self._find_existing()
            if self.existing is None:
                raise
            return self.existing
        log.info("New %s", job.kind, extra={"job_id": job.id})
        if due:
            jobs.broker.publish(due)
        return job

    def _find_existing(self) -> Job | None:
        new = self._job
        if new.idempotency_key is None:
            return None
        query = select(Job).filter_by(owner=new.owner, kind=new.kind, idempotency_key=new.idempotency_key)
        with self._jobs.db.read() as session:
            job = session.scalar(query)
        if job and job.fingerprint != new.fingerprint:
            raise Conflict(
                f"This Idempotency-Key made the {job.kind} {job.id} from a different request. Use a new key."
            )
        return job


def _visible(job: Job | None, kind: str, job_id: str, principal: Principal) -> Job:
    if job is None or job.kind != kind or not (principal.may("admin") or job.owner == principal.owner):
        raise NotFound(f"No {kind} has the id '{job_id}'. GET /v1/{kind}s lists them.")
    return job

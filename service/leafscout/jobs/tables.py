"""A job is what a user asked for. Its tasks are the pieces still to do: a finished task's row is deleted."""

from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, String, UniqueConstraint, text
from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base, now
from leafscout.jobs.schemas import ACTIVE as ACTIVE
from leafscout.jobs.schemas import ENDED as ENDED
from leafscout.jobs.schemas import Status as Status

LEASED = text("lease_until IS NOT NULL")


def job_folder(job_id: str) -> str:
    """Where a job's files lie in storage. They are deleted with it."""
    return f"jobs/{job_id}"


class Job(Base):
    __tablename__ = "jobs"
    __table_args__ = (
        UniqueConstraint("owner", "kind", "idempotency_key"),
        Index(None, "kind", "created_at"),
        Index(None, "status", "kind"),
    )

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    status: Mapped[Status] = mapped_column(String)
    owner: Mapped[str]
    idempotency_key: Mapped[str | None]
    fingerprint: Mapped[str] = mapped_column(default="")
    spec: Mapped[dict[str, Any]] = mapped_column(default=dict)
    progress: Mapped[dict[str, Any]] = mapped_column(default=dict)
    result: Mapped[dict[str, Any]] = mapped_column(default=dict)
    error: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)
    started_at: Mapped[datetime | None]
    finished_at: Mapped[datetime | None]


class Leftover(Base):
    """A job folder that has no job: not yet, or no longer.

    Only folders named here are swept. Sweeping every unknown folder would empty the storage of a
    service that was started on the wrong database.
    """

    __tablename__ = "leftovers"

    job_id: Mapped[str] = mapped_column(primary_key=True)
    delete_after: Mapped[datetime]


class Task(Base):
    """Changed only while its job's row is locked."""

    __tablename__ = "tasks"
    __table_args__ = (
        Index(None, "job_id", "id"),
        Index(None, "lease_until", sqlite_where=LEASED, postgresql_where=LEASED),
        # An id that came back would let an old lease or message pass for a new task's.
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"))
    queue: Mapped[str]
    payload: Mapped[dict[str, Any]] = mapped_column(default=dict)
    # Runs the kind's `after`, once the job has ended.
    is_epilogue: Mapped[bool] = mapped_column(default=False)
    # Grows with every claim, and fences off the writes of earlier holders.
    attempt: Mapped[int] = mapped_column(default=0)
    crashes: Mapped[int] = mapped_column(default=0)
    worker: Mapped[str | None]
    lease_until: Mapped[datetime | None]
    not_before: Mapped[datetime | None]
    published_at: Mapped[datetime | None]

"""What a feature tells the job layer about its work."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from leafscout.jobs.lease import Lease
    from leafscout.jobs.tables import Job

# Each queue has its own process, so that a survey's short tasks never wait behind a long one.
Queue = Literal["surveys", "checks", "training"]
# What an operator names in `--queues`, and scales on. Dataset checks and evaluations run beside surveys.
QUEUE_GROUPS: dict[str, tuple[Queue, ...]] = {"surveys": ("surveys", "checks"), "training": ("training",)}


@dataclass(frozen=True, kw_only=True)
class JobKind:
    queue: Queue
    # Does one task. It may be started again after a crash, so results go through the lease.
    run: "Callable[[Lease], None]"
    # Records a task that kept crashing its worker; the job then goes on. Without it, the job fails.
    give_up: "Callable[[Session, Job, dict[str, Any]], None] | None" = None
    # Runs at least once after the job has ended in any way, and again later if it raises.
    after: "Callable[[Job], None] | None" = None
    # Gives the tasks with which a failed or cancelled job goes on. It may refuse by raising.
    resume: "Callable[[Session, Job], Iterable[dict[str, Any]]]" = lambda _session, _job: [{}]
    # May refuse a deletion by raising.
    before_delete: "Callable[[Session, Job], None] | None" = None

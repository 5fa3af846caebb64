"""What a feature tells the job layer about its work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

    from leafscout.jobs.lease import Lease
    from leafscout.jobs.tables import Job

# Short tasks share the first queue, so that they never wait for a training run.
Queue = Literal["surveys", "training"]
QUEUES: tuple[Queue, ...] = get_args(Queue)


@dataclass(frozen=True, kw_only=True)
class JobKind:
    queue: Queue
    # Does one task. It may be started again after a crash, so results go through the lease.
    run: "Callable[[Lease], None]"
    # Records a task that kept crashing its worker; the job then goes on. Without it, the job fails.
    give_up: "Callable[[Session, Job, dict[str, Any]], None] | None" = None
    # Runs at least once after the job has ended in any way, and again later if it raises.
    after: "Callable[[Job], None] | None" = None
    # May refuse a deletion by raising.
    before_delete: "Callable[[Session, Job], None] | None" = None

"""What the API says of every job. Clients import this, so it stays free of the database."""

from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, get_args

from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from leafscout.jobs.tables import Job

Status = Literal["open", "queued", "running", "succeeded", "failed", "cancelled"]
STATUSES: tuple[Status, ...] = get_args(Status)
ACTIVE: tuple[Status, ...] = ("queued", "running")
ENDED: tuple[Status, ...] = ("succeeded", "failed", "cancelled")


class JobView(BaseModel):
    id: str = Field(examples=["5f0c1d9a7be34c21"])
    status: Status
    error: str | None = Field(description="Why the job failed.")
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None


def job_fields(job: "Job") -> dict[str, Any]:
    return {name: getattr(job, name) for name in JobView.model_fields}

"""What the API says of every job."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field

from leafscout.jobs.tables import Job, Status


class JobView(BaseModel):
    id: str = Field(examples=["5f0c1d9a7be34c21"])
    status: Status
    error: str | None = Field(description="Why the job failed.")
    created_at: datetime
    started_at: datetime | None
    finished_at: datetime | None


def job_fields(job: Job) -> dict[str, Any]:
    return {name: getattr(job, name) for name in JobView.model_fields}

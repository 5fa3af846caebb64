"""A dataset is a job and its files. The one table here says which other jobs need it."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base
from leafscout.jobs.tables import job_folder

KIND = "dataset"


def archive_key(dataset_id: str) -> str:
    """The zip, exactly as it was uploaded."""
    return f"{job_folder(dataset_id)}/dataset.zip"


def index_key(dataset_id: str) -> str:
    return f"{job_folder(dataset_id)}/index.jsonl"


def report_key(dataset_id: str) -> str:
    return f"{job_folder(dataset_id)}/report.json"


def short_report_key(dataset_id: str) -> str:
    return f"{job_folder(dataset_id)}/short-report.json"


class DatasetPin(Base):
    """A dataset cannot be deleted until each job that pinned it has ended."""

    __tablename__ = "dataset_pins"

    job_id: Mapped[str] = mapped_column(ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True)
    dataset_id: Mapped[str] = mapped_column(
        ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True, index=True
    )

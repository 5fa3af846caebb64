"""What the dataset routes take and give."""

from pydantic import BaseModel, ConfigDict, Field

from leafscout.infra.text import Text
from leafscout.jobs.schemas import JobView
from leafscout_core.datasets.progress import Stage
from leafscout_core.datasets.report import DatasetReport, ReportSummary

PROBLEMS_PER_KIND = 1000


class NewDataset(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Text | None = Field(None, max_length=200, description="Unset: the zip's name.")
    seed: int = Field(0, ge=0, lt=2**32, description="Decides the splits of a dataset that has none.")
    zip_encoding: Text | None = Field(
        None, max_length=40, description="For a zip whose names are not in Unicode, such as gbk."
    )


class CheckProgress(BaseModel):
    stage: Stage
    done: int
    total: int


class DatasetListing(JobView):
    name: str
    size_bytes: int = Field(description="Of the zip.")
    progress: CheckProgress | None = Field(description="Null unless the check is running.")
    report: ReportSummary | None = Field(description="Null until the check has succeeded.")


class DatasetDetail(DatasetListing):
    report: DatasetReport | None = Field(
        description=f"Null until the check has succeeded. Lists up to {PROBLEMS_PER_KIND:,} problems a kind."
    )

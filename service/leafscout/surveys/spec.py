"""What a survey was asked to do, and what is counted as it runs."""

from datetime import date, datetime

from pydantic import BaseModel, Field

from leafscout_core.surveys.check import Agreement, Proposal, SiteEvidence
from leafscout_core.surveys.plots import Tally
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Attestation, PlotStatus


class SurveySpec(BaseModel):
    name: str
    model: str
    version: int
    reading: Reading
    webhook_url: str | None = None
    unwrap_zips: bool = False
    zip_encoding: str | None = None
    notices: list[str] = []
    has_sheet: bool = False
    sheet_encoding: str | None = None
    expected_files: int | None = None
    expects_sheet: bool = False
    first_made_at: datetime | None = None  # of a rerun: when its photos were first surveyed
    taught: list[str] = []  # the classes and species that its model learnt from these same photos
    attestation: Attestation | None = None
    training: str | None = None  # the one that made its model
    site_evidence: SiteEvidence | None = None
    surveyed_on: date | None = None  # as a person gave it

    @property
    def reference(self) -> str:
        return f"{self.model}:{self.version}"


class Totals(BaseModel):
    tally: Tally
    last_upload: datetime
    files: int = 0
    photos: int = 0
    plots: int = 0  # none until the survey starts
    plot_statuses: dict[PlotStatus, int] = {}
    agreement: Agreement = Field(default_factory=Agreement)
    proposed: list[Proposal] = []
    resumes: int = 0
    rerun_of: str | None = None
    replaced_by: str | None = None
    teaching: str | None = None
    days: dict[str, int] = {}  # how many of its photos were taken on each
    surveyed_on: date | None = None  # none until the survey starts

    @property
    def pending(self) -> int:
        return self.photos - self.tally.examined - self.tally.failed

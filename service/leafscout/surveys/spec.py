"""What is fixed when a survey is made, and what is counted as it runs."""

from datetime import datetime

from pydantic import BaseModel

from leafscout_core.surveys.plots import Tally
from leafscout_core.surveys.reading import Reading


class SurveySpec(BaseModel):
    name: str
    model: str
    version: int
    reading: Reading
    webhook_url: str | None = None
    unwrap_zips: bool = False
    has_sheet: bool = False
    sheet_encoding: str | None = None


class Totals(BaseModel):
    tally: Tally
    last_upload: datetime
    photos: int = 0
    plots: int = 0
    plots_exceeded: int = 0

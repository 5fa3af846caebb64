"""What the survey routes take and give."""

from datetime import UTC, date, datetime, timedelta
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import from_json

from leafscout.detection.schemas import ModelId
from leafscout.infra.text import Text
from leafscout.jobs.schemas import JobView
from leafscout.registry.versions import ModelReference
from leafscout_core.results import CameraTime
from leafscout_core.surveys.results import Check, ModelNotes, Plot, PlotStatus

PhotoOrder = Literal["upload", "findings"]


Bounds = tuple[float, float, float, float]
Confidence = Annotated[float, Field(ge=0.001, le=1)]
ActionThresholds = dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False, strict=True)]]


def _from_json(value: object) -> object:
    try:
        return from_json(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError('it must be JSON, such as {"whitefly": 5}') from None


def _not_ahead(day: date) -> date:
    # Somewhere it is already tomorrow.
    if day > datetime.now(UTC).date() + timedelta(days=1):
        raise ValueError("it lies in the future")
    return day


SurveyDate = Annotated[date, Field(ge=date(1900, 1, 1)), AfterValidator(_not_ahead)]
SiteId = Annotated[Text, Field(min_length=1, max_length=64)]


class SheetOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sheet_encoding: Text | None = Field(
        None,
        max_length=40,
        description="Needed for a CSV sheet in neither Unicode nor Windows-1252.",
        examples=["cp1251"],
    )


class StartOptions(SheetOptions):
    allow_incomplete: bool = Field(
        False, description="Start although announced files are missing. No plot then gets an all-clear."
    )
    expects_sheet: bool | None = Field(None, description="False gives up the announced or stored sheet.")


class NewSurvey(SheetOptions):
    model: ModelReference | None = Field(None, description="Unset: the site's.", examples=["pests"])
    site: SiteId | None = Field(None, description="A site's id. A key of a site need not give it.")
    surveyed_on: SurveyDate | None = Field(None, description="Unset: the day of the photos.")
    name: Text = Field("", max_length=200, examples=["Greenhouse 3, week 23"])
    action_thresholds: Annotated[
        ActionThresholds, BeforeValidator(_from_json, json_schema_input_type=str)
    ] = Field(
        default_factory=dict,
        description="JSON: for a class, the mean count per photo above which a plot needs action. "
        "Unset: the site's.",
        examples=['{"whitefly": 5}'],
    )
    confidence: Confidence | None = Field(None, description="Unset: the model's own threshold.")
    unwrap_zips: bool = Field(
        False,
        description="Leave the folder that wraps a zip's plots, such as `week 23/`, out of their names. "
        "Unset: only where a site's survey is one zip.",
    )
    zip_encoding: Text | None = Field(
        None, max_length=40, description="For zips whose names are not in Unicode.", examples=["gbk"]
    )
    webhook_url: Text | None = Field(None, max_length=2000, description="Gets a signed POST at the end.")
    open: bool = Field(False, description="Wait for more photos, until `/start`.")
    expected_files: int | None = Field(
        None, ge=1, le=10**9, description="With `open`: how many `files` will come in all. A zip is one."
    )
    expects_sheet: bool = Field(False, description="With `open`: a sheet will come with `/start`.")


class SurveyChange(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: Annotated[Text, Field(max_length=200)] | None = None
    surveyed_on: SurveyDate | None = Field(None, description="Null goes back to the day of the photos.")
    action_thresholds: ActionThresholds | None = Field(None, examples=[{"whitefly": 5}])
    site: SiteId | None = Field(None, description="Moves the survey and its reruns. Needs an admin key.")


class SurveyProgress(BaseModel):
    total: int
    done: int = Field(description="Photos examined. Failed photos are not among them.")
    failed: int


class SurveyUpload(BaseModel):
    files: int = Field(description="Photos and zips that have arrived.")
    expected_files: int | None
    sheet_missing: bool


class Survey(JobView):
    name: str
    site: str | None
    surveyed_on: date = Field(description="As given, or else the day of its middle photo, or of its upload.")
    model: ModelId
    confidence: float = Field(description="The threshold that `counts` is read at.")
    min_confidence: float = Field(description="Results can be read again at any threshold from this up.")
    action_thresholds: dict[str, float]
    progress: SurveyProgress
    upload: SurveyUpload
    incomplete: bool = Field(description="Some of its photos were never uploaded, or never examined.")
    resumable: bool
    counts: dict[str, int]
    truncated_photos: int = Field(description="Photos with more objects than were counted.")
    reviewed_photos: int
    plots: int
    plots_exceeded: int
    plot_statuses: dict[PlotStatus, int] = Field(description="How many plots have each status.")
    check: Check
    labels: list[str] = Field(description="What a review's boxes may be called.")
    species_labels: list[str] = Field(description="The species that the model or a review has named.")
    names_species: bool = Field(description="Whether the model has an identifier.")
    rerun_of: str | None = Field(description="The previous survey of the same photos.")
    replaced_by: str | None = Field(description="The next survey of the same photos.")
    teaching: str | None = Field(description="The latest training that was started on its reviews.")
    notes: ModelNotes
    notices: list[str] = Field(description="Files that were skipped, and what was assumed of the sheet.")


class PlotVisit(Plot):
    """One plot in one survey."""

    survey_id: str
    survey_name: str
    site: str | None
    surveyed_on: date
    created_at: datetime
    visited_at: CameraTime = Field(
        description="The date that the survey was given, or else `taken_at`, or else its upload in UTC."
    )
    model: ModelId
    action_thresholds: dict[str, float]


class MapPoint(BaseModel):
    """One photo, or several that lie too close together to be drawn apart."""

    latitude: float
    longitude: float
    photos: int
    failed: int
    affected: int = Field(description="Photos with a detection.")
    exceeded: bool = Field(description="One of the photos is in a plot above an action threshold.")
    status: PlotStatus = Field(description="The most urgent among the photos' plots.")
    bounds: Bounds
    photo_id: int = Field(description="The first of the photos.")
    plot: str | None = Field(description="Null when the photos are in different plots.")


class SurveyMap(BaseModel):
    photos: int = Field(description="Photos with a location, inside `bbox` if one was given.")
    bounds: Bounds | None = Field(description="West, south, east, north.")
    points: list[MapPoint]
    plots_without_location: int

"""What the survey routes take and give."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import from_json

from leafscout.detection.schemas import CameraTime, Detection, Location, ModelId
from leafscout.jobs.schemas import JobView
from leafscout.platform.text import Text
from leafscout.registry.versions import ModelReference

PhotoStatus = Literal["pending", "done", "failed"]
PhotoOrder = Literal["upload", "findings"]
PictureFormat = Literal["thumbnail", "annotated", "plain"]
ExportFormat = Literal["csv", "plots-csv", "geojson", "coco", "voc", "yolo", "annotated"]
PlotStatus = Literal["exceeded", "no_data", "below_threshold", "examined"]
Doubt = Literal["weak", "divided"]

# The media type of each export, and the end of its file's name.
EXPORT_FILES: dict[ExportFormat, tuple[str, str]] = {
    "csv": ("text/csv", "photos.csv"),
    "plots-csv": ("text/csv", "plots.csv"),
    "geojson": ("application/geo+json", "photos.geojson"),
    "coco": ("application/zip", "coco.zip"),
    "voc": ("application/zip", "voc.zip"),
    "yolo": ("application/zip", "yolo.zip"),
    "annotated": ("application/zip", "annotated.zip"),
}

Bounds = tuple[float, float, float, float]
Confidence = Annotated[float, Field(ge=0.001, le=1)]
ActionThresholds = dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False, strict=True)]]


def _from_json(value: object) -> object:
    try:
        return from_json(value) if isinstance(value, str) else value
    except ValueError:
        raise ValueError('it must be JSON, such as {"whitefly": 5}') from None


class SheetOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sheet_encoding: Text | None = Field(
        None,
        max_length=40,
        description="Needed for a CSV sheet in neither Unicode nor Windows-1252.",
        examples=["cp1251"],
    )


class NewSurvey(SheetOptions):
    model: ModelReference = Field(examples=["pests"])
    name: Text = Field("", max_length=200, examples=["Greenhouse 3, week 23"])
    action_thresholds: Annotated[
        ActionThresholds, BeforeValidator(_from_json, json_schema_input_type=str)
    ] = Field(
        default_factory=dict,
        description="JSON: for a class, the mean count per photo above which a plot needs action.",
        examples=['{"whitefly": 5}'],
    )
    confidence: Confidence | None = Field(None, description="Unset: the model's own threshold.")
    unwrap_zips: bool = Field(
        False,
        description="Leave the folder that wraps a zip's plots, such as `week 23/`, out of their names.",
    )
    webhook_url: Text | None = Field(None, max_length=2000, description="Gets a signed POST at the end.")
    open: bool = Field(False, description="Wait for more photos, until `/start`.")


class SurveyProgress(BaseModel):
    total: int
    done: int = Field(description="Photos examined. Failed photos are not among them.")
    failed: int


class ModelNotes(BaseModel):
    """What the counts mean, from the model's card."""

    class_notes: dict[str, str] = Field(description="What one detection of each class counts.")
    validated_on: str
    limits: list[str]


class Survey(JobView):
    name: str
    model: ModelId
    confidence: float = Field(description="The threshold that `counts` is read at.")
    min_confidence: float = Field(description="Results can be read again at any threshold from this up.")
    action_thresholds: dict[str, float]
    progress: SurveyProgress
    counts: dict[str, int]
    truncated_photos: int = Field(description="Photos with more objects than were counted.")
    plots: int
    plots_exceeded: int
    notes: ModelNotes


class SurveyPhoto(BaseModel):
    id: int = Field(description="Its number in the survey, from 1, in the order of upload.")
    file: str
    plot: str = Field(description="Empty for a photo in no folder and no row of the sheet.")
    status: PhotoStatus
    error: str | None
    width: int | None
    height: int | None
    taken_at: CameraTime | None
    location: Location | None
    counts: dict[str, int] | None = Field(description="Null, never zero, unless the photo was examined.")
    detections: list[Detection] | None
    truncated: bool
    extra: dict[str, str] = Field(description="The photo's other cells in the sheet.")


class Plot(BaseModel):
    plot: str
    status: PlotStatus = Field(
        description="`no_data`: no photo was examined. `examined`: the survey has no action thresholds."
    )
    exceeded: list[str] = Field(description="Classes whose mean per photo is above their action threshold.")
    photos: int
    examined: int
    failed: int
    truncated: int
    counts: dict[str, int] | None = Field(description="Null, like the means and shares, with no data.")
    means: dict[str, float] | None = Field(description="Count per examined photo.")
    affected_shares: dict[str, float] | None = Field(description="Share of examined photos with the class.")
    affected_share: float | None = Field(description="Share of examined photos with any detection.")
    leading_class: str | None = Field(description="A class, or `unsure`.")
    leading_share: float | None = Field(description="The share of the evidence that `best_guess` has.")
    best_guess: str | None = Field(description="The class with the most evidence, even when unsure.")
    unsure_because: Doubt | None
    location: Location | None = Field(description="The centre of its photos that have a location.")
    taken_at: CameraTime | None = Field(description="When its earliest photo was taken.")
    extra: dict[str, str] = Field(description="The sheet's other cells, where its photos agree on them.")


class PlotVisit(Plot):
    """One plot in one survey."""

    survey_id: str
    survey_name: str
    created_at: datetime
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
    photo_id: int = Field(description="The first of the photos.")
    plot: str | None = Field(description="Null when the photos are in different plots.")


class SurveyMap(BaseModel):
    photos: int = Field(description="Photos with a location, inside `bbox` if one was given.")
    bounds: Bounds | None = Field(description="West, south, east, north.")
    points: list[MapPoint]

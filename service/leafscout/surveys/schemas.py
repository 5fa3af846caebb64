"""What the survey routes take and give."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import from_json

from leafscout.detection.schemas import ModelId
from leafscout.infra.text import Text
from leafscout.jobs.schemas import JobView
from leafscout.registry.versions import ModelReference
from leafscout_core.surveys.results import ModelNotes, Plot

PhotoOrder = Literal["upload", "findings"]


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

"""What the site routes take and give."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from leafscout.detection.schemas import ModelId
from leafscout.infra.text import Text
from leafscout.registry.versions import ModelReference
from leafscout.surveys.schemas import ActionThresholds
from leafscout_core.results import Location
from leafscout_core.surveys.names import MAX_NAME_LENGTH
from leafscout_core.surveys.results import PlotStatus
from leafscout_core.text import clean_text


def _tidy(name: str) -> str:
    if not name.strip():
        raise ValueError("it cannot be empty")
    return " ".join(clean_text(name).split())


SiteName = Annotated[Text, Field(max_length=200, examples=["Greenhouse 3"]), AfterValidator(_tidy)]
PlotName = Annotated[Text, Field(max_length=MAX_NAME_LENGTH, examples=["Trap B"]), AfterValidator(_tidy)]


class NewSite(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: SiteName
    model: ModelReference = Field(description="A bare name follows the promoted version.", examples=["pests"])
    action_thresholds: ActionThresholds = Field(default_factory=dict, examples=[{"whitefly": 5}])


class SiteChange(BaseModel):
    """What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    name: SiteName | None = None
    model: ModelReference | None = None
    action_thresholds: ActionThresholds | None = None
    correct_surveys: bool = Field(False, description="Give the site's thresholds to its past surveys too.")


class Site(BaseModel):
    id: str = Field(examples=["9b1de07c44a2f3c8"])
    name: str
    model: str
    action_thresholds: dict[str, float]
    created_at: datetime
    plots: int
    surveys: int = Field(description="A survey and its reruns are one.")
    last_surveyed_on: date | None


class SitePlot(BaseModel):
    id: int
    name: str
    location: Location | None = Field(description="From the latest upload that gave it one.")
    notes: dict[str, str] = Field(description="The other cells of the sheets that named it.")


class PlotRename(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: PlotName


class PlotMerge(BaseModel):
    model_config = ConfigDict(extra="forbid")

    into: int = Field(ge=1, le=10**9, description="The id of the plot that stays.")


PlotFilter = Literal["all", "exceeded", "rising", "not_visited"]


class OverviewQuery(BaseModel):
    weeks: int = Field(8, ge=1, le=53, description="How many weeks that have a survey.")
    until: date | None = Field(None, description="A day in the last of them. Unset: the latest.")
    show: PlotFilter = "all"
    search: str = Field("", max_length=MAX_NAME_LENGTH, description="A part of the plots' names.")
    limit: int = Field(50, ge=1, le=1000, description="Plots on a page.")
    offset: int = Field(0, ge=0, le=10**9, description="Plots to skip.")


class WeekSurvey(BaseModel):
    id: str
    name: str
    surveyed_on: date
    model: ModelId
    is_running: bool


class Week(BaseModel):
    starts_on: date = Field(description="Its Monday.")
    surveys: list[WeekSurvey] = Field(description="Oldest first.")
    model_changed: bool = Field(description="One of them has another model than the survey before it.")


class Visit(BaseModel):
    """A plot's latest visit in one week."""

    survey_id: str
    status: PlotStatus
    exceeded: list[str]
    species: str | None = Field(description="A name or `unknown`, if a review or an identifier has looked.")
    means: dict[str, float] = Field(description="Per photo: each class that has a threshold or was found.")
    level: float | None = Field(
        description="The highest mean as a share of its threshold, if one is above 0."
    )


class Rise(BaseModel):
    label: str
    before: float
    now: float
    since: date


class PlotTrend(SitePlot):
    status: PlotStatus | None = Field(description="In the last of `weeks`. Null: it was not visited.")
    rising: Rise | None
    last_visited_on: date | None
    visits: list[Visit | None] = Field(description="One for each of `weeks`.")


class SitePoint(BaseModel):
    """One plot, or several that lie too close together to be drawn apart."""

    latitude: float
    longitude: float
    plots: int
    plot: str = Field(description="The most urgent of them.")
    status: PlotStatus | None


class Overview(BaseModel):
    site: Site
    weeks: list[Week] = Field(description="The latest weeks that have a survey, oldest first.")
    earlier_week: date | None = Field(description="As `until`, it gives the weeks before these.")
    plot_statuses: dict[PlotStatus, int] = Field(description="How many plots have each, in the last week.")
    rising: int
    not_visited: int
    plots: list[PlotTrend] = Field(description="One page, the most urgent first.")
    total: int = Field(description="Plots on all pages together.")
    limit: int
    offset: int
    points: list[SitePoint]
    plots_without_location: int

"""A survey is a job, whose `spec` is a `SurveySpec` and whose `progress` is its `Totals`, and these rows."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel
from sqlalchemy import (
    JSON,
    BigInteger,
    Dialect,
    Double,
    ForeignKey,
    Index,
    LargeBinary,
    TypeDecorator,
    UniqueConstraint,
)
from sqlalchemy.orm import Mapped, mapped_column

from leafscout.infra.database import Base, now
from leafscout_core.detections import Species
from leafscout_core.surveys.reviews import Review

KIND = "survey"


class _AsJson(TypeDecorator[BaseModel]):
    impl = JSON(none_as_null=True)
    cache_ok = True

    def __init__(self, model: type[BaseModel]) -> None:
        super().__init__()
        self.model = model

    def process_bind_param(self, value: BaseModel | None, dialect: Dialect) -> Any:
        return value and value.model_dump(mode="json")

    def process_result_value(self, value: Any, dialect: Dialect) -> BaseModel | None:
        return None if value is None else self.model.model_validate(value)


class _OfSurvey:
    survey_id: Mapped[str] = mapped_column(
        ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True, sort_order=-1
    )


class PhotoRow(_OfSurvey, Base):
    """A `PhotoRecord`."""

    __tablename__ = "survey_photos"
    __table_args__ = (
        Index("ix_survey_photos_plot", "survey_id", "plot", "number"),
        Index("ix_survey_photos_found", "survey_id", "found", "number"),
        Index("ix_survey_photos_status", "survey_id", "status", "number"),
    )

    number: Mapped[int] = mapped_column(primary_key=True)
    file: Mapped[str]
    plot: Mapped[str]
    source: Mapped[str]
    size: Mapped[int] = mapped_column(BigInteger)
    status: Mapped[str]
    error: Mapped[str | None]
    width: Mapped[int | None]
    height: Mapped[int | None]
    taken_at: Mapped[str | None]  # ISO text: cameras give local time with no zone, sheets may give either
    latitude: Mapped[float | None] = mapped_column(Double)
    longitude: Mapped[float | None] = mapped_column(Double)
    found: Mapped[int] = mapped_column(default=0)  # objects counted, at the survey's own confidence
    truncated: Mapped[bool]
    extra: Mapped[dict[str, Any]]
    packed: Mapped[bytes | None] = mapped_column(LargeBinary)
    species: Mapped[Species | None] = mapped_column(_AsJson(Species))
    review: Mapped[Review | None] = mapped_column(_AsJson(Review))
    revision: Mapped[int] = mapped_column(server_default="0")


class PlotRow(_OfSurvey, Base):
    """A `PlotRecord` at the survey's own confidence, kept up to date so that no page needs every photo."""

    __tablename__ = "survey_plots"
    __table_args__ = (
        Index("ix_survey_plots_urgency", "survey_id", "urgency", "position"),
        Index("ix_survey_plots_name", "name"),
    )

    name: Mapped[str] = mapped_column(primary_key=True)
    urgency: Mapped[int]  # its status's place in `BY_URGENCY`
    position: Mapped[int]  # in the natural order of names, which databases cannot sort by
    record: Mapped[dict[str, Any]]
    visited_at: Mapped[str | None] = mapped_column(index=True)  # ISO text with no zone
    # A site's page reads these two, and no `record`. The means are of classes with a threshold or a count.
    means: Mapped[dict[str, Any] | None]
    species: Mapped[str | None]


class RunRow(_OfSurvey, Base):
    """A survey that was run again, or a rerun."""

    __tablename__ = "survey_runs"

    origin: Mapped[str] = mapped_column(index=True)  # no foreign key: reruns outlive the first survey
    position: Mapped[int]


class PartRow(_OfSurvey, Base):
    """An upload to an open survey that came with an idempotency key."""

    __tablename__ = "survey_parts"

    key: Mapped[str] = mapped_column(primary_key=True)
    fingerprint: Mapped[str]


class TeachingRow(Base):
    """What a teaching learnt from."""

    __tablename__ = "teachings"

    # No foreign key: the model version outlives the run that trained it.
    training_id: Mapped[str] = mapped_column(primary_key=True)
    # For the origin of each survey whose reviews it used, the classes and species named there.
    classes_by_origin: Mapped[dict[str, Any]]


class SiteRow(Base):
    """Its surveys are the jobs whose owner is `site_owner(id)`."""

    __tablename__ = "sites"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)  # the `name_key` of its name
    model: Mapped[str]
    action_thresholds: Mapped[dict[str, Any]]
    alert_addresses: Mapped[list[str]] = mapped_column(JSON, default=list)  # they may hold passwords
    created_at: Mapped[datetime] = mapped_column(default=now)


class SitePlotRow(Base):
    """The site's surveys spell the plot's name exactly as it stands here."""

    __tablename__ = "site_plots"
    __table_args__ = (UniqueConstraint("site_id", "name"), {"sqlite_autoincrement": True})

    id: Mapped[int] = mapped_column(primary_key=True)
    site_id: Mapped[str] = mapped_column(ForeignKey("sites.id", ondelete="CASCADE"))
    name: Mapped[str]
    position: Mapped[int] = mapped_column(default=0)  # in the natural order of names
    latitude: Mapped[float | None] = mapped_column(Double)
    longitude: Mapped[float | None] = mapped_column(Double)
    notes: Mapped[dict[str, Any]] = mapped_column(default=dict)


class SpellingRow(Base):
    """The `name_key` of a name that a plot has, or once had."""

    __tablename__ = "site_spellings"

    site_id: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    plot_id: Mapped[int] = mapped_column(ForeignKey("site_plots.id", ondelete="CASCADE"), index=True)

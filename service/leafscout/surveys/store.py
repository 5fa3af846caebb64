"""Moves photo and plot records in and out of the database."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Select, insert, select, update
from sqlalchemy.orm import Session

from leafscout.jobs.tables import Job
from leafscout.platform.database import Database
from leafscout.platform.errors import NotFound
from leafscout.surveys.names import natural_key
from leafscout.surveys.photos import PhotoRecord
from leafscout.surveys.plots import EXCEEDED, PlotRecord, sum_plots
from leafscout.surveys.spec import Reading, SurveySpec, Totals
from leafscout.surveys.tables import PhotoRow, PlotRow

PhotoQuery = Select[*tuple[Any, ...]]

BATCH = 500
PLOT_RECORD = TypeAdapter(PlotRecord)
_PHOTO_FIELDS = [field.name for field in fields(PhotoRecord)]


def spec_of(job: Job) -> SurveySpec:
    return SurveySpec.model_validate(job.spec)


def totals_of(job: Job) -> Totals:
    return Totals.model_validate(job.progress)


def select_photos(survey_id: str, *conditions: ColumnElement[bool]) -> PhotoQuery:
    columns = (getattr(PhotoRow, name) for name in _PHOTO_FIELDS)
    return select(*columns).where(PhotoRow.survey_id == survey_id, *conditions)


def load_photos(session: Session, query: PhotoQuery) -> list[PhotoRecord]:
    return [PhotoRecord(*row) for row in session.execute(query)]


def photos_between(session: Session, survey_id: str, first: int, last: int) -> list[PhotoRecord]:
    query = select_photos(survey_id, PhotoRow.number.between(first, last)).order_by(PhotoRow.number)
    return load_photos(session, query)


def stream_photos(db: Database, job: Job) -> Iterator[PhotoRecord]:
    """Every photo, in batches, so that a slow download holds neither memory nor a transaction."""
    count = totals_of(job).photos
    for first in range(1, count + 1, BATCH):
        with db.read() as session:
            photos = photos_between(session, job.id, first, min(first + BATCH - 1, count))
        if not photos:
            raise NotFound(f"Survey {job.id} was deleted while it was being read.")
        yield from photos


def insert_photos(session: Session, survey_id: str, photos: Sequence[PhotoRecord]) -> None:
    for start in range(0, len(photos), BATCH):
        rows = [_row(survey_id, photo) for photo in photos[start : start + BATCH]]
        session.execute(insert(PhotoRow).execution_options(render_nulls=True), rows)


def update_photos(session: Session, survey_id: str, photos: Sequence[PhotoRecord], reading: Reading) -> None:
    for start in range(0, len(photos), BATCH):
        rows = [
            _row(survey_id, photo) | {"found": len(photo.detections(reading.confidence) or ())}
            for photo in photos[start : start + BATCH]
        ]
        session.execute(update(PhotoRow), rows)


def insert_plots(session: Session, survey_id: str, photos: Sequence[PhotoRecord], reading: Reading) -> int:
    plots = sum_plots(photos, len(reading.classes), reading.confidence)
    plots.sort(key=lambda plot: natural_key(plot.name))
    for start in range(0, len(plots), BATCH):
        rows = [
            {"survey_id": survey_id, "name": plot.name, "position": position, **_plot_values(plot, reading)}
            for position, plot in enumerate(plots[start : start + BATCH], start)
        ]
        session.execute(insert(PlotRow), rows)
    return len(plots)


def record_results(session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
    """Store finished photos, and add them to their plots and to the survey. The job's row must be locked."""
    reading, totals = spec_of(job).reading, totals_of(job)
    update_photos(session, job.id, photos, reading)
    names = {photo.plot for photo in photos}
    rows = session.scalars(select(PlotRow).where(PlotRow.survey_id == job.id, PlotRow.name.in_(names))).all()
    plots = {row.name: PLOT_RECORD.validate_python(row.record) for row in rows}
    for photo in photos:
        plots[photo.plot].add(photo, reading.confidence)
        totals.tally.add(photo.detections(reading.confidence))
    for row in rows:
        values = _plot_values(plots[row.name], reading)
        totals.plots_exceeded += (values["urgency"] == EXCEEDED) - (row.urgency == EXCEEDED)
        row.urgency, row.record = values["urgency"], values["record"]
    job.progress = totals.model_dump(mode="json")


def _row(survey_id: str, photo: PhotoRecord) -> dict[str, Any]:
    return {"survey_id": survey_id, **{name: getattr(photo, name) for name in _PHOTO_FIELDS}}


def _plot_values(plot: PlotRecord, reading: Reading) -> dict[str, Any]:
    urgency = plot.tally.urgency(reading.classes, reading.action_thresholds)
    return {"urgency": urgency, "record": PLOT_RECORD.dump_python(plot, mode="json")}

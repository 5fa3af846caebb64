"""Moves photo and plot records in and out of the database."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Select, bindparam, insert, select, update
from sqlalchemy.orm import Session

from leafscout.infra.database import Database
from leafscout.infra.errors import NotFound
from leafscout.jobs.tables import Job
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import PhotoRow, PlotRow
from leafscout_core.detections import Detections
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import EXCEEDED, PlotRecord, sum_plots
from leafscout_core.surveys.reading import Reading

PhotoQuery = Select[*tuple[Any, ...]]

BATCH = 500
PLOT_RECORD = TypeAdapter(PlotRecord)
_PHOTO_FIELDS = [field.name for field in fields(PhotoRecord)]
_PLACE_AND_TIME = ("latitude", "longitude", "taken_at")
_SHEET_FIELDS = ("plot", "extra", *_PLACE_AND_TIME)
_RESULT_FIELDS = ("status", "error", "width", "height", "packed", "truncated", *_PLACE_AND_TIME)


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
        rows = [
            {name: getattr(photo, name) for name in _PHOTO_FIELDS} for photo in photos[start : start + BATCH]
        ]
        session.connection().execute(insert(PhotoRow).values(survey_id=survey_id), rows)


def save_sheet_cells(session: Session, survey_id: str, photos: Sequence[PhotoRecord]) -> None:
    _update(session, survey_id, [_values(photo, _SHEET_FIELDS) for photo in photos])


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


def record_results(session: Session, job: Job, photos: Sequence[PhotoRecord]) -> list[Detections | None]:
    """Store finished photos, add them to their plots and to the locked survey, and give their detections."""
    reading, totals = spec_of(job).reading, totals_of(job)
    found = [photo.detections(reading.confidence) for photo in photos]
    pairs = list(zip(photos, found, strict=True))
    _update(
        session,
        job.id,
        [_values(photo, _RESULT_FIELDS) | {"found": len(seen or ())} for photo, seen in pairs],
    )
    names = {photo.plot for photo in photos}
    rows = session.scalars(select(PlotRow).where(PlotRow.survey_id == job.id, PlotRow.name.in_(names))).all()
    plots = {row.name: PLOT_RECORD.validate_python(row.record) for row in rows}
    for photo, detections in pairs:
        plots[photo.plot].add(photo, detections)
        totals.tally.add(detections)
    for row in rows:
        values = _plot_values(plots[row.name], reading)
        totals.plots_exceeded += (values["urgency"] == EXCEEDED) - (row.urgency == EXCEEDED)
        row.urgency, row.record = values["urgency"], values["record"]
    job.progress = totals.model_dump(mode="json")
    return found


def _values(photo: PhotoRecord, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(photo, name) for name in names} | {"photo": photo.number}


def _update(session: Session, survey_id: str, rows: Sequence[dict[str, Any]]) -> None:
    if rows:
        statement = update(PhotoRow).filter_by(survey_id=survey_id, number=bindparam("photo"))
        session.connection().execute(statement, rows)


def _plot_values(plot: PlotRecord, reading: Reading) -> dict[str, Any]:
    urgency = plot.tally.urgency(reading.classes, reading.action_thresholds)
    return {"urgency": urgency, "record": PLOT_RECORD.dump_python(plot, mode="json")}

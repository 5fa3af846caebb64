"""Moves photo records, and a survey's own fields, in and out of the database."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, insert, select, update
from sqlalchemy.orm import Session

from leafscout.infra.database import Database
from leafscout.infra.errors import NotFound
from leafscout.jobs.tables import Job
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import PhotoRow
from leafscout_core.surveys.photos import PhotoRecord

PhotoQuery = Select[*tuple[Any, ...]]

BATCH = 500
READ_BATCH = 100  # a photo's detections may take 240 kB
_PHOTO_FIELDS = [field.name for field in fields(PhotoRecord)]
_PLACE_AND_TIME = ("latitude", "longitude", "taken_at")
SHEET_FIELDS = ("plot", "extra", *_PLACE_AND_TIME)
RESULT_FIELDS = ("status", "error", "width", "height", "packed", "truncated", "species", *_PLACE_AND_TIME)
REVIEW_FIELDS = ("review", "revision")


def spec_of(job: Job) -> SurveySpec:
    return SurveySpec.model_validate(job.spec)


def totals_of(job: Job) -> Totals:
    return Totals.model_validate(job.progress)


def surveyed_on(job: Job) -> date:
    return totals_of(job).surveyed_on or spec_of(job).surveyed_on or job.created_at.date()


def save_spec(job: Job, spec: SurveySpec) -> None:
    job.spec = spec.model_dump(mode="json")


def save_totals(job: Job, totals: Totals) -> None:
    job.progress = totals.model_dump(mode="json")


def select_photos(survey_id: str, *conditions: ColumnElement[bool]) -> PhotoQuery:
    columns = (getattr(PhotoRow, name) for name in _PHOTO_FIELDS)
    return select(*columns).where(PhotoRow.survey_id == survey_id, *conditions)


def load_photos(session: Session, query: PhotoQuery) -> list[PhotoRecord]:
    return [PhotoRecord(*row) for row in session.execute(query)]


def load_photo(session: Session, survey_id: str, number: int) -> PhotoRecord:
    photos = photos_between(session, survey_id, number, number)
    if not photos:
        raise NotFound(f"The survey has no photo {number}.")
    return photos[0]


def photos_between(session: Session, survey_id: str, first: int, last: int) -> list[PhotoRecord]:
    query = select_photos(survey_id, PhotoRow.number.between(first, last)).order_by(PhotoRow.number)
    return load_photos(session, query)


def each_photo(session: Session, survey_id: str, *conditions: ColumnElement[bool]) -> Iterator[PhotoRecord]:
    """In order, and in batches, so that memory stays small."""
    query, last = select_photos(survey_id, *conditions).order_by(PhotoRow.number).limit(READ_BATCH), 0
    while photos := load_photos(session, query.where(PhotoRow.number > last)):
        yield from photos
        last = photos[-1].number


def stream_photos(db: Database, job: Job, numbers: Sequence[int] | None = None) -> Iterator[PhotoRecord]:
    """All photos, or those numbered. A slow download holds neither memory nor a transaction."""
    numbers = range(1, totals_of(job).photos + 1) if numbers is None else numbers
    for start in range(0, len(numbers), READ_BATCH):
        batch = numbers[start : start + READ_BATCH]
        with db.read() as session:
            photos = load_photos(session, select_photos(job.id, PhotoRow.number.in_(batch)))
        if not photos:
            raise NotFound(f"Survey {job.id} was deleted while it was being read.")
        yield from sorted(photos, key=lambda photo: batch.index(photo.number))


def insert_photos(session: Session, survey_id: str, photos: Sequence[PhotoRecord]) -> None:
    for start in range(0, len(photos), BATCH):
        rows = [
            {name: getattr(photo, name) for name in _PHOTO_FIELDS} for photo in photos[start : start + BATCH]
        ]
        session.connection().execute(insert(PhotoRow).values(survey_id=survey_id), rows)


def update_photos(
    session: Session,
    survey_id: str,
    photos: Sequence[PhotoRecord],
    names: Sequence[str],
    found: Sequence[int] | None = None,
) -> None:
    """Store the named fields, and how many objects are counted in each photo."""
    rows = [{name: getattr(photo, name) for name in names} | {"photo": photo.number} for photo in photos]
    for row, count in zip(rows, found or (), strict=False):
        row["found"] = count
    if rows:
        statement = update(PhotoRow).filter_by(survey_id=survey_id, number=bindparam("photo"))
        session.connection().execute(statement, rows)

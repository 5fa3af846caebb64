"""Reading a survey's results. At the survey's own confidence, no page reads more than its own rows."""

from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Integer, case, cast, func, or_, select

from leafscout.detection.schemas import ModelId
from leafscout.infra.database import Database
from leafscout.infra.errors import NotFound
from leafscout.infra.keys import Principal
from leafscout.infra.paging import Page, Paging
from leafscout.jobs.schemas import job_fields
from leafscout.jobs.tables import Job
from leafscout.surveys import store
from leafscout.surveys.schemas import (
    Bounds,
    MapPoint,
    PhotoOrder,
    PlotVisit,
    Survey,
    SurveyMap,
    SurveyProgress,
)
from leafscout.surveys.tables import PhotoRow, PlotRow
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import EXCEEDED
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import ModelNotes, PhotoStatus, Plot, SurveyPhoto
from leafscout_core.surveys.views import photo_view, plot_view, ranked_plots

MAP_CELLS = 30  # along each side of the map


class PlotPage(Page[Plot]):
    confidence: float
    counts: dict[str, int] = Field(description="The whole survey's, at this confidence.")
    notes: ModelNotes


def survey_view(job: Job) -> Survey:
    spec, totals = store.spec_of(job), store.totals_of(job)
    reading, tally = spec.reading, totals.tally
    return Survey(
        **job_fields(job),
        name=spec.name,
        model=ModelId(name=spec.model, version=spec.version),
        confidence=reading.confidence,
        min_confidence=reading.min_confidence,
        action_thresholds=reading.action_thresholds,
        progress=SurveyProgress(total=totals.photos, done=tally.examined, failed=tally.failed),
        counts=dict(zip(reading.classes, tally.counts, strict=True)),
        truncated_photos=tally.truncated,
        plots=totals.plots,
        plots_exceeded=totals.plots_exceeded,
        notes=reading.notes,
    )


def get_photo(db: Database, job: Job, number: int) -> PhotoRecord:
    with db.read() as session:
        photos = store.photos_between(session, job.id, number, number)
    if not photos:
        raise NotFound(f"The survey has no photo {number}. GET /v1/surveys/{job.id}/photos lists them.")
    return photos[0]


def page_photos(
    db: Database,
    job: Job,
    reading: Reading,
    paging: Paging,
    *,
    plot: str | None,
    status: PhotoStatus | None,
    order: PhotoOrder,
) -> Page[SurveyPhoto]:
    totals = store.totals_of(job)
    done, failed = totals.tally.examined, totals.tally.failed
    total = {None: totals.photos, "done": done, "failed": failed, "pending": totals.photos - done - failed}[
        status
    ]
    conditions = [PhotoRow.status == status] if status else []
    ordering = (
        [PhotoRow.number.asc()] if order == "upload" else [PhotoRow.found.desc(), PhotoRow.number.desc()]
    )
    with db.read() as session:
        if plot is not None:
            conditions.append(PhotoRow.plot == plot)
            total = session.scalar(select(func.count()).where(PhotoRow.survey_id == job.id, *conditions)) or 0
        query = store.select_photos(job.id, *conditions).order_by(*ordering)
        photos = store.load_photos(session, query.limit(paging.limit).offset(paging.offset))
    items = [photo_view(photo, reading) for photo in photos]
    return Page(items=items, total=total, limit=paging.limit, offset=paging.offset)


def page_plots(db: Database, job: Job, reading: Reading, paging: Paging) -> PlotPage:
    totals = store.totals_of(job)
    counts = totals.tally.counts
    if reading.confidence == store.spec_of(job).reading.confidence or not totals.plots:
        query = select(PlotRow.record).filter_by(survey_id=job.id).order_by(PlotRow.urgency, PlotRow.position)
        with db.read() as session:
            records = session.scalars(query.limit(paging.limit).offset(paging.offset))
            plots = list(map(store.PLOT_RECORD.validate_python, records))
    else:
        plots = ranked_plots(store.stream_photos(db, job), reading)
        counts = list(map(sum, zip(*(plot.tally.counts for plot in plots), strict=True)))
        plots = plots[paging.offset : paging.offset + paging.limit]
    return PlotPage(
        items=[plot_view(plot, reading) for plot in plots],
        total=totals.plots,
        limit=paging.limit,
        offset=paging.offset,
        confidence=reading.confidence,
        counts=dict(zip(reading.classes, counts, strict=True)),
        notes=reading.notes,
    )


def page_history(
    db: Database, principal: Principal, plot: str, model: str | None, paging: Paging
) -> Page[PlotVisit]:
    query = select(Job, PlotRow.record).join(PlotRow, PlotRow.survey_id == Job.id).where(PlotRow.name == plot)
    if model:
        query = query.where(Job.spec["model"].as_string() == model)
    if not principal.may("admin"):
        query = query.where(Job.owner == principal.id)
    with db.read() as session:
        total = session.scalar(select(func.count()).select_from(query.subquery())) or 0
        query = query.order_by(Job.created_at.desc(), Job.id).limit(paging.limit).offset(paging.offset)
        visits = [_visit(job, record) for job, record in session.execute(query)]
    return Page(items=visits, total=total, limit=paging.limit, offset=paging.offset)


def _visit(job: Job, record: dict[str, Any]) -> PlotVisit:
    spec = store.spec_of(job)
    return PlotVisit(
        **dict(plot_view(store.PLOT_RECORD.validate_python(record), spec.reading)),
        survey_id=job.id,
        survey_name=spec.name,
        created_at=job.created_at,
        model=ModelId(name=spec.model, version=spec.version),
        action_thresholds=spec.reading.action_thresholds,
    )


def map_points(db: Database, job: Job, bbox: Bounds | None) -> SurveyMap:
    """Photos are merged on a grid over their extent, so the answer is small however many there are."""
    latitude, longitude = PhotoRow.latitude, PhotoRow.longitude
    located = [PhotoRow.survey_id == job.id, latitude.is_not(None), *(_inside(bbox) if bbox else ())]
    extent = select(func.min(longitude), func.min(latitude), func.max(longitude), func.max(latitude))
    with db.read() as session:
        west, south, east, north = session.execute(extent.where(*located)).one()
        if west is None or south is None or east is None or north is None:
            return SurveyMap(photos=0, bounds=None, points=[])
        cell = max(east - west, north - south, 1e-6) / MAP_CELLS
        query = (
            select(
                func.avg(latitude).label("latitude"),
                func.avg(longitude).label("longitude"),
                func.count().label("photos"),
                _count_of(PhotoRow.status == "failed").label("failed"),
                _count_of(PhotoRow.found > 0).label("affected"),
                (_count_of(PhotoRow.plot.in_(_exceeded_plots(job))) > 0).label("exceeded"),
                func.min(PhotoRow.number).label("photo_id"),
                case((func.min(PhotoRow.plot) == func.max(PhotoRow.plot), func.min(PhotoRow.plot))).label(
                    "plot"
                ),
            )
            .where(*located)
            .group_by(cast((latitude - south) / cell, Integer), cast((longitude - west) / cell, Integer))
        )
        points = [MapPoint(**row) for row in session.execute(query).mappings()]
    photos = sum(point.photos for point in points)
    return SurveyMap(photos=photos, bounds=(west, south, east, north), points=points)


def _exceeded_plots(job: Job) -> Any:
    return select(PlotRow.name).filter_by(survey_id=job.id, urgency=EXCEEDED)


def _count_of(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count().filter(condition)


def _inside(bbox: Bounds) -> tuple[ColumnElement[bool], ...]:
    west, south, east, north = bbox
    longitude = PhotoRow.longitude
    # A box that crosses the date line has its west side east of its east side.
    across = longitude.between(west, east) if west <= east else or_(longitude >= west, longitude <= east)
    return PhotoRow.latitude.between(south, north), across

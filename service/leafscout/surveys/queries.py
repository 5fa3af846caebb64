"""Reading a survey's results. At the survey's own confidence, no page reads more than its own rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pydantic import Field
from sqlalchemy import ColumnElement, func, select
from sqlalchemy.orm import Session

from leafscout.detection.schemas import ModelId
from leafscout.infra.database import Database
from leafscout.infra.paging import Page, Paging
from leafscout.jobs.schemas import ENDED, job_fields
from leafscout.jobs.tables import Job
from leafscout.surveys import siting, store
from leafscout.surveys.counting import PLOT_RECORD, check_of
from leafscout.surveys.maps import inside
from leafscout.surveys.schemas import Bounds, PhotoOrder, Survey, SurveyProgress, SurveyUpload
from leafscout.surveys.tables import PhotoRow, PlotRow
from leafscout_core.surveys.plots import BY_URGENCY
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import ModelNotes, PhotoStatus, Plot
from leafscout_core.surveys.views import photo_view, plot_view, ranked_plots

_FLUSH_BYTES = 2**18


class PlotPage(Page[Plot]):
    confidence: float
    counts: dict[str, int] = Field(description="The whole survey's, at this confidence.")
    notes: ModelNotes


def survey_view(job: Job) -> Survey:
    spec, totals = store.spec_of(job), store.totals_of(job)
    reading, tally, check = spec.reading, totals.tally, check_of(spec, totals)
    has_ended = job.status in ENDED
    return Survey(
        **job_fields(job),
        name=spec.name,
        site=siting.site_id_of(job),
        surveyed_on=store.surveyed_on(job),
        model=ModelId(name=spec.model, version=spec.version),
        confidence=reading.confidence,
        min_confidence=reading.min_confidence,
        action_thresholds=reading.action_thresholds,
        progress=SurveyProgress(total=totals.photos, done=tally.examined, failed=tally.failed),
        upload=SurveyUpload(
            files=totals.files,
            expected_files=spec.expected_files,
            sheet_missing=spec.expects_sheet and not spec.has_sheet,
        ),
        incomplete=reading.upload_is_partial or (has_ended and totals.pending > 0),
        resumable=has_ended and job.status != "succeeded" and totals.photos > 0,
        counts=dict(zip(reading.classes, tally.counts, strict=True)),
        truncated_photos=tally.truncated,
        reviewed_photos=tally.reviewed,
        plots=totals.plots,
        plots_exceeded=totals.plot_statuses.get("exceeded", 0),
        plot_statuses={status: totals.plot_statuses.get(status, 0) for status in BY_URGENCY},
        check=check if has_ended else check.model_copy(update={"proposed": []}),
        labels=list(reading.classes),
        species_labels=reading.species_labels,
        names_species=reading.names_species,
        rerun_of=totals.rerun_of,
        replaced_by=totals.replaced_by,
        teaching=totals.teaching,
        notices=spec.notices,
        notes=reading.notes,
    )


@dataclass(frozen=True)
class PhotoChoice:
    plot: str | None
    status: PhotoStatus | None
    reviewed: bool | None
    bbox: Bounds | None
    order: PhotoOrder

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.plot is not None:
            yield PhotoRow.plot == self.plot
        if self.status:
            yield PhotoRow.status == self.status
        if self.reviewed is not None:
            yield PhotoRow.review.is_not(None) if self.reviewed else PhotoRow.review.is_(None)
        if self.bbox:
            yield inside(self.bbox)


def stream_photo_page(
    db: Database, job: Job, reading: Reading, paging: Paging, choice: PhotoChoice, *, with_boxes: bool
) -> Iterator[bytes]:
    """The JSON of a `Page[SurveyPhoto]`, made as it is read: its photos may hold millions of boxes."""
    with db.read() as session:
        total, numbers = _choose_photos(session, job, reading, paging, choice)

    def pieces() -> Iterator[bytes]:
        held = bytearray(b'{"items":[')
        for position, photo in enumerate(store.stream_photos(db, job, numbers)):
            held += b"," if position else b""
            held += photo_view(photo, reading, with_boxes=with_boxes).model_dump_json().encode()
            if len(held) >= _FLUSH_BYTES:
                yield bytes(held)
                held.clear()
        yield bytes(held) + f'],"total":{total},"limit":{paging.limit},"offset":{paging.offset}}}'.encode()

    return pieces()


def _choose_photos(
    session: Session, job: Job, reading: Reading, paging: Paging, choice: PhotoChoice
) -> tuple[int, Sequence[int]]:
    conditions = list(choice.conditions())
    if choice.order == "findings" and reading.confidence != store.spec_of(job).reading.confidence:
        photos = store.each_photo(session, job.id, *conditions)
        ranked = sorted(((len(photo.counted(reading) or ()), photo.number) for photo in photos), reverse=True)
        return len(ranked), [number for _, number in ranked[paging.offset : paging.offset + paging.limit]]
    chosen = [PhotoRow.survey_id == job.id, *conditions]
    total = session.scalar(select(func.count()).where(*chosen)) if conditions else store.totals_of(job).photos
    query = select(PhotoRow.number).where(*chosen).limit(paging.limit).offset(paging.offset)
    if choice.order == "findings":
        return total or 0, session.scalars(
            query.order_by(PhotoRow.found.desc(), PhotoRow.number.desc())
        ).all()
    return total or 0, session.scalars(query.order_by(PhotoRow.number)).all()


def page_plots(db: Database, job: Job, reading: Reading, paging: Paging) -> PlotPage:
    totals = store.totals_of(job)
    counts = totals.tally.counts
    if reading.confidence == store.spec_of(job).reading.confidence or not totals.plots:
        query = select(PlotRow.record).filter_by(survey_id=job.id).order_by(PlotRow.urgency, PlotRow.position)
        with db.read() as session:
            records = session.scalars(query.limit(paging.limit).offset(paging.offset))
            plots = list(map(PLOT_RECORD.validate_python, records))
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

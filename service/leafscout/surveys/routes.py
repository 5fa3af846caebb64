"""The survey routes."""

import re
import unicodedata
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any
from urllib.parse import quote

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.responses import StreamingResponse

from leafscout.http.deps import DatabaseDep, PagingDep, StorageDep, SurveyKey, wired
from leafscout.http.uploads import Form, FormDep, OptionalFormDep, multipart_body
from leafscout.infra.errors import Conflict
from leafscout.infra.paging import Page
from leafscout.infra.periodic import Periodic
from leafscout.jobs.routes import IdempotencyKey, JobId, JobsDep, add_job_routes
from leafscout.surveys import corrections, counting, history, maps, operations, queries, retention, store
from leafscout.surveys.deps import BoundsDep, PhotoId, ReadingDep, SurveyDep
from leafscout.surveys.queries import PlotPage, survey_view
from leafscout.surveys.report import heading_of
from leafscout.surveys.schemas import (
    NewSurvey,
    PhotoOrder,
    PlotVisit,
    StartOptions,
    Survey,
    SurveyChange,
    SurveyMap,
)
from leafscout.surveys.tables import KIND
from leafscout_core.errors import InputError
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.pictures import picture
from leafscout_core.surveys.results import EXPORT_FILES, ExportFormat, PhotoStatus, PictureFormat, SurveyPhoto
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import read_sheet
from leafscout_core.surveys.views import photo_view
from leafscout_core.text import clean_text

PICTURES_AT_ONCE = 2  # a gallery must not take all the memory, nor the cores that detection needs


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.picture_limiter = CapacityLimiter(PICTURES_AT_ONCE)
    await to_thread.run_sync(counting.recount_stored, app.state.jobs)
    sweep = partial(retention.delete_expired, app.state.jobs, app.state.settings.survey_retention_days)
    with Periodic("Deleting old surveys", retention.SWEEP_SECONDS, sweep):
        yield


SurveysDep = Annotated[operations.Surveys, wired("surveys")]
survey_router = APIRouter(prefix="/v1/surveys")


def _files(form: Form, *fields: str) -> operations.Files:
    if unknown := set(form.file_fields) - set(fields):
        raise InputError(f"The form has a file in {min(unknown)!r}. This route takes {' and '.join(fields)}.")
    return [(upload.name, upload.path) for upload in form.files("files")]


def _sheet_data(form: Form) -> bytes | None:
    upload = form.optional_file("sheet")
    return read_sheet_file(upload.path) if upload else None


def _download(*media_types: str) -> dict[int | str, dict[str, Any]]:
    binary = {"type": "string", "format": "binary"}
    content = {
        name: {"schema": {"type": "object"} if name.endswith("json") else binary} for name in media_types
    }
    return {200: {"content": content}}


@survey_router.post(
    "",
    status_code=202,
    openapi_extra=multipart_body(NewSurvey, files={"files": "repeated", "sheet": "optional"}),
)
def create_survey(
    principal: SurveyKey, surveys: SurveysDep, form: FormDep, response: Response, key: IdempotencyKey = None
) -> Survey:
    """Upload photos or zips. A photo's plot is the folder in its name, unless `sheet` says otherwise."""
    job = surveys.create(
        principal,
        form.parse(NewSurvey),
        _files(form, "files", "sheet"),
        _sheet_data(form),
        idempotency_key=key,
        fingerprint=form.digest,
    )
    response.headers["Location"] = f"/v1/surveys/{job.id}"
    return survey_view(job)


add_job_routes(survey_router, KIND, scope="survey", view=survey_view, model=Survey)


@survey_router.patch("/{id}")
def correct_survey(principal: SurveyKey, jobs: JobsDep, job: SurveyDep, change: SurveyChange) -> Survey:
    """Correct its name, date or thresholds, or move it into a site. No photo is examined again."""
    return survey_view(corrections.correct(jobs, principal, job.id, change))


@survey_router.post("/{id}/photos", openapi_extra=multipart_body(files={"files": "repeated"}))
def add_survey_photos(
    principal: SurveyKey, surveys: SurveysDep, job: SurveyDep, form: FormDep, key: IdempotencyKey = None
) -> Survey:
    """Add a part to an open survey. Give each part its own `Idempotency-Key`, so that it can be retried."""
    files = _files(form, "files")
    return survey_view(
        surveys.add_photos(principal, job.id, files, idempotency_key=key, fingerprint=form.digest)
    )


_START_BODY = multipart_body(StartOptions, files={"sheet": "optional"})
_START_BODY["requestBody"]["required"] = False


@survey_router.post("/{id}/start", status_code=202, openapi_extra=_START_BODY)
def start_survey(
    principal: SurveyKey,
    surveys: SurveysDep,
    job: SurveyDep,
    form: OptionalFormDep,
) -> Survey:
    """Start an open survey. If its sheet does not fit its photos it stays open: send a corrected `sheet`."""
    sheet, options = None, form.parse(StartOptions) if form else StartOptions()
    if form:
        _files(form, "sheet")
        if (data := _sheet_data(form)) is not None:
            sheet = read_sheet(data, options.sheet_encoding)
    return survey_view(surveys.start(principal, job.id, sheet, options))


@survey_router.post("/{id}/discard", status_code=204)
def discard_survey(principal: SurveyKey, surveys: SurveysDep, id: JobId) -> None:
    """Delete a survey that is still open. Any other is refused with 409, and keeps its results."""
    surveys.discard(principal, id)


@survey_router.get("/{id}/photos", response_model=Page[SurveyPhoto])
def list_survey_photos(
    job: SurveyDep,
    db: DatabaseDep,
    reading: ReadingDep,
    paging: PagingDep,
    bbox: BoundsDep,
    plot: Annotated[str | None, Query(description="Only this plot's photos.")] = None,
    status: PhotoStatus | None = None,
    reviewed: bool | None = None,
    order: Annotated[PhotoOrder, Query(description="`findings`: most objects first.")] = "upload",
    detections: Annotated[bool, Query(description="False leaves the boxes out.")] = True,
) -> StreamingResponse:
    """Each photo's result, as far as the survey has come."""
    choice = queries.PhotoChoice(plot and clean_text(plot), status, reviewed, bbox, order)
    page = queries.stream_photo_page(db, job, reading, paging, choice, with_boxes=detections)
    return StreamingResponse(page, media_type="application/json")


@survey_router.get("/{id}/photos/{photo_id}")
def get_survey_photo(job: SurveyDep, db: DatabaseDep, reading: ReadingDep, photo_id: PhotoId) -> SurveyPhoto:
    """One photo's result."""
    with db.read() as session:
        return photo_view(store.load_photo(session, job.id, photo_id), reading)


@survey_router.get(
    "/{id}/photos/{photo_id}/picture", response_class=Response, responses=_download("image/jpeg")
)
async def get_survey_picture(
    job: SurveyDep,
    db: DatabaseDep,
    storage: StorageDep,
    reading: ReadingDep,
    request: Request,
    photo_id: PhotoId,
    format: Annotated[PictureFormat, Query(description="`plain` and `full` have no boxes.")] = "annotated",
) -> Response:
    """The photo as an upright JPEG without GPS."""

    def render() -> Response:
        with db.read() as session:
            photo = store.load_photo(session, job.id, photo_id)
        if photo.error:
            raise Conflict(f"There is no picture to show: {photo.error}")
        # A review changes the boxes, so a browser must ask whether its copy still holds.
        tag = f'"{photo.status}-{photo.revision if format in ("thumbnail", "annotated") else 0}"'
        headers = {"Cache-Control": "private, no-cache", "ETag": tag, "Vary": "Authorization"}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        jpeg = picture(storage.read(photo.source), photo, reading, format)
        return Response(jpeg, headers=headers, media_type="image/jpeg")

    return await to_thread.run_sync(render, limiter=request.app.state.picture_limiter)


@survey_router.get("/{id}/plots")
def list_survey_plots(job: SurveyDep, db: DatabaseDep, reading: ReadingDep, paging: PagingDep) -> PlotPage:
    """The most urgent status first, and then by name."""
    return queries.page_plots(db, job, reading, paging)


@survey_router.get("/{id}/map")
def get_survey_map(job: SurveyDep, db: DatabaseDep, bbox: BoundsDep) -> SurveyMap:
    """Where the photos were taken. Near ones are merged: ask again with a smaller `bbox` to part them."""
    return maps.map_points(db, job, bbox)


@survey_router.get(
    "/{id}/export",
    response_class=StreamingResponse,
    responses=_download(*(media_type for media_type, _ in EXPORT_FILES.values())),
)
def export_survey(
    job: SurveyDep, db: DatabaseDep, storage: StorageDep, reading: ReadingDep, format: ExportFormat = "csv"
) -> StreamingResponse:
    """The results so far as a file. `coco`, `voc`, `yolo` and `annotated` are zips with the photos."""
    spec = store.spec_of(job)
    check = counting.check_of(spec, store.totals_of(job))
    results = Results(
        reading, check, partial(store.stream_photos, db, job), storage.read, heading_of(db, job)
    )
    media_type, ending = EXPORT_FILES[format]
    name = "-".join([*(re.findall(r"[^\W_]+", clean_text(spec.name)) or ["survey", job.id]), ending])
    return StreamingResponse(
        export(results, format), headers={"Content-Disposition": _attachment(name)}, media_type=media_type
    )


def _attachment(name: str) -> str:
    """Browsers read `filename*`, and curl the plain name."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lstrip("-")
    return f'attachment; filename="{plain}"' + ("" if name == plain else f"; filename*=UTF-8''{quote(name)}")


router = APIRouter(tags=["surveys"], lifespan=_lifespan)
router.include_router(survey_router)


@router.get("/v1/plots/history")
def list_plot_history(
    principal: SurveyKey,
    db: DatabaseDep,
    paging: PagingDep,
    plot: Annotated[str, Query(examples=["greenhouse 3/bed 1"])],
    model: Annotated[str | None, Query(description="Only surveys by a version of this model.")] = None,
    site: Annotated[
        str | None, Query(description="Only this site's surveys, by any of the plot's names.")
    ] = None,
) -> Page[PlotVisit]:
    """One plot in each survey that has it, the latest visit first."""
    return history.page_history(db, principal, clean_text(plot), model, site, paging)

"""The survey routes."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends, FastAPI, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from leafscout.http.deps import DatabaseDep, PagingDep, StorageDep, SurveyKey, wired
from leafscout.http.uploads import Form, FormDep, OptionalFormDep, multipart_body
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.paging import Page
from leafscout.infra.periodic import Periodic
from leafscout.jobs.routes import IdempotencyKey, JobId, JobsDep, add_job_routes
from leafscout.jobs.tables import Job
from leafscout.surveys import operations, queries, retention, store
from leafscout.surveys.queries import PlotPage, survey_view
from leafscout.surveys.schemas import NewSurvey, PhotoOrder, PlotVisit, SheetOptions, Survey, SurveyMap
from leafscout.surveys.tables import KIND
from leafscout_core.errors import InputError
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.pictures import picture
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import EXPORT_FILES, ExportFormat, PhotoStatus, PictureFormat, SurveyPhoto
from leafscout_core.surveys.sheet_files import read_sheet_file
from leafscout_core.surveys.sheets import read_sheet
from leafscout_core.surveys.views import photo_view
from leafscout_core.text import clean_text

PICTURES_AT_ONCE = 2  # a gallery must not take all the memory, nor the cores that detection needs
_COORDINATE = r"-?[0-9]{1,9}(\.[0-9]{1,30})?(e-[0-9]{1,3})?"


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.picture_limiter = CapacityLimiter(PICTURES_AT_ONCE)
    sweep = partial(retention.delete_expired, app.state.jobs, app.state.settings.survey_retention_days)
    with Periodic("Deleting old surveys", retention.SWEEP_SECONDS, sweep):
        yield


def _survey(principal: SurveyKey, jobs: JobsDep, id: JobId) -> Job:
    return jobs.get(KIND, id, principal)


SurveyDep = Annotated[Job, Depends(_survey)]


async def _reading(
    job: SurveyDep,
    confidence: Annotated[
        float | None, Query(ge=0.001, le=1, description="Unset: the survey's own threshold.")
    ] = None,
) -> Reading:
    return store.spec_of(job).reading.at(confidence)


ReadingDep = Annotated[Reading, Depends(_reading)]
PhotoId = Annotated[int, Path(ge=1, le=10**9)]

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


@survey_router.post("/{id}/photos", openapi_extra=multipart_body(files={"files": "repeated"}))
def add_survey_photos(
    principal: SurveyKey, surveys: SurveysDep, job: SurveyDep, form: FormDep, key: IdempotencyKey = None
) -> Survey:
    """Add a part to an open survey. Give each part its own `Idempotency-Key`, so that it can be retried."""
    files = _files(form, "files")
    return survey_view(
        surveys.add_photos(principal, job.id, files, idempotency_key=key, fingerprint=form.digest)
    )


_START_BODY = multipart_body(SheetOptions, files={"sheet": "optional"})
_START_BODY["requestBody"]["required"] = False


@survey_router.post("/{id}/start", status_code=202, openapi_extra=_START_BODY)
def start_survey(
    principal: SurveyKey,
    surveys: SurveysDep,
    job: SurveyDep,
    form: OptionalFormDep,
) -> Survey:
    """Start an open survey. If its sheet does not fit its photos it stays open: send a corrected `sheet`."""
    sheet = None
    if form:
        _files(form, "sheet")
        encoding = form.parse(SheetOptions).sheet_encoding
        if (data := _sheet_data(form)) is not None:
            sheet = read_sheet(data, encoding)
    return survey_view(surveys.start(principal, job.id, sheet))


@survey_router.get("/{id}/photos")
def list_survey_photos(
    job: SurveyDep,
    db: DatabaseDep,
    reading: ReadingDep,
    paging: PagingDep,
    plot: Annotated[str | None, Query(description="Only this plot's photos.")] = None,
    status: PhotoStatus | None = None,
    order: Annotated[
        PhotoOrder, Query(description="`findings`: most detections first, at the survey's own threshold.")
    ] = "upload",
) -> Page[SurveyPhoto]:
    """Each photo's result, as far as the survey has come."""
    plot = plot and clean_text(plot)
    return queries.page_photos(db, job, reading, paging, plot=plot, status=status, order=order)


@survey_router.get("/{id}/photos/{photo_id}")
def get_survey_photo(job: SurveyDep, db: DatabaseDep, reading: ReadingDep, photo_id: PhotoId) -> SurveyPhoto:
    """One photo's result."""
    return photo_view(queries.get_photo(db, job, photo_id), reading)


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
    format: Annotated[PictureFormat, Query(description="`plain` has no boxes.")] = "annotated",
) -> Response:
    """The photo as an upright JPEG without GPS."""

    def render() -> Response:
        photo = queries.get_photo(db, job, photo_id)
        if photo.error:
            raise Conflict(f"There is no picture to show: {photo.error}")
        try:
            data = storage.read(photo.source)
        except FileNotFoundError:
            raise NotFound(f"{photo.file} is no longer in storage.") from None
        caching = "private, max-age=3600" if photo.status == "done" else "no-store"
        headers = {"Cache-Control": caching, "Vary": "Authorization"}
        return Response(picture(data, photo, reading, format), headers=headers, media_type="image/jpeg")

    return await to_thread.run_sync(render, limiter=request.app.state.picture_limiter)


@survey_router.get("/{id}/plots")
def list_survey_plots(job: SurveyDep, db: DatabaseDep, reading: ReadingDep, paging: PagingDep) -> PlotPage:
    """Plots above an action threshold come first, then those with no data, then the rest."""
    return queries.page_plots(db, job, reading, paging)


@survey_router.get("/{id}/map")
def get_survey_map(
    job: SurveyDep,
    db: DatabaseDep,
    bbox: Annotated[
        str | None,
        Query(
            pattern=f"^{_COORDINATE}(,{_COORDINATE}){{3}}$",
            description="Only photos within west,south,east,north.",
            examples=["11.8,43.4,11.9,43.5"],
        ),
    ] = None,
) -> SurveyMap:
    """Where the photos were taken. Near ones are merged: ask again with a smaller `bbox` to part them."""
    if bbox is None:
        return queries.map_points(db, job, None)
    west, south, east, north = map(float, bbox.split(","))
    return queries.map_points(db, job, (west, south, east, north))


@survey_router.get(
    "/{id}/export",
    response_class=StreamingResponse,
    responses=_download(*(media_type for media_type, _ in EXPORT_FILES.values())),
)
def export_survey(
    job: SurveyDep, db: DatabaseDep, storage: StorageDep, reading: ReadingDep, format: ExportFormat = "csv"
) -> StreamingResponse:
    """The results so far as a file. `coco`, `voc`, `yolo` and `annotated` are zips with the photos."""
    results = Results(reading, partial(store.stream_photos, db, job), storage.read)
    media_type, ending = EXPORT_FILES[format]
    name = "-".join(re.findall(r"[A-Za-z0-9]+", store.spec_of(job).name)) or f"survey-{job.id}"
    headers = {"Content-Disposition": f'attachment; filename="{name}-{ending}"'}
    return StreamingResponse(export(results, format), headers=headers, media_type=media_type)


router = APIRouter(tags=["surveys"], lifespan=_lifespan)
router.include_router(survey_router)


@router.get("/v1/plots/history")
def list_plot_history(
    principal: SurveyKey,
    db: DatabaseDep,
    paging: PagingDep,
    plot: Annotated[str, Query(examples=["greenhouse 3/bed 1"])],
    model: Annotated[str | None, Query(description="Only surveys by a version of this model.")] = None,
) -> Page[PlotVisit]:
    """One plot in each survey that has it, newest first."""
    return queries.page_history(db, principal, clean_text(plot), model, paging)

"""The dataset routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from leafscout.datasets import operations
from leafscout.datasets.schemas import DatasetDetail, DatasetListing, NewDataset
from leafscout.datasets.tables import KIND, report_key, short_report_key
from leafscout.http.deps import AdminKey, StorageDep, wired
from leafscout.http.uploads import FormDep, multipart_body
from leafscout.infra.errors import NotFound
from leafscout.infra.storage import Storage
from leafscout.jobs.routes import IdempotencyKey, JobId, JobsDep, add_job_routes
from leafscout.jobs.schemas import job_fields
from leafscout.jobs.tables import Job
from leafscout_core.datasets.dataset import Format
from leafscout_core.datasets.formats.write import require_label_files
from leafscout_core.datasets.report import DatasetReport
from leafscout_core.paths import stem_of
from leafscout_core.text import storable

router = APIRouter(prefix="/v1/datasets", tags=["datasets"])


def _fields(job: Job) -> dict[str, Any]:
    progress = job.progress if job.status == "running" and job.progress else None
    return job_fields(job) | {
        "name": job.spec["name"],
        "size_bytes": job.spec["size_bytes"],
        "progress": progress,
    }


def _listing(job: Job) -> DatasetListing:
    return DatasetListing.model_validate(_fields(job) | {"report": job.result or None})


def _detail(storage: Storage, job: Job) -> DatasetDetail:
    if job.status != "succeeded":
        return DatasetDetail(**_fields(job), report=None)
    try:
        report = DatasetReport.model_validate_json(storage.read(short_report_key(job.id)))
    except FileNotFoundError:
        raise NotFound(
            f"The files of the dataset {job.id} are no longer in storage. Upload it again."
        ) from None
    return DatasetDetail(**_fields(job), report=report)


def _checked(principal: AdminKey, jobs: JobsDep, id: JobId) -> Job:
    job = jobs.get(KIND, id, principal)
    operations.require_checked(job)
    return job


DatasetsDep = Annotated[operations.Datasets, wired("datasets")]
CheckedDep = Annotated[Job, Depends(_checked)]


@router.post("", status_code=202, openapi_extra=multipart_body(NewDataset, files={"file": "required"}))
def create_dataset(
    principal: AdminKey,
    datasets: DatasetsDep,
    storage: StorageDep,
    form: FormDep,
    response: Response,
    key: IdempotencyKey = None,
) -> DatasetDetail:
    """Upload a zip of photos with VOC, YOLO or COCO labels, or a folder for each species. A job checks it."""
    fields, upload = form.parse(NewDataset), form.file("file")
    job = datasets.create(
        principal,
        upload.path,
        name=(fields.name or "").strip() or storable(stem_of(upload.name)[:200]) or "dataset",
        seed=fields.seed,
        zip_encoding=fields.zip_encoding,
        idempotency_key=key,
        fingerprint=form.digest,
    )
    response.headers["Location"] = f"/v1/datasets/{job.id}"
    return _detail(storage, job)


add_job_routes(
    router,
    KIND,
    scope="admin",
    view=_listing,
    model=DatasetListing,
    detail=(_detail, DatasetDetail),
)


@router.get("/{id}/report", response_model=DatasetReport)
def get_dataset_report(job: CheckedDep, storage: StorageDep) -> StreamingResponse:
    """The check's report with every problem, however many."""
    return StreamingResponse(storage.stream(report_key(job.id)), media_type="application/json")


@router.get(
    "/{id}/export",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}},
)
def export_dataset(job: CheckedDep, datasets: DatasetsDep, format: Format = "coco") -> StreamingResponse:
    """The photos and labels as a zip, with the check's corrections and splits."""
    require_label_files(job.result["format"])
    return StreamingResponse(
        datasets.export(job.id, format),
        headers={"Content-Disposition": f'attachment; filename="dataset-{job.id}-{format}.zip"'},
        media_type="application/zip",
    )

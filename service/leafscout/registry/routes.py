"""List, upload, download, promote and delete models."""

import pathlib
from functools import partial
from typing import TYPE_CHECKING, Annotated, Protocol

from fastapi import APIRouter, Path, Response
from fastapi.responses import StreamingResponse

from leafscout.http.deps import AdminKey, DatabaseDep, DetectKey, PagingDep, StorageDep, wired
from leafscout.http.uploads import FormDep, multipart_body
from leafscout.infra.database import Database
from leafscout.infra.errors import NotFound
from leafscout.infra.paging import Page
from leafscout.registry.catalog import Catalog
from leafscout.registry.files import archive_key, missing_files
from leafscout.registry.operations import Registry
from leafscout.registry.schemas import ModelDetail, ModelSummary, OnnxImport, Promotion
from leafscout.registry.upkeep import keep_models_current
from leafscout.registry.versions import check_name
from leafscout.registry.views import describe_model, page_of_models
from leafscout_core.errors import InputError
from leafscout_core.model_files import is_onnx

if TYPE_CHECKING:
    from leafscout_core.datasets.dataset import Dataset


class StoredDatasets(Protocol):
    def fetch_usable(self, dataset_id: str, folder: pathlib.Path) -> "Dataset": ...


router = APIRouter(prefix="/v1/models", tags=["Models"], lifespan=keep_models_current)

DatasetsDep = Annotated[StoredDatasets, wired("datasets")]
RegistryDep = Annotated[Registry, wired("registry")]
CatalogDep = Annotated[Catalog, wired("catalog")]
Name = Annotated[str, Path(description="A model's name.", examples=["pests"])]
Reference = Annotated[
    str, Path(description="A name, for its promoted version, or `name:3`.", examples=["pests", "leaves:1"])
]


def _described(db: Database, catalog: Catalog, reference: str) -> ModelDetail:
    with db.read() as session:
        return describe_model(session, reference, catalog.runs_on)


@router.get("")
def list_models(_: DetectKey, db: DatabaseDep, paging: PagingDep) -> Page[ModelSummary]:
    """Every model, by name."""
    with db.read() as session:
        return page_of_models(session, paging)


@router.get("/{ref}")
def get_model(_: DetectKey, db: DatabaseDep, catalog: CatalogDep, ref: Reference) -> ModelDetail:
    """A version's classes, scores and model card, and the name's other versions."""
    return _described(db, catalog, ref)


@router.get(
    "/{ref}/download",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}},
)
def download_model(_: AdminKey, registry: RegistryDep, storage: StorageDep, ref: Reference) -> Response:
    """The version as a zip, which another Leafscout takes as an upload."""
    version = registry.resolve(ref)
    try:
        chunks = storage.stream(archive_key(version.id))
    except FileNotFoundError as error:
        raise NotFound(str(missing_files(version))) from error
    headers = {
        "Content-Disposition": f'attachment; filename="{version.name}-{version.version}.zip"',
        "Content-Length": str(version.size_bytes),
    }
    return StreamingResponse(chunks, headers=headers, media_type="application/zip")


@router.post(
    "/{name}/versions", status_code=201, openapi_extra=multipart_body(OnnxImport, files={"file": "required"})
)
def upload_model(
    _: AdminKey, db: DatabaseDep, catalog: CatalogDep, datasets: DatasetsDep, name: Name, form: FormDep
) -> ModelDetail:
    """Add a model's zip or an ONNX detector as the name's next version, if it runs. It is not promoted."""
    file, given = form.file("file"), form.parse(OnnxImport)
    if is_onnx(file.path, file.name):
        fetch = partial(datasets.fetch_usable, given.dataset) if given.dataset else None
        version = catalog.import_onnx(name, file.path, given.classes, given.image_size, fetch)
    elif given.model_fields_set:
        raise InputError(f"`{min(given.model_fields_set)}` is only for an ONNX file. Leave it out.")
    else:
        version = catalog.upload(name, file.path)
    return _described(db, catalog, version.reference)


@router.post("/{name}/promote")
def promote_model(
    _: AdminKey, db: DatabaseDep, registry: RegistryDep, catalog: CatalogDep, name: Name, promotion: Promotion
) -> ModelDetail:
    """Load and warm a version, then let it answer for the bare name. An older version will do too."""
    version = registry.resolve(f"{check_name(name)}:{promotion.version}")
    catalog.promote(version)
    return _described(db, catalog, version.reference)


@router.post("/{name}/rollback")
def roll_back_model(_: AdminKey, db: DatabaseDep, catalog: CatalogDep, name: Name) -> ModelDetail:
    """Promote the version that was promoted before. Each call goes one step further back."""
    return _described(db, catalog, catalog.roll_back(name).reference)


@router.post("/{name}/demote")
def demote_model(_: AdminKey, db: DatabaseDep, catalog: CatalogDep, name: Name) -> ModelDetail:
    """Leave the name with no promoted version, so that its last one can be deleted."""
    catalog.demote(name)
    return _described(db, catalog, name)


@router.delete("/{ref}", status_code=204)
def delete_model(_: AdminKey, catalog: CatalogDep, ref: Reference) -> None:
    """Delete a version. Refused while it is promoted, or in use by a job that has not ended."""
    catalog.delete(ref)

"""List, upload, download, promote and delete models."""

from typing import Annotated

from fastapi import APIRouter, Path, Response
from fastapi.responses import StreamingResponse

from leafscout.platform.deps import AdminKey, DetectKey, ServicesDep
from leafscout.platform.errors import NotFound
from leafscout.platform.paging import Page, PagingDep
from leafscout.platform.uploads import FormDep, multipart_body
from leafscout.registry.files import archive_key, missing_files
from leafscout.registry.schemas import ModelDetail, ModelSummary, Promotion
from leafscout.registry.upkeep import keep_models_current
from leafscout.registry.versions import check_name
from leafscout.registry.views import describe_model, page_of_models
from leafscout.services import Services

router = APIRouter(prefix="/v1/models", tags=["Models"], lifespan=keep_models_current)

Name = Annotated[str, Path(description="A model's name.", examples=["pests"])]
Reference = Annotated[
    str, Path(description="A name, for its promoted version, or `name:3`.", examples=["pests", "leaves:1"])
]


def _described(services: Services, reference: str) -> ModelDetail:
    with services.db.read() as session:
        return describe_model(session, reference)


@router.get("")
def list_models(_: DetectKey, services: ServicesDep, paging: PagingDep) -> Page[ModelSummary]:
    """Every model, by name."""
    with services.db.read() as session:
        return page_of_models(session, paging)


@router.get("/{ref}")
def get_model(_: DetectKey, services: ServicesDep, ref: Reference) -> ModelDetail:
    """A version's classes, scores and model card, and the name's other versions."""
    return _described(services, ref)


@router.get(
    "/{ref}/download",
    response_class=StreamingResponse,
    responses={200: {"content": {"application/zip": {"schema": {"type": "string", "format": "binary"}}}}},
)
def download_model(_: AdminKey, services: ServicesDep, ref: Reference) -> Response:
    """The version as a zip, which another Leafscout takes as an upload."""
    version = services.registry.resolve(ref)
    try:
        chunks = services.storage.stream(archive_key(version.id))
    except FileNotFoundError as error:
        raise NotFound(str(missing_files(version))) from error
    headers = {
        "Content-Disposition": f'attachment; filename="{version.name}-{version.version}.zip"',
        "Content-Length": str(version.size_bytes),
    }
    return StreamingResponse(chunks, headers=headers, media_type="application/zip")


@router.post("/{name}/versions", status_code=201, openapi_extra=multipart_body(files={"file": "required"}))
def upload_model(_: AdminKey, services: ServicesDep, name: Name, form: FormDep) -> ModelDetail:
    """Add a model's zip as the name's next version, after checking that it runs. It is not promoted."""
    return _described(services, services.catalog.upload(name, form.file("file").path).reference)


@router.post("/{name}/promote")
def promote_model(_: AdminKey, services: ServicesDep, name: Name, promotion: Promotion) -> ModelDetail:
    """Load and warm a version, then let it answer for the bare name. An older version will do too."""
    version = services.registry.resolve(f"{check_name(name)}:{promotion.version}")
    services.catalog.promote(version)
    return _described(services, version.reference)


@router.post("/{name}/rollback")
def roll_back_model(_: AdminKey, services: ServicesDep, name: Name) -> ModelDetail:
    """Promote the version that was promoted before. Each call goes one step further back."""
    return _described(services, services.catalog.roll_back(name).reference)


@router.post("/{name}/demote")
def demote_model(_: AdminKey, services: ServicesDep, name: Name) -> ModelDetail:
    """Leave the name with no promoted version, so that its last one can be deleted."""
    services.catalog.demote(name)
    return _described(services, name)


@router.delete("/{ref}", status_code=204)
def delete_model(_: AdminKey, services: ServicesDep, ref: Reference) -> None:
    """Delete a version. Refused while it is promoted, or in use by a job that has not ended."""
    services.catalog.delete(ref)

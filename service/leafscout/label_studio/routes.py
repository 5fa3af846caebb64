"""Every model as a Label Studio ML backend."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from pydantic import ValidationError

from leafscout.detection.queue import metered, queue_of
from leafscout.http.deps import DetectKey, MetricsDep
from leafscout.http.uploads import read_body
from leafscout.label_studio.config import BoxTool, read_box_tool, suggested_config
from leafscout.label_studio.operations import Predictor
from leafscout.label_studio.photos import TaskPhotos
from leafscout.label_studio.schemas import (
    Acknowledgement,
    BackendState,
    PredictionRequest,
    Predictions,
    Setup,
    Task,
)
from leafscout.registry.routes import CatalogDep, Reference
from leafscout.registry.versions import ModelVersion
from leafscout.settings import MIB
from leafscout_core.errors import InputError

log = logging.getLogger(__name__)

MAX_REQUEST_BYTES = 64 * MIB


@asynccontextmanager
async def open_photos(app: FastAPI) -> AsyncIterator[None]:
    app.state.task_photos = photos = TaskPhotos(app.state.settings)
    try:
        yield
    finally:
        await photos.close()


router = APIRouter(prefix="/v1/models/{ref}/label-studio", tags=["Label Studio"], lifespan=open_photos)


def _box_tool(config: str | None, version: ModelVersion) -> BoxTool:
    try:
        return read_box_tool(config, version.manifest.classes)
    except InputError as error:
        log.warning("A Label Studio project does not fit %s: %s", version.reference, error)
        raise


@router.get("/health")
def check_label_studio_health(_: DetectKey, catalog: CatalogDep, ref: Reference) -> BackendState:
    """The model exists. It is not loaded here: Label Studio waits only a second."""
    return BackendState(model_version=catalog.version(ref).reference)


@router.post("/setup")
def set_up_label_studio(_: DetectKey, catalog: CatalogDep, ref: Reference, setup: Setup) -> BackendState:
    """Check that the project has a box tool with one of the model's classes. Nothing is stored."""
    version = catalog.version(ref)
    _box_tool(setup.label_config, version)
    return BackendState(model_version=version.reference)


@router.get("/config", response_class=PlainTextResponse)
def suggest_label_studio_config(_: DetectKey, catalog: CatalogDep, ref: Reference) -> str:
    """A labelling configuration with the model's classes, to paste into a project."""
    return suggested_config(catalog.version(ref).manifest.classes)


def _documented_request() -> dict[str, Any]:
    schema = PredictionRequest.model_json_schema()
    schema["properties"]["tasks"]["items"] = schema.pop("$defs")[Task.__name__]
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


@router.post("/predict", response_model=Predictions, openapi_extra=_documented_request())
async def predict_for_label_studio(
    _: DetectKey, request: Request, metrics: MetricsDep, ref: Reference
) -> Response:
    """Boxes for each task. Its photo is a data URL, or a file of the operator's Label Studio."""
    queue = queue_of(request)
    model = await queue.model(ref)
    queue.refuse_if_full(model, request)
    with queue.holding_bytes() as hold:
        body = await read_body(metered(request, hold), MAX_REQUEST_BYTES)
        tasks, tool = await queue.lane(model).run(lambda: _parse(body, model.version))
        predictor = Predictor(model, tool, queue, request.app.state.task_photos, metrics)
        predictions = await predictor.predict_all(tasks, request)
    return Response(predictions.model_dump_json(), media_type="application/json")


def _parse(body: bytes, version: ModelVersion) -> tuple[list[Task], BoxTool]:
    try:
        asked = PredictionRequest.model_validate_json(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_input=False)) from error
    return asked.tasks, _box_tool(asked.label_config, version)


@router.post("/webhook")
def acknowledge_label_studio_event(_: DetectKey, catalog: CatalogDep, ref: Reference) -> Acknowledgement:
    """Label Studio reports every annotation here. Nothing is done about it."""
    catalog.version(ref)
    return Acknowledgement()

"""Detection in one photo."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from leafscout.detection.observed import observed_examination
from leafscout.detection.operations import Examination, plain_picture, with_listed_classes
from leafscout.detection.query import Format, parse_query, query_parameters
from leafscout.detection.queue import metered, open_queue, queue_of
from leafscout.detection.schemas import DetectionResult
from leafscout.http.deps import DetectKey
from leafscout.http.uploads import multipart_body, read_body, read_file_field
from leafscout.infra.metrics import Metrics
from leafscout.registry.catalog import ServedModel
from leafscout.registry.routes import Reference
from leafscout_core.inference.options import DetectOptions

router = APIRouter(tags=["Detection"], lifespan=open_queue)

_BINARY = {"schema": {"type": "string", "format": "binary"}}


def _documented_input() -> dict[str, Any]:
    document = multipart_body(files={"image": "required"})
    document["requestBody"]["content"]["application/octet-stream"] = _BINARY
    return {**document, "parameters": query_parameters()}


@router.post(
    "/v1/models/{ref}/detect",
    response_model=DetectionResult,
    responses={
        200: {"description": "What was found, or a picture of it.", "content": {"image/jpeg": _BINARY}}
    },
    openapi_extra=_documented_input(),
)
async def detect(_: DetectKey, request: Request, ref: Reference) -> Response:
    """Find objects in one photo, sent as the multipart field `image` or as the whole body."""
    state = request.app.state  # read directly, as each dependency costs this route time
    queue = queue_of(request)
    query = parse_query(request.scope["query_string"])
    model = await queue.model(ref)
    options = with_listed_classes(query, model.detector)
    queue.refuse_if_full(model, request)
    with queue.holding_bytes() as hold:
        content, name = await _read_photo(metered(request, hold), state.settings.max_photo_bytes)
        work = _work(state.metrics, model, content, name, options, query.format)
        body = await queue.lane(model).run(work, request)
    return Response(body, media_type="application/json" if query.format == "json" else "image/jpeg")


def _work(
    metrics: Metrics, model: ServedModel, content: bytes, name: str, options: DetectOptions, kind: Format
) -> Callable[[], bytes]:
    if kind == "plain":
        return lambda: plain_picture(content, name=name)

    def answer(found: Examination) -> bytes:
        if kind == "json":
            return to_json(found.result(model.version.name, model.version.version))
        return found.picture(kind)

    return observed_examination(
        metrics, model, content, options, name=name, answer=answer, find_boxes=kind != "heatmap"
    )


async def _read_photo(request: Request, limit_bytes: int) -> tuple[bytes, str]:
    """The photo, and what an error calls it."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        return await read_file_field(request, "image", limit_bytes), "The file in 'image'"
    return await read_body(request, limit_bytes), "The request's body"

"""Detection in one photo."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from leafscout.detection.observed import observed_examination
from leafscout.detection.operations import Examination, with_listed_classes
from leafscout.detection.query import parse_query, query_parameters
from leafscout.detection.queue import metered, open_queue, queue_of
from leafscout.detection.schemas import DetectionResult
from leafscout.platform.deps import DetectKey
from leafscout.platform.uploads import multipart_body, read_body, read_file_field
from leafscout.registry.routes import Reference
from leafscout.services import Services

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
    services: Services = request.app.state.services
    queue = queue_of(request)
    query = parse_query(request.scope["query_string"])
    model = await queue.model(ref)
    options = with_listed_classes(query, model.detector)
    lane = queue.lane(model)
    lane.refuse_if_full()

    def answer(found: Examination) -> bytes:
        if query.format == "json":
            return to_json(found.result(model.version.name, model.version.version))
        return found.picture(query.format)

    with queue.holding_bytes() as hold:
        content, name = await _read_photo(metered(request, hold), services.settings.max_photo_bytes)
        work = observed_examination(
            services.metrics,
            model,
            content,
            options,
            name=name,
            answer=answer,
            find_boxes=query.format != "heatmap",
        )
        body = await lane.run(work, request)
    return Response(body, media_type="application/json" if query.format == "json" else "image/jpeg")


async def _read_photo(request: Request, limit_bytes: int) -> tuple[bytes, str]:
    """The photo, and what an error calls it."""
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        return await read_file_field(request, "image", limit_bytes), "The file in 'image'"
    return await read_body(request, limit_bytes), "The request's body"

"""Detection in one photo."""

import time
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from leafscout.detection.embedded import JSON_GROWTH, EmbeddedPhoto, is_json, photo_in_json
from leafscout.detection.observed import observed_examination
from leafscout.detection.operations import plain_picture, with_listed_classes
from leafscout.detection.query import parse_query, query_parameters
from leafscout.detection.queue import metered, open_queue, queue_of
from leafscout.detection.schemas import DetectionResult
from leafscout.http.deps import DetectKey
from leafscout.http.limits import too_large
from leafscout.http.uploads import multipart_body, read_body, read_file_field
from leafscout.registry.routes import Reference
from leafscout_core.errors import LimitExceeded

router = APIRouter(tags=["Detection"], lifespan=open_queue)

_BINARY = {"schema": {"type": "string", "format": "binary"}}


def _documented_input() -> dict[str, Any]:
    document = multipart_body(files={"image": "required"})
    document["requestBody"]["content"]["application/octet-stream"] = _BINARY
    document["requestBody"]["content"]["application/json"] = {"schema": EmbeddedPhoto.model_json_schema()}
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
    """Find objects in one photo, sent as the multipart field `image`, as the whole body, or in JSON."""
    state = request.app.state  # read directly, as each dependency costs this route time
    queue = queue_of(request)
    query = parse_query(request.scope["query_string"])
    model = await queue.model(ref)
    options = with_listed_classes(query, model.detector)
    queue.refuse_if_full(model, request)
    limit_bytes = state.settings.max_photo_bytes

    def answer() -> bytes:
        photo, name = (
            (photo_in_json(content, limit_bytes), "'image'") if is_json(content) else (content, called)
        )
        if query.format == "plain":
            return plain_picture(photo, name=name)
        with observed_examination(
            state.metrics,
            model,
            photo,
            options,
            name=name,
            queued_at=queued_at,
            find_boxes=query.format != "heatmap",
        ) as found:
            if query.format == "json":
                return to_json(
                    found.result(model.version.name, model.version.version) | found.extras(query.include)
                )
            return found.picture(query.format)

    with queue.holding_bytes() as hold:
        content, called = await _read_photo(metered(request, hold), limit_bytes)
        queued_at = time.perf_counter()
        body = await queue.lane(model).run(answer, request)
    return Response(body, media_type="application/json" if query.format == "json" else "image/jpeg")


async def _read_photo(request: Request, limit_bytes: int) -> tuple[bytes, str]:
    """What holds the photo, and what an error calls it."""
    media_type = request.headers.get("content-type", "").lower()
    if media_type.startswith("multipart/"):
        return await read_file_field(request, "image", limit_bytes), "The file in 'image'"
    growth = JSON_GROWTH if media_type.startswith("application/json") else 1
    content = await read_body(request, round(limit_bytes * growth))
    if len(content) > limit_bytes and not is_json(content):
        raise LimitExceeded(too_large("The photo", limit_bytes))
    return content, "The request's body"

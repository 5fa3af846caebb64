"""Every failure leaves as an RFC 9457 problem document."""

import logging
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from leafscout.infra import errors
from leafscout.infra.disk import name_full_disk
from leafscout_core import errors as core
from leafscout_core.text import storable

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
MAX_LISTED_MISTAKES = 10

ANSWERS: dict[type, tuple[int, str]] = {
    errors.BadRequest: (400, "bad_request"),
    errors.Unauthorized: (401, "unauthorized"),
    errors.Forbidden: (403, "forbidden"),
    errors.NotFound: (404, "not_found"),
    errors.Conflict: (409, "conflict"),
    core.LimitExceeded: (413, "limit_exceeded"),
    errors.UnsupportedMediaType: (415, "unsupported_media_type"),
    core.InputError: (422, "invalid_input"),
    core.ImageDecodeError: (422, "bad_image"),
    core.DatasetError: (422, "bad_dataset"),
    core.ModelFormatError: (422, "bad_model"),
    errors.RateLimited: (429, "rate_limited"),
    core.LeafscoutError: (500, "internal_error"),
    errors.Unavailable: (503, "unavailable"),
    errors.StoredFileMissing: (503, "unavailable"),
    core.DeviceError: (503, "device_unavailable"),
    errors.DiskFull: (507, "disk_full"),
}
HTTP_CODES = {
    400: "bad_request",
    404: "not_found",
    405: "method_not_allowed",
    408: "timeout",
    413: "limit_exceeded",
}
ROUTING_DETAILS = {
    "Not Found": "There is no such route. /docs lists them all.",
    "Method Not Allowed": "This route does not take that method. /docs shows which it takes.",
}


class ProblemDocument(BaseModel):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str = Field(examples=["Not Found"])
    status: int = Field(examples=[404])
    code: str = Field(description="Stable, for programs.", examples=["not_found"])
    detail: str = Field(description="What is wrong, and the remedy.", examples=["No survey has that id."])


def _documented(description: str) -> dict[str, Any]:
    schema = {"$ref": "#/components/schemas/ProblemDocument"}
    return {"description": description, "content": {MEDIA_TYPE: {"schema": schema}}}


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": _documented("The request is at fault; `detail` says how."),
    "5XX": _documented("The service is at fault. After a 503, try again as `Retry-After` says."),
}


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    title = "Client Closed Request" if status == 499 else HTTPStatus(status).phrase
    body = ProblemDocument(title=title, status=status, code=code, detail=storable(detail))
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


def describe_mistakes(mistakes: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's validation errors as one line that names each field."""
    lines = []
    for mistake in mistakes[:MAX_LISTED_MISTAKES]:
        place = [str(part) for part in mistake["loc"]]
        if mistake["type"] == "json_invalid" and place[:1] == ["body"]:
            place = ["body"]
        elif len(place) > 1 and place[0] in ("body", "query", "path", "header"):
            place = place[1:]
        message = mistake["msg"].removeprefix("Value error, ").rstrip(".")
        if mistake["type"] == "extra_forbidden":
            message = "There is no such option; check its spelling"
        lines.append(f"{'.'.join(place)}: {message}" if place else message)
    return "; ".join(lines) + "."


def response_for(error: Exception) -> Response:
    error = name_full_disk(error)
    if isinstance(error, MemoryError):
        error = errors.Unavailable("Leafscout ran out of memory. Try again shortly.", 5)
    if isinstance(error, core.LeafscoutError):
        return _explained(error)
    if isinstance(error, RequestValidationError):
        return problem(422, "invalid_input", describe_mistakes(error.errors()))
    if isinstance(error, HTTPException):
        code = HTTP_CODES.get(error.status_code, "http_error")
        detail = ROUTING_DETAILS.get(error.detail, str(error.detail))
        return problem(error.status_code, code, detail, error.headers)
    if isinstance(error, ClientDisconnect):
        return problem(499, "client_left", "The connection closed before the request was complete.")
    log.error("Unexpected failure", exc_info=error)
    return problem(500, "internal_error", "Leafscout failed. Its log has the cause, under this X-Request-ID.")


def _explained(error: core.LeafscoutError) -> Response:
    status, code = next(ANSWERS[base] for base in type(error).__mro__ if base in ANSWERS)
    headers = {}
    if status in (429, 503):
        headers["Retry-After"] = str(getattr(error, "retry_after_seconds", 5))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (500, 507) or (status == 503 and error.__cause__):
        log.error("%s", error, extra={"cause": str(error.__cause__ or "")})
    return problem(status, code, str(error), headers)


def answer_with_problems(app: FastAPI) -> None:
    async def handle(_request: Request, error: Exception) -> Response:
        return response_for(error)

    for kind in (core.LeafscoutError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)

    build_document = app.openapi

    def document_with_problem() -> dict[str, Any]:
        document = build_document()
        document.setdefault("components", {}).setdefault("schemas", {})["ProblemDocument"] = (
            ProblemDocument.model_json_schema()
        )
        return document

    app.openapi = document_with_problem  # type: ignore[method-assign]

"""The outermost middleware: gives each request an id, a log line and its metrics."""

import logging
import os
import re
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from leafscout.http.problems import response_for
from leafscout.infra.logs import log_context
from leafscout.infra.metrics import Metrics

log = logging.getLogger("leafscout.requests")

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
POLLED_ROUTES = {"/healthz", "/readyz", "/metrics"}
REQUEST_ID = re.compile(r"[\w.-]{1,64}", re.ASCII)


class Observing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = time.perf_counter()
        request_id = Headers(scope=scope).get("x-request-id", "")
        if not REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(8).hex()
        status = 499

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                ours = [(b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *ours]
            await send(message)

        token = log_context.set({"request_id": request_id})
        try:
            await self._app(scope, receive, send_with_id)
        finally:
            _record(scope, status, time.perf_counter() - started)
            log_context.reset(token)


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in METHODS else "other"
    route = getattr(scope.get("route"), "path", "other")
    metrics: Metrics = scope["app"].state.metrics
    metrics.requests.labels(method, route, status).inc()
    metrics.request_seconds.labels(method, route, status).observe(seconds)
    level = logging.DEBUG if route in POLLED_ROUTES else logging.INFO
    if log.isEnabledFor(level):
        principal = scope.get("state", {}).get("principal")
        fields = {
            "status": status,
            "ms": round(seconds * 1000, 1),
            "key_id": principal.id if principal else "",
        }
        log.log(level, "%s %s", method, scope["path"], extra=fields)


class LastResort:
    """Answers unexpected errors. It lies inside the CORS middleware, so that web pages can read them too."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = scope["type"] != "http"

        async def watched_send(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self._app(scope, receive, watched_send)
        except Exception as error:
            # Breaking the connection is the only way left to say that a download is incomplete.
            if answering:
                raise
            await response_for(error)(scope, receive, send)

"""Bounds on request bodies and on the rate of requests."""

import asyncio
import math
import time

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from leafscout.infra.errors import RateLimited
from leafscout.settings import MIB

DEFAULT_BODY_BYTES = MIB
BODY_LIMIT = "leafscout.body_limit"


def allow_body(request: Request, limit_bytes: int) -> None:
    """Raise this request's limit. Call it before reading the body."""
    request.scope[BODY_LIMIT] = limit_bytes


def too_large(what: str, limit_bytes: int) -> str:
    return f"{what} is larger than the limit of {limit_bytes:,} bytes. Send less at a time."


class BodyLimits:
    """Refuses a body that is too long, unread if it declares its length, and one that stalls."""

    def __init__(self, app: ASGIApp, timeout_seconds: float) -> None:
        self._app = app
        self._timeout_seconds = timeout_seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        declared = int(Headers(scope=scope).get("content-length", 0))
        received = 0
        complete = False

        # HTTPException is the only error that FastAPI lets through while it reads a JSON body.
        async def limited_receive() -> Message:
            nonlocal received, complete
            if complete:
                return await receive()
            limit = scope.get(BODY_LIMIT, DEFAULT_BODY_BYTES)
            if declared > limit:
                raise HTTPException(413, too_large("The request", limit))
            try:
                async with asyncio.timeout(self._timeout_seconds):
                    message = await receive()
            except TimeoutError:
                detail = f"No data came for {self._timeout_seconds:g} seconds. Send the request again."
                raise HTTPException(408, detail, {"Connection": "close"}) from None
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, too_large("The request", limit))
            complete = not message.get("more_body", False)
            return message

        return await self._app(scope, limited_receive, send)


class RateLimiter:
    """A token bucket for each key, holding one minute's requests."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._buckets: dict[str, tuple[float, float]] = {}

    def take(self, key_id: str) -> None:
        if not self._per_minute:
            return
        moment, per_second = time.monotonic(), self._per_minute / 60
        tokens, counted_at = self._buckets.get(key_id, (self._per_minute, moment))
        tokens = min(self._per_minute, tokens + (moment - counted_at) * per_second)
        if tokens < 1:
            wait = math.ceil((1 - tokens) / per_second)
            raise RateLimited(f"This key may make {self._per_minute} requests a minute. Wait {wait} s.", wait)
        self._buckets[key_id] = (tokens - 1, moment)

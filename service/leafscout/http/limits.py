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
from leafscout_core.archives import size_in_words

DEFAULT_BODY_BYTES = MIB
BODY_LIMIT = "leafscout.body_limit"


def allow_body(request: Request, limit_bytes: int, envelope_bytes: int = 0) -> None:
    """Raise this request's limit before reading the body. Messages leave the envelope unmentioned."""
    request.scope[BODY_LIMIT] = limit_bytes, envelope_bytes


def too_large(what: str, limit_bytes: int) -> str:
    exactly = f" ({limit_bytes:,} bytes)" if limit_bytes >= MIB else ""
    return f"{what} is larger than the limit of {size_in_words(limit_bytes)}{exactly}."


class BodyLimits:
    """Refuses a body that is too long, unread if it declares its length, and one that stalls or crawls."""

    def __init__(self, app: ASGIApp, timeout_seconds: float, min_bytes_per_second: int) -> None:
        self._app = app
        self._min_bytes_per_second = min_bytes_per_second
        self._timeout_seconds = timeout_seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        declared = int(Headers(scope=scope).get("content-length", 0))
        received = 0
        complete = False
        # Waiting uses this up, and data wins it back. The cap keeps a quick start from paying for a crawl.
        patience = self._timeout_seconds

        # HTTPException is the only error that FastAPI lets through while it reads a JSON body.
        async def limited_receive() -> Message:
            nonlocal received, complete, patience
            if complete:
                return await receive()
            limit, envelope = scope.get(BODY_LIMIT, (DEFAULT_BODY_BYTES, 0))
            if declared > limit + envelope:
                raise HTTPException(413, too_large("The request", limit))
            waiting_since = time.monotonic()
            try:
                async with asyncio.timeout(patience):
                    message = await receive()
            except TimeoutError:
                detail = (
                    f"The upload was silent for {self._timeout_seconds:g} seconds, or slower than "
                    f"{self._min_bytes_per_second:,} bytes a second. Send the request again."
                )
                raise HTTPException(408, detail, {"Connection": "close"}) from None
            size = len(message.get("body", b""))
            patience += size / self._min_bytes_per_second - (time.monotonic() - waiting_since)
            patience = min(patience, self._timeout_seconds)
            received += size
            if received > limit + envelope:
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

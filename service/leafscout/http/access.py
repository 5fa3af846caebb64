"""Decides who is calling, from the headers alone, before any of the body is read."""

import time
from contextlib import suppress
from contextvars import ContextVar

import anyio.to_thread
from anyio import CapacityLimiter
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from leafscout.http.limits import RateLimiter
from leafscout.http.problems import response_for
from leafscout.infra.errors import BadRequest, Forbidden, Unauthorized, Unavailable
from leafscout.infra.keys import LOCAL, Keys, Principal, secret_in
from leafscout.settings import Settings, is_loopback
from leafscout_core.errors import LeafscoutError

GUARDED_PATHS = ("/v1/", "/metrics")

# The id of this request's key. Without keys there is one caller, who need share nothing.
calling_key: ContextVar[str | None] = ContextVar("calling_key", default=None)


class Access:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._rate_limiter: RateLimiter | None = None
        self._key_lookups = CapacityLimiter(1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].removeprefix(scope.get("root_path", "")).startswith(
            GUARDED_PATHS
        ):
            try:
                scope.setdefault("state", {})["principal"] = await self._identify(scope)
                if "\0" in scope["path"] or b"%00" in scope["query_string"]:
                    raise BadRequest("The URL holds a NUL character. Remove it.")
            except LeafscoutError as error:
                return await response_for(error)(scope, receive, send)
        return await self._app(scope, receive, send)

    async def _identify(self, scope: Scope) -> Principal:
        keys: Keys = scope["app"].state.keys
        settings: Settings = scope["app"].state.settings
        headers = Headers(scope=scope)
        secret = secret_in(headers.get("authorization", ""))
        principal = keys.find(secret) if secret else None
        if principal is None and secret.startswith("lsk_"):
            # Perhaps it was made a moment ago. Waiting requests share one look-up, and one thread.
            with suppress(Unavailable):
                await anyio.to_thread.run_sync(keys.refresh, time.monotonic(), limiter=self._key_lookups)
            principal = keys.find(secret)

        if not keys.required:
            _refuse_other_sites(headers, settings)
            return LOCAL
        if principal is None:
            cause = "This key is unknown or revoked." if secret else "A key is needed."
            raise Unauthorized(f"{cause} Send a valid one as the header `Authorization: Bearer KEY`.")
        self._rate_limiter = self._rate_limiter or RateLimiter(settings.rate_limit_per_minute)
        self._rate_limiter.take(principal.id)
        calling_key.set(principal.id)
        return principal


def _refuse_other_sites(headers: Headers, settings: Settings) -> None:
    """Without a key, only these checks keep a web page elsewhere from driving the service."""
    host = headers.get("host", "").lower()
    name = host if host.endswith("]") else host.rsplit(":", 1)[0]
    if not is_loopback(name) and name not in map(str.lower, settings.allowed_hosts):
        raise Forbidden(
            "Without a key, Leafscout answers only as localhost. Make a key with `leafscout keys create`, "
            "or list this host name in LEAFSCOUT_ALLOWED_HOSTS."
        )
    origin = headers.get("origin")
    if origin is None:
        # Browsers send no Origin when another site embeds a picture or a script.
        is_foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site") and (
            headers.get("sec-fetch-dest") != "document"
        )
    else:
        is_foreign = origin.lower().partition("://")[2] != host and origin not in settings.cors_origins
    if is_foreign:
        raise Forbidden("Pages of other sites may not call Leafscout. List yours in LEAFSCOUT_CORS_ORIGINS.")

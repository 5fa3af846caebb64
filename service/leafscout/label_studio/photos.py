"""Gets a task's photo: from a data URL, or from the file routes of the operator's Label Studio."""

import base64
import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING
from urllib.parse import unquote

from leafscout.detection.embedded import embedded_photo
from leafscout.http.limits import too_large
from leafscout.infra.errors import Unavailable
from leafscout.settings import Settings
from leafscout_core.errors import InputError, LimitExceeded

if TYPE_CHECKING:
    import httpx

# The token opens all of Label Studio, so a task may name only these routes.
FILE_ROUTES = ("/data/upload/", "/data/local-files", "/storage-data/uploaded/")
CLOUD_SCHEMES = ("s3://", "gs://", "azure-blob://")
TIMEOUT_SECONDS = 30
ACCESS_TOKEN_SECONDS = 60  # Label Studio's last five minutes


class TaskPhotos:
    def __init__(self, settings: Settings) -> None:
        self._base = (settings.label_studio_url or "").rstrip("/")
        self._token = settings.label_studio_token.get_secret_value() if settings.label_studio_token else ""
        self._limit_bytes = settings.max_photo_bytes
        self._http: httpx.AsyncClient | None = None
        self._access = ("", 0.0)

    async def read(self, address: str, task_id: int | None, hold: Callable[[int], None]) -> bytes:
        """`hold` is told of the bytes as they arrive."""
        if address.startswith("data:"):
            return embedded_photo(address, self._limit_bytes)

        import httpx  # 10 MB that most servers never need

        try:
            return await self._download(self._base + self._route(address, task_id), hold)
        except httpx.InvalidURL as error:
            raise InputError(f"The photo's address is not a URL ({error}).") from error
        except httpx.HTTPError as error:
            raise Unavailable("Label Studio is not answering at LEAFSCOUT_LABEL_STUDIO_URL.", 5) from error

    def _route(self, address: str, task_id: int | None) -> str:
        if not self._base:
            raise InputError(
                "The photo is not a data URL, and no Label Studio is set to fetch it from. "
                "Set LEAFSCOUT_LABEL_STUDIO_URL and LEAFSCOUT_LABEL_STUDIO_TOKEN."
            )
        if address.startswith(CLOUD_SCHEMES) and task_id is not None:
            return f"/tasks/{task_id}/presign/?fileuri={base64.urlsafe_b64encode(address.encode()).decode()}"
        route = address.removeprefix(self._base)
        climbs = ".." in re.split(r"[/\\]", unquote(route.partition("?")[0]))
        if climbs or not route.startswith(FILE_ROUTES):
            raise InputError(
                f"{address[:200]!r} is not a file of the Label Studio in LEAFSCOUT_LABEL_STUDIO_URL, and "
                "Leafscout fetches from nowhere else. Import the photo into Label Studio."
            )
        return route

    async def _download(self, url: str, hold: Callable[[int], None]) -> bytes:
        async with self._client().stream("GET", url, headers=await self._authorization()) as response:
            _check(response)
            content = bytearray()
            async for chunk in response.aiter_bytes():
                hold(len(chunk))
                content += chunk
                if len(content) > self._limit_bytes:
                    raise LimitExceeded(too_large("The photo", self._limit_bytes))
        return bytes(content)

    async def _authorization(self) -> dict[str, str]:
        if "." not in self._token:
            return {"Authorization": f"Token {self._token}"} if self._token else {}
        # A personal access token is a JWT that only buys short-lived ones.
        if time.monotonic() >= self._access[1]:
            url = f"{self._base}/api/token/refresh/"
            response = await self._client().post(url, json={"refresh": self._token})
            _check(response)
            self._access = (response.json()["access"], time.monotonic() + ACCESS_TOKEN_SECONDS)
        return {"Authorization": f"Bearer {self._access[0]}"}

    def _client(self) -> "httpx.AsyncClient":
        import httpx

        self._http = self._http or httpx.AsyncClient(timeout=TIMEOUT_SECONDS, follow_redirects=False)
        return self._http

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()


def _check(response: "httpx.Response") -> None:
    status = response.status_code
    if status in (401, 403):
        raise Unavailable(f"Label Studio refused access ({status}). Check LEAFSCOUT_LABEL_STUDIO_TOKEN.", 30)
    if response.is_redirect:
        raise InputError(
            "Label Studio redirected elsewhere, which Leafscout does not follow. Check "
            "LEAFSCOUT_LABEL_STUDIO_URL, and turn off pre-signed URLs in the project's cloud storage."
        )
    if response.is_server_error:
        raise Unavailable(f"Label Studio failed ({status}). Its log has the cause.", 5)
    if response.is_error:
        raise InputError(f"Label Studio answered {status} for the photo. Check that the task shows it.")

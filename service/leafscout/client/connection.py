"""Requests with retries, and what all routes share: parsing, paging, downloads and waiting."""

import io
import os
import random
import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, Generic, Self, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from leafscout.client.errors import ApiError, JobFailed, ServerUnreachable
from leafscout.jobs.schemas import JobView
from leafscout_core.atomic import replacing
from leafscout_core.errors import InputError

T = TypeVar("T")
ModelT = TypeVar("ModelT", bound=BaseModel)
JobT = TypeVar("JobT", bound=JobView)
StrPath = str | os.PathLike[str]

PAGE_SIZE = 1000
FIRST_PAUSE_SECONDS = 0.1
LONGEST_RETRY_PAUSE_SECONDS = 5
LONGEST_POLL_PAUSE_SECONDS = 2
FIRST_CONTACT_RETRIES = 2
_TRY_LATER = (408, 429, 502, 503, 504)
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


class _Page(BaseModel, Generic[T]):
    items: list[T]
    total: int


class ReportingFile(io.FileIO):
    """Tells `on_read` the position and the size as an upload reads it."""

    def __init__(self, path: StrPath, on_read: Callable[[int, int], object] | None) -> None:
        super().__init__(path)
        self._on_read, self._size = on_read, os.fstat(self.fileno()).st_size

    def read(self, size: int | None = -1, /) -> bytes:
        chunk = super().read(size)
        if self._on_read:
            self._on_read(self.tell(), self._size)
        return chunk


def route(*segments: object) -> str:
    """Each segment stays one segment, whatever it holds."""
    if any(segment in ("", ".", "..") for segment in segments):
        raise InputError("A model's name or a job's id cannot be empty, '.' or '..'.")
    return "/v1/" + "/".join(quote(str(segment), safe=":") for segment in segments)


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def idempotent(key: str | None) -> dict[str, str]:
    """With this header, the server does a request once however often it is sent."""
    return {"Idempotency-Key": key or uuid.uuid4().hex}


class Connection:
    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        api_key: str | None = None,
        *,
        timeout_seconds: float = 300,
        retry_seconds: float = 60,
        **httpx_options: Any,
    ) -> None:
        """`api_key` defaults to LEAFSCOUT_API_KEY. `httpx_options`, such as `verify`, go to `httpx.Client`.

        A request that meets a busy, restarting or unreachable server is repeated for `retry_seconds`.
        """
        if not url.lower().startswith(("http://", "https://")):
            raise InputError(f"{url!r} is not a server's URL. Write it as http://127.0.0.1:8000.")
        key = (os.environ.get("LEAFSCOUT_API_KEY", "") if api_key is None else api_key).strip()
        if not (key.isascii() and key.isprintable()):
            raise InputError("The API key holds a character that no key has. Copy it again.")
        timeout = httpx.Timeout(timeout_seconds, connect=min(10, timeout_seconds))
        try:
            self._http = httpx.Client(base_url=url, timeout=timeout, **httpx_options)
        except httpx.InvalidURL as error:
            raise InputError(f"{url!r} is not a server's URL: {error}.") from None
        if key:
            self._http.headers["Authorization"] = f"Bearer {key}"
        self._retry_seconds = retry_seconds
        self._has_answered = False

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _exchange(
        self,
        method: str,
        path: str,
        receive: Callable[[httpx.Response], T],
        *,
        repeatable: bool = True,
        **request: Any,
    ) -> T:
        """Unless `repeatable`, a request is sent again only if the server cannot have acted on it."""
        deadline = None
        for attempt in count():
            pause = min(FIRST_PAUSE_SECONDS * 2**attempt, LONGEST_RETRY_PAUSE_SECONDS)
            failure: Exception
            try:
                with self._http.stream(method, path, **request) as response:
                    self._has_answered = True
                    # A DELETE whose first answer was lost finds nothing the second time.
                    if response.is_success or (
                        method == "DELETE" and attempt and response.status_code == 404
                    ):
                        return receive(response)
                    response.read()
                failure = ApiError.of(response)
                again = response.status_code in (_TRY_LATER if repeatable else (429,))
                if (asked := response.headers.get("retry-after", "")).isdecimal():
                    pause = max(pause, int(asked))
            except httpx.TransportError as error:
                server = self._http.base_url.netloc.decode()
                failure = ServerUnreachable(f"No answer from {server}: {error}. Is Leafscout running there?")
                failure.__cause__ = error
                # A mistyped URL should not take a minute to say so.
                is_known = self._has_answered or attempt < FIRST_CONTACT_RETRIES
                again = is_known and (repeatable or isinstance(error, _NEVER_SENT))
            deadline = deadline or time.monotonic() + self._retry_seconds
            if not again or time.monotonic() + pause > deadline:
                break
            time.sleep(pause * random.uniform(1, 1.25))
        raise failure

    def _call(self, answer: type[ModelT], method: str, path: str, **request: Any) -> ModelT:
        body = self._exchange(method, path, httpx.Response.read, **request)
        try:
            return answer.model_validate_json(body, extra="ignore")  # a newer server may say more
        except ValidationError as error:
            message = f"The answer to {method} {path} is not Leafscout's. Check the server's URL."
            raise ApiError(message, 200, "unexpected_answer") from error

    def _delete(self, path: str) -> None:
        self._exchange("DELETE", path, httpx.Response.read)

    def _items(self, item: type[ModelT], path: str, **query: object) -> Iterator[ModelT]:
        offset = 0
        while True:
            params = given(query) | {"limit": PAGE_SIZE, "offset": offset}
            page = self._call(_Page[item], "GET", path, params=params)  # type: ignore[valid-type]
            yield from page.items
            offset += len(page.items)
            if offset >= page.total or not page.items:
                return

    def _download(self, path: str, target: StrPath, **query: object) -> Path:
        """The file appears whole or not at all."""
        target = Path(target)
        target.parent.mkdir(parents=True, exist_ok=True)

        def save(response: httpx.Response) -> Path:
            with replacing(target) as partial, partial.open("wb") as file:
                file.writelines(response.iter_bytes())
            return target

        return self._exchange("GET", path, save, params=given(query))

    def _wait(
        self,
        kind: str,
        read: Callable[[], JobT],
        on_progress: Callable[[JobT], object] | None,
        timeout_seconds: float | None,
    ) -> JobT:
        started = time.monotonic()
        while True:
            job = read()
            if on_progress:
                on_progress(job)
            if job.status == "succeeded":
                return job
            if job.status == "failed":
                raise JobFailed(f"The {kind} {job.id} failed: {job.error}", job)
            if job.status == "cancelled":
                raise JobFailed(f"The {kind} {job.id} was cancelled.", job)
            if job.status == "open":
                raise InputError(f"The {kind} {job.id} has not been started. Call `start_{kind}` first.")
            waited = time.monotonic() - started
            if timeout_seconds is not None and waited >= timeout_seconds:
                raise TimeoutError(f"The {kind} {job.id} is still {job.status}. It goes on at the server.")
            # Polling adds at most a twentieth to the wait, and little load to a long one.
            time.sleep(min(max(waited / 20, FIRST_PAUSE_SECONDS), LONGEST_POLL_PAUSE_SECONDS))

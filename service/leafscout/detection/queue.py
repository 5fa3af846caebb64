"""The bounded way from the event loop to the threads that decode and detect."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect
from starlette.types import Message

from leafscout.infra.errors import Unavailable
from leafscout.infra.metrics import Metrics
from leafscout.registry.catalog import Catalog, ServedModel
from leafscout.settings import Settings

T = TypeVar("T")

DISCONNECT_CHECK_SECONDS = 1
LOADING_THREADS = 4
BUSY = "Leafscout is busy: too many photos are waiting. Try again shortly."


class Lane:
    """Threads, and a bounded line in front of them. Only the event loop touches the count."""

    def __init__(self, name: str, threads: int, max_waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._threads = threads
        self._capacity = threads + max_waiting
        self._admitted = 0

    @property
    def waiting(self) -> int:
        return max(0, self._admitted - self._threads)

    def refuse_if_full(self) -> None:
        if self._admitted >= self._capacity:
            raise Unavailable(BUSY)

    async def run(self, work: Callable[[], T], request: Request | None = None) -> T:
        """Work that is still waiting is dropped once the client of `request` has left."""
        self.refuse_if_full()
        self._admitted += 1
        try:
            submitted = self._pool.submit(work)
            result = asyncio.wrap_future(submitted)
            while request and not (submitted.running() or submitted.done()):
                await asyncio.wait([result], timeout=DISCONNECT_CHECK_SECONDS)
                if not result.done() and await request.is_disconnected() and submitted.cancel():
                    raise ClientDisconnect
            return await result
        finally:
            self._admitted -= 1
            # A failed future's traceback leads back to this frame. That cycle would keep the photo in memory.
            submitted = result = None  # type: ignore[assignment]

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class DetectionQueue:
    """Bounds the requests that wait, and the bytes that they hold. A slow upload takes no place in line."""

    def __init__(self, catalog: Catalog, settings: Settings, metrics: Metrics) -> None:
        self._catalog = catalog
        self._settings = settings
        self._lanes: dict[int, Lane] = {}
        self._loading = Lane("load", LOADING_THREADS, settings.max_waiting_requests)
        self._held_bytes = 0
        metrics.waiting_requests.set_function(
            lambda: sum(lane.waiting for lane in list(self._lanes.values()))
        )

    async def model(self, reference: str) -> ServedModel:
        """Requests for a model that must be loaded wait apart, and hold up no others."""
        warm = self._catalog.if_warm(reference)
        return warm or await self._loading.run(lambda: self._catalog.load(reference))

    def lane(self, model: ServedModel) -> Lane:
        """Models on one device ask for the same number of threads, and so share them."""
        threads = model.detector.concurrency
        if threads not in self._lanes:
            self._lanes[threads] = Lane("detect", threads, self._settings.max_waiting_requests)
        return self._lanes[threads]

    def refuse_if_full(self, model: ServedModel, request: Request) -> None:
        """Before the body is read. Nothing is reserved, so declaring a length takes no room."""
        self.lane(model).refuse_if_full()
        declared = int(request.headers.get("content-length", 0))
        if declared <= self._settings.max_photo_bytes:  # trying again would not help a larger one
            self._check_room(declared, own_bytes=0)

    def _check_room(self, more_bytes: int, own_bytes: int) -> None:
        # A request on its own is bounded by the size of a photo alone.
        if self._held_bytes > own_bytes and self._held_bytes + more_bytes > self._settings.max_waiting_bytes:
            raise Unavailable(BUSY)

    @contextmanager
    def holding_bytes(self) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes as held until the block ends, or refuses them."""
        held = 0

        def hold(count: int) -> None:
            nonlocal held
            self._check_room(count, held)
            held += count
            self._held_bytes += count

        try:
            yield hold
        finally:
            self._held_bytes -= held

    def close(self) -> None:
        for lane in [self._loading, *self._lanes.values()]:
            lane.close()


def metered(request: Request, hold: Callable[[int], None]) -> Request:
    """The same request, whose body is counted by `hold` as it arrives."""

    async def receive() -> Message:
        message = await request.receive()
        hold(len(message.get("body", b"")))
        return message

    return Request(request.scope, receive)


def queue_of(request: Request) -> DetectionQueue:
    queue: DetectionQueue = request.app.state.detection_queue
    return queue


@asynccontextmanager
async def open_queue(app: FastAPI) -> AsyncIterator[None]:
    app.state.detection_queue = queue = DetectionQueue(
        app.state.catalog, app.state.settings, app.state.metrics
    )
    try:
        yield
    finally:
        queue.close()

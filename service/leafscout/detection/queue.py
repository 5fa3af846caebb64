"""The bounded way from the event loop to the threads that decode and detect."""

import asyncio
import itertools
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from queue import PriorityQueue
from typing import Any, TypeVar

from fastapi import FastAPI, Request
from starlette.requests import ClientDisconnect
from starlette.types import Message

from leafscout.http.access import calling_key
from leafscout.infra.errors import Unavailable
from leafscout.infra.metrics import Metrics
from leafscout.registry.catalog import Catalog, ServedModel
from leafscout.settings import Settings

T = TypeVar("T")

DISCONNECT_CHECK_SECONDS = 1
LOADING_THREADS = 4
BUSY = "Leafscout is busy: too many photos are waiting. Try again shortly."


class Lane:
    """Threads, and a bounded line in front of them, in which keys take turns."""

    def __init__(self, name: str, threads: int, max_waiting: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._threads = threads
        self._capacity = threads + max_waiting
        self._line: PriorityQueue[tuple[int, int, Future[Any], Callable[[], Any]]] = PriorityQueue()
        self._arrivals = itertools.count()
        self._round = 0  # of the work that started last
        # Only the event loop changes these.
        self._last_round: Counter[str | None] = Counter()
        self._admitted: Counter[str | None] = Counter()
        self._total = 0

    @property
    def waiting(self) -> int:
        return max(0, self._total - self._threads)

    def refuse_if_full(self) -> None:
        """However full others have made the line, a key may have a photo in it for each thread."""
        if self._total >= self._capacity and self._admitted[calling_key.get()] >= self._threads:
            raise Unavailable(BUSY)

    async def run(self, work: Callable[[], T], request: Request | None = None) -> T:
        """Work that is still waiting is dropped once the client of `request` has left."""
        self.refuse_if_full()
        key = calling_key.get()
        self._admitted[key] += 1
        self._total += 1
        self._last_round[key] = max(self._round, self._last_round[key] + 1)
        try:
            submitted: Future[T] = Future()
            self._line.put((self._last_round[key], next(self._arrivals), submitted, work))
            self._pool.submit(self._run_next)
            result = asyncio.wrap_future(submitted)
            while request and not (submitted.running() or submitted.done()):
                await asyncio.wait([result], timeout=DISCONNECT_CHECK_SECONDS)
                if not result.done() and await request.is_disconnected() and submitted.cancel():
                    raise ClientDisconnect
            return await result
        finally:
            self._admitted[key] -= 1
            self._total -= 1
            # A failed future's traceback leads back to this frame. That cycle would keep the photo in memory.
            submitted = result = None  # type: ignore[assignment]

    def _run_next(self) -> None:
        self._round, _, future, work = self._line.get_nowait()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except BaseException as error:
                future.set_exception(error)
                del future  # the same cycle

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


class DetectionQueue:
    """Bounds the requests that wait, and the bytes that they hold. A slow upload takes no place in line."""

    def __init__(self, catalog: Catalog, settings: Settings, metrics: Metrics) -> None:
        self._catalog = catalog
        self._settings = settings
        self._lanes: dict[int, Lane] = {}
        self._loading = Lane("load", LOADING_THREADS, settings.max_waiting_requests)
        self._held_bytes: Counter[str | None] = Counter()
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
        limit, key = self._settings.max_waiting_bytes, calling_key.get()
        bounds = [(self._held_bytes.total(), limit)]
        if key is not None:
            bounds.append((self._held_bytes[key], limit // 2))
        # A request on its own is bounded by the size of a photo alone.
        if any(held > own_bytes and held + more_bytes > bound for held, bound in bounds):
            raise Unavailable(BUSY)

    @contextmanager
    def holding_bytes(self) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes as held until the block ends, or refuses them."""
        held, key = 0, calling_key.get()

        def hold(count: int) -> None:
            nonlocal held
            self._check_room(count, held)
            held += count
            self._held_bytes[key] += count

        try:
            yield hold
        finally:
            self._held_bytes[key] -= held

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

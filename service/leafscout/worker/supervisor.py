"""Keeps one worker process for each queue, so that a crash in one takes down nothing else."""

import json
import logging
import os
import signal
import socket
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from leafscout.infra.children import start_child, stop_child
from leafscout.infra.periodic import Periodic
from leafscout.wiring import Services
from leafscout_core.errors import LeafscoutError

log = logging.getLogger(__name__)

CONSUMER = "leafscout.worker.consumer"
MIN_SECONDS_BETWEEN_STARTS = 1
WATCH_SECONDS = 5
# Looks without a sign of life after which a worker counts as frozen. Counting looks, not seconds,
# spares the workers of a machine that was asleep.
MAX_SILENT_LOOKS = 6


class Slot:
    """The worker of one queue."""

    def __init__(self, services: Services, queue: str) -> None:
        self._services = services
        self.queue = queue
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._stopping = False
        self._metrics_file = services.scratch.root / f"{queue}.prom"
        self._last_sign, self._silent_looks = 0, 0
        self._keeper = Periodic(f"Starting the {queue} worker", WATCH_SECONDS, self._run_worker)
        self._watchdog = Periodic(f"Watching the {queue} worker", WATCH_SECONDS, self.kill_if_frozen)

    @contextmanager
    def running(self) -> Iterator[None]:
        self._services.metrics.worker_reports[self.queue] = self._read_metrics
        with self._keeper, self._watchdog:
            try:
                yield
            finally:
                if child := self.ask_to_stop():
                    with suppress(subprocess.TimeoutExpired):
                        child.wait(self._services.settings.drain_seconds)
                    stop_child(child)

    def wake(self) -> None:
        self._keeper.wake()

    def ask_to_stop(self) -> "subprocess.Popen[bytes] | None":
        with self._lock:
            if self._child and not self._stopping:
                self._child.terminate()
            self._stopping = True
            return self._child

    def _run_worker(self) -> None:
        settings, reconciler = self._services.settings, self._services.reconciler()
        # Beside the API, a worker exists only while there is work, so that it costs no memory otherwise.
        if settings.embedded and self.queue not in reconciler.waiting_tasks():
            return
        name = f"{self.queue}-{os.urandom(4).hex()}@{socket.gethostname()}"
        order = {"queue": self.queue, "name": name, "metrics_file": str(self._metrics_file)}
        with self._lock:
            if self._stopping:
                return
            # Celery prints its farewell to standard output, which is no line of the log.
            child = start_child(
                CONSUMER,
                json.dumps(order),
                env=os.environ | settings.as_environment(),
                stdout=subprocess.DEVNULL,
            )
            self._child, self._silent_looks = child, 0
        started = time.monotonic()
        log.info("Started a worker", extra={"worker": name, "pid": child.pid})
        # The last worker may have taken a message with it.
        with suppress(LeafscoutError):
            reconciler.republish()
        exit_code = child.wait()
        stop_child(child)
        self._child = None
        if exit_code not in (0, -signal.SIGTERM):
            log.error("A worker crashed", extra={"worker": name, "exit_code": exit_code})
        # No need to wait for the leases of a worker that is known to be dead.
        with suppress(LeafscoutError):
            reconciler.take_back_from(name, as_crash=not self._stopping)
        if not self._stopping:
            time.sleep(max(0, started + MIN_SECONDS_BETWEEN_STARTS - time.monotonic()))
            self.wake()

    def kill_if_frozen(self) -> None:
        sign = self._metrics_file.stat().st_mtime_ns if self._metrics_file.exists() else 0
        child = self._child
        self._silent_looks = self._silent_looks + 1 if child and sign == self._last_sign else 0
        self._last_sign = sign
        if child and self._silent_looks >= MAX_SILENT_LOOKS:
            log.error("Killing a frozen worker", extra={"pid": child.pid})
            child.kill()

    def _read_metrics(self) -> tuple[str, bool]:
        text = self._metrics_file.read_text() if self._metrics_file.exists() else ""
        return text, self._child is not None


@contextmanager
def supervise(services: Services, queues: Sequence[str]) -> Iterator[None]:
    """Run workers during the block. At its end they hand their tasks back."""
    slots = {queue: Slot(services, queue) for queue in queues}
    if services.settings.embedded:
        services.jobs.broker.on_publish = lambda queue: slots[queue].wake()
    with ExitStack() as stack:
        for slot in slots.values():
            stack.enter_context(slot.running())
        # All are asked before any is waited for.
        for slot in slots.values():
            stack.callback(slot.ask_to_stop)
        yield

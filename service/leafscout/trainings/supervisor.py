"""A worker's side of a training process: its progress, its checkpoints and its end."""

import logging
import signal
import subprocess
import threading
import time
from contextlib import suppress
from typing import IO, Any

from pydantic_core import to_json

from leafscout.infra.children import start_child, stop_child
from leafscout.infra.errors import Unavailable
from leafscout.jobs.lease import Lease
from leafscout.trainings.checkpoints import Checkpoints
from leafscout.trainings.child import Update
from leafscout.trainings.memory import exhausted_limit
from leafscout.trainings.schemas import TrainingProgress
from leafscout_core.errors import LeafscoutError
from leafscout_core.training.progress import Progress

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
_LESS_MEMORY = "Lower `batch_size` or `image_size`, or give the worker more."


class Supervisor:
    def __init__(
        self, lease: Lease, checkpoints: Checkpoints, progress: TrainingProgress, tries: int
    ) -> None:
        self._lease, self._checkpoints, self._tries = lease, checkpoints, tries
        self.progress = self._reported = progress
        self._error: str | None = None
        self._deaths = 0  # since the last checkpoint

    def run(self, **arguments: Any) -> None:
        """Call `make_model` in a process. One that is killed starts again from its checkpoint."""
        while (status := self._run_once(to_json(arguments).decode())) != 0:
            if self._error:
                raise LeafscoutError(self._error)
            self._deaths += 1
            log.warning("The training process ended with status %d", status)
            if self._deaths >= self._tries:
                raise LeafscoutError(_explain_death(status, self._deaths))
            self.progress = self.progress.model_copy(update={"restarts": self.progress.restarts + 1})

    def _run_once(self, message: str) -> int:
        child = start_child("leafscout.trainings.child", message, stdout=subprocess.PIPE)
        reader = threading.Thread(target=self._read, args=[child.stdout], name="training-updates")
        reader.start()
        try:
            while child.poll() is None:
                time.sleep(POLL_SECONDS)
                if limit := exhausted_limit():
                    raise LeafscoutError(
                        f"Training ran out of the worker's {limit / 2**30:.1f} GiB of memory. {_LESS_MEMORY}"
                    )
                self._record()
        finally:
            stop_child(child)
            reader.join()
        self._record()
        return child.returncode

    def _read(self, lines: IO[bytes]) -> None:
        with lines:
            for line in lines:
                if line.endswith(b"\n"):  # a kill can cut the last one short
                    update = Update.model_validate_json(line)
                    self._error = update.error
                    if update.progress:
                        self.progress = _advance(self.progress, update.progress, update.gpu_memory_bytes)

    def _record(self) -> None:
        """The checkpoint goes first, so that progress never shows more than a crash would keep."""
        self._lease.check()
        progress = self.progress
        # Training goes on through a short outage of the database or the storage.
        with suppress(Unavailable):
            if self._checkpoints.store_if_new():
                self._deaths = 0
                self._lease.forgive_crashes()
            if progress != self._reported:
                self._lease.report(progress.model_dump(mode="json"))
                self._reported = progress


def _advance(before: TrainingProgress, now: Progress, gpu_memory_bytes: int) -> TrainingProgress:
    changes: dict[str, Any] = {"stage": now.stage, "part": now.part, "seconds_left": None}
    if now.stage == "training":
        changes = dict(now) | {"history": now.history or before.history}  # the detector's outlasts its part
    return before.model_copy(
        update={**changes, "stage_fraction": now.fraction, "gpu_memory_bytes": gpu_memory_bytes}
    )


def _explain_death(status: int, times: int) -> str:
    if status == -signal.SIGKILL:
        return (
            f"The training process was killed {times} times without finishing an epoch, which is how the "
            f"system treats a lack of memory. {_LESS_MEMORY}"
        )
    return f"The training process crashed {times} times, last with status {status}; see the worker's log."

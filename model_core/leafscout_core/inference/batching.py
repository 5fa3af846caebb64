"""Dynamic batching: whatever arrives while the device is busy goes into its next batch."""

import threading
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from leafscout_core.errors import DeviceError

Item = TypeVar("Item")
Result = TypeVar("Result")
RunBatch = Callable[[list[Item]], Sequence[Result]]


@dataclass(eq=False)
class _Job(Generic[Item, Result]):
    shape: Hashable
    item: Item
    outcome: Result | BaseException | None = None


class Batcher(Generic[Item, Result]):
    """Callers take turns to run batches themselves, so a lone one waits for no timer and no other thread.

    `run_batch` raises `MemoryError` to ask for smaller batches of that shape from then on. It is not kept
    here: as a method of the batcher's owner it would make a cycle, and hold a dropped model on the GPU.
    """

    def __init__(self, max_batch: int) -> None:
        self._max_batch = max_batch
        self._limits: dict[Hashable, int] = {}
        self._waiting: list[_Job[Item, Result]] = []
        self._changed = threading.Condition()
        self._busy = False

    def run(self, items: Sequence[tuple[Hashable, Item]], run_batch: RunBatch[Item, Result]) -> list[Result]:
        """Each item comes with its shape; only equal shapes share a batch."""
        jobs = [_Job[Item, Result](shape, item) for shape, item in items]
        with self._changed:
            self._waiting += jobs
        results = []
        for job in jobs:
            while job.outcome is None:
                self._take_turn(job, run_batch)
            if isinstance(job.outcome, BaseException):
                raise job.outcome
            results.append(job.outcome)
        return results

    def _take_turn(self, own: _Job[Item, Result], run_batch: RunBatch[Item, Result]) -> None:
        with self._changed:
            self._changed.wait_for(lambda: own.outcome is not None or not self._busy)
            if own.outcome is not None:
                return
            self._busy = True
            shape = self._waiting[0].shape
            batch = [job for job in self._waiting if job.shape == shape]
            batch = batch[: self._limits.get(shape, self._max_batch)]
        outcomes: Sequence[Result | BaseException | None] = [None] * len(batch)
        try:
            outcomes = run_batch([job.item for job in batch])
        except MemoryError:
            if len(batch) == 1:
                outcomes = [
                    DeviceError("The GPU has no memory for one photo. Free some, or lower `image_size`.")
                ]
            else:
                self._limits[shape] = largest_bucket(len(batch) - 1)
        except Exception as error:
            outcomes = [error] * len(batch)
        finally:
            with self._changed:
                for job, outcome in zip(batch, outcomes, strict=True):
                    job.outcome = outcome
                self._waiting = [job for job in self._waiting if job.outcome is None]
                self._busy = False
                self._changed.notify_all()


def bucket(count: int) -> int:
    """The power of two that holds `count`. cuDNN plans its work anew for each batch size."""
    return 1 << (count - 1).bit_length()


def largest_bucket(count: int) -> int:
    return 1 << (count.bit_length() - 1)

"""The seam between the detector and whatever runs its network."""

import math
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from PIL import Image

from leafscout_core.detections import Detections
from leafscout_core.inference.views import View


class Runtime(Protocol):
    on_batch: Callable[[int], None]  # may be replaced, to be told the size of each batch that is run

    @property
    def description(self) -> str:
        """The device and precision, such as `cpu int8`."""

    @property
    def concurrency(self) -> int:
        """How many threads, each decoding a photo and then calling `run`, keep the device busy."""

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        """Each view's candidates that score at least `min_score`, unordered, in pixels of its input.

        `image` is RGB and not yet cropped or resized. The call blocks, and is safe from many threads.
        Output that is not finite raises `InferenceError`.
        """


def usable_cores() -> int:
    """The cores that this process may use, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or "max"
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores

"""The seam between the detector and whatever runs its network."""

from collections.abc import Callable, Sequence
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

"""The seam between the detector and whatever runs its network."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from PIL import Image

from leafscout_core.boxes import box_sizes
from leafscout_core.detections import Detections
from leafscout_core.inference.proof import Answer, Engine, known_picture
from leafscout_core.inference.views import View

_LARGEST_KNOWN_PICTURE = 640


class Runtime(Engine, Protocol):
    on_batch: Callable[[int], None]  # may be replaced, to be told the size of each batch that is run

    @property
    def concurrency(self) -> int:
        """How many threads, each decoding a photo and then calling `run`, keep the device busy."""

    def run(self, image: Image.Image, views: Sequence[View], min_score: float) -> list[Detections]:
        """Each view's candidates that score at least `min_score`, unordered, in pixels of its input.

        `image` is RGB and not yet cropped or resized. The call blocks, and is safe from many threads.
        Output that is not finite raises `InferenceError`.
        """


def known_answer(runtime: Runtime, image_size: int) -> Answer:
    """Every candidate on the known picture, in logarithms, because nearly all scores are tiny."""
    size = min(image_size, _LARGEST_KNOWN_PICTURE)
    picture = known_picture(size, size * 3 // 4)
    (found,) = runtime.run(picture, [View.whole(*picture.size, size)], 0)
    return np.log(found.scores + 1e-7), np.log(box_sizes(found.boxes).clip(min=0) + 1)

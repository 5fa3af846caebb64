"""A marked photo, or a part of one, as the spotter learns from it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import Boxes, as_boxes

_BLOCK = 96


@dataclass(frozen=True)
class Scene:
    """Boxes are in pixels of `image`, which the network sees at `scale`."""

    image: Image.Image
    boxes: Boxes
    class_ids: NDArray[np.int64]
    scale: float = 1
    ignored: Boxes = field(default_factory=lambda: as_boxes([]))  # neither object nor background
    held_quarter: int | None = None  # which of the four patterns of blocks is never learnt from
    weight: float = 1  # how often it is drawn, beside other scenes

    def is_held_out(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.bool_]:
        """The held-out quarter is scattered in blocks, so that it has every kind of light and ground."""
        columns, rows = (np.floor(along * self.scale / _BLOCK) for along in (x, y))
        return np.asarray((columns + 2 * rows) % 4 == self.held_quarter)

    def is_ignored(self, x: NDArray[np.floating], y: NDArray[np.floating]) -> NDArray[np.bool_]:
        left, top, right, bottom = self.ignored.T
        x, y = x[..., None], y[..., None]
        return np.asarray(((x >= left) & (x <= right) & (y >= top) & (y <= bottom)).any(axis=-1))

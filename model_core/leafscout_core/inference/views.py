"""A view is one part of a photo, letterboxed into one input of the network."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import Boxes, clip_boxes, scale_boxes, shift_boxes
from leafscout_core.model.network_config import STRIDES

PADDING_GREY = 114
# The short side of an input, as a share of its long side. A few shapes mean a few compiled graphs.
_ASPECTS = (9 / 16, 3 / 4, 1)
_LARGE_REGION_PIXELS = 500_000


@dataclass(frozen=True)
class View:
    """Crop `region`, resize it to `content_hw` and centre it on a grey `input_hw` canvas."""

    region: tuple[int, int, int, int]  # `xyxy` in pixels of the decoded image
    content_hw: tuple[int, int]
    input_hw: tuple[int, int]

    @classmethod
    def of(cls, region: tuple[int, int, int, int], scale: float, image_size: int) -> "View":
        """See `region` at `scale`, in the smallest of the input shapes that holds it."""
        left, top, right, bottom = region
        height, width = (
            min(image_size, max(1, round(side * scale))) for side in (bottom - top, right - left)
        )
        sides = [STRIDES[-1] * math.ceil(image_size * aspect / STRIDES[-1]) for aspect in _ASPECTS]
        short = next(side for side in sides if side >= min(height, width))
        return cls(region, (height, width), (short, image_size) if width >= height else (image_size, short))

    @classmethod
    def whole(cls, width: int, height: int, image_size: int) -> "View":
        return cls.of((0, 0, width, height), image_size / max(width, height), image_size)

    @property
    def padding_top_left(self) -> tuple[int, int]:
        return (self.input_hw[0] - self.content_hw[0]) // 2, (self.input_hw[1] - self.content_hw[1]) // 2

    def render(self, image: Image.Image) -> NDArray[np.uint8]:
        """The network's input, `(height, width, 3)`. Resizing is antialiased."""
        height, width = self.content_hw
        left, top, right, bottom = self.region
        if right - left > width and (bottom - top) * (right - left) > _LARGE_REGION_PIXELS:
            # Each pixel is the mean of a small grid of samples, in under half the bilinear filter's time.
            grid = math.ceil((right - left) / width)
            image = image.resize((width * grid, height * grid), Image.Resampling.NEAREST, self.region)
            image = image.reduce(grid)
        elif (bottom - top, right - left) != self.content_hw:
            image = image.resize((width, height), Image.Resampling.BILINEAR, self.region)
        elif image.size != (width, height):
            image = image.crop(self.region)
        canvas = np.full((*self.input_hw, 3), PADDING_GREY, np.uint8)
        top, left = self.padding_top_left
        canvas[top : top + height, left : left + width] = np.asarray(image)
        return canvas

    def to_image(self, boxes: Boxes) -> Boxes:
        """Move boxes from the network's input to the decoded image, clipped to the region."""
        height, width = self.content_hw
        left, top, right, bottom = self.region
        padding_top, padding_left = self.padding_top_left
        inside = clip_boxes(shift_boxes(boxes, -padding_left, -padding_top), width, height)
        return shift_boxes(scale_boxes(inside, (right - left) / width, (bottom - top) / height), left, top)

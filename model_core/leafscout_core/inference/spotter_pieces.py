"""A photo is spotted in pieces, so that memory is bounded. They overlap, so seams change nothing."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.model.spotter_layout import HALO, STRIDE

MAX_SIDE = 1088
_SIDE_STEP = 32  # the CPU prepares its kernels once for each shape, so there should be few
# Resizing costs a third as much as the network, which was taught on far greater changes of size.
SIZE_TOLERANCE = 0.95


class Span(NamedTuple):
    """A piece's extent along one axis of the scaled photo."""

    start: int
    stop: int  # at most the photo's end
    side: int  # with the padding
    own_cells: slice  # those of its maps that no neighbour sees better


def spans(length: int, max_side: int = MAX_SIDE) -> list[Span]:
    inner = max(1, length - 2 * HALO)
    count = math.ceil(inner / (max_side - 2 * HALO))
    side = _SIDE_STEP * math.ceil((inner / count + 2 * HALO) / _SIDE_STEP)
    starts = range(0, inner, side - 2 * HALO)
    return [
        Span(
            start,
            min(start + side, length),
            side,
            slice(
                HALO // STRIDE if start else 0,
                math.ceil((length - start if start == starts[-1] else side - HALO) / STRIDE),
            ),
        )
        for start in starts
    ]


@dataclass(frozen=True)
class Piece:
    rows: Span
    columns: Span
    scaled_size: tuple[int, int]  # the width and height of the whole scaled photo

    def render(self, image: Image.Image) -> NDArray[np.uint8]:
        """The network's input, `(height, width, 3)`."""
        rows, columns = self.rows, self.columns
        width, height = columns.stop - columns.start, rows.stop - rows.start
        region = (columns.start, rows.start, columns.stop, rows.stop)
        if image.size == self.scaled_size:
            content = image.crop(region)
        else:
            source = np.array(region) * (image.size * 2) / (self.scaled_size * 2)
            content = image.resize((width, height), Image.Resampling.BILINEAR, tuple(source))
        padding = ((0, rows.side - height), (0, columns.side - width), (0, 0))
        return np.pad(np.asarray(content, np.uint8), padding, "edge")


def cut_pieces(image: Image.Image, scale: float, max_side: int = MAX_SIDE) -> list[Piece]:
    if SIZE_TOLERANCE <= scale <= 1 / SIZE_TOLERANCE:
        scale = 1
    width, height = (max(1, round(side * scale)) for side in image.size)
    return [
        Piece(rows, columns, (width, height))
        for rows in spans(height, max_side)
        for columns in spans(width, max_side)
    ]

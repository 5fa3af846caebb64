"""Overlapping tiles find objects that are too small for the view of the whole photo."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_areas, box_centres, box_intersections, box_sizes
from leafscout_core.detections import Detections
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.views import View

# Lengths are shares of a tile's side.
_EDGE_MARGIN = 0.005  # a box this close to a seam is taken to be cut by it
_BEYOND_OVERLAP = 0.1  # a tile also reports objects this much larger than its overlap, if it sees them whole
_COARSE_OVERLAP = 0.5
_LEAST_STEP = 1.5  # from one grid's side to the next
_YIELDED_OVERLAP = 0.4  # under a half, so that one of two neighbours always keeps a box
_INSIDE = 0.7  # the share of a box that another must cover to contain it
_LEAST_PIECE = 0.2  # of a large object's size
_MAX_LARGE_OBJECTS = 200
_SMALL_IOU_POWER = 1.5  # two guesses at a tiny object overlap less than at a large one: 0.5 becomes 0.35
LEAST_GAIN = 1.25  # tiles are not worth it unless they magnify the whole view this much


def tile_starts(length: int, tile: int, overlap: float) -> list[int]:
    """The fewest evenly spread tiles that cover `length` and overlap by at least that share."""
    if length <= tile:
        return [0]
    steps = math.ceil((length - tile) / (tile * (1 - overlap)))
    return [round(index * (length - tile) / steps) for index in range(steps + 1)]


@dataclass(frozen=True)
class Grid:
    """Square tiles of one size, in pixels of the decoded image."""

    side: int
    overlap: float

    @property
    def always_whole(self) -> float:
        """Some tile sees an object up to this size uncut, wherever it lies."""
        return (self.overlap - 4 * _EDGE_MARGIN) * self.side

    @property
    def largest(self) -> float:
        return (self.overlap + _BEYOND_OVERLAP) * self.side

    def views(self, width: int, height: int, image_size: int) -> list[View]:
        side = self.side
        return [
            View.of(
                (left, top, min(left + side, width), min(top + side, height)), image_size / side, image_size
            )
            for top in tile_starts(height, side, self.overlap)
            for left in tile_starts(width, side, self.overlap)
        ]


def grids_from(finest: Grid, longest: int, least_share: float) -> Iterator[Grid]:
    """`finest`, and coarser grids until the whole view can take over, so that no size falls between views.

    What one grid may cut is seen whole by the next view, where it spans at least `least_share` of the side.
    """
    grid = finest
    while grid is finest or grid.side * LEAST_GAIN < longest:
        yield grid
        grid = Grid(round(max(_LEAST_STEP * grid.side, grid.always_whole / least_share)), _COARSE_OVERLAP)


def merge_views(
    whole: Detections,
    tiled: Sequence[tuple[Grid, Sequence[tuple[View, Detections]]]],
    image_size_wh: tuple[int, int],
    sure_score: float,
    iou: float,
    sought: NDArray[np.bool_],
) -> Detections:
    """Join the candidates of the whole view and of each grid, finest first. Boxes are in the image.

    Tiles add only objects of the `sought` classes that they see uncut. A box gives way only to a more
    confident one, or to one with `sure_score`. That score is fixed, so the result at a higher confidence
    is a subset of the result at a lower one.
    """
    found = whole
    for grid, tiles in reversed(tiled):
        added = Detections.join(
            [seen.select(_clear_of_seams(seen.boxes, view, image_size_wh, grid)) for view, seen in tiles]
        )
        added = added.select(sought[added.class_ids] & (_sizes(added) <= grid.largest))
        if grid is tiled[0][0]:  # a coarser view's blurred guess at a tiny object could only double it
            found = found.select(~sought[found.class_ids] | (_sizes(found) >= grid.always_whole))
        large = found.select(_sizes(found) > grid.largest)
        found = Detections.join([found, added.select(~_parts_of(large, added, sure_score))])
    is_large = _sizes(found) > tiled[0][0].largest
    small = found.select(~is_large)
    small = non_max_suppression(small, iou=iou**_SMALL_IOU_POWER, max_detections=len(small))
    return Detections.join([found.select(is_large), small])


def _sizes(found: Detections) -> NDArray[np.float32]:
    return np.asarray(box_sizes(found.boxes).max(axis=1))


def _parts_of(large: Detections, small: Detections, sure_score: float) -> NDArray[np.bool_]:
    """Whether each small box is a piece of a large object of its own class, as a leaf's lobe is.

    A tiny box is one only if it is the less confident, so that a box around a colony erases nothing.
    """
    large = non_max_suppression(large, max_detections=_MAX_LARGE_OBJECTS)
    inside = box_intersections(small.boxes, large.boxes) > _INSIDE * box_areas(small.boxes)[:, None]
    alike = small.class_ids[:, None] == large.class_ids
    sizeable = (_sizes(small)[:, None] > _LEAST_PIECE * _sizes(large)) & (large.scores >= sure_score)
    return np.asarray((inside & alike & (sizeable | (small.scores[:, None] < large.scores))).any(axis=1))


def _clear_of_seams(
    boxes: Boxes, view: View, image_size_wh: tuple[int, int], grid: Grid
) -> NDArray[np.bool_]:
    """Whether each box is uncut, and not better seen by a neighbouring tile."""
    is_seam = np.not_equal(view.region, (0, 0, *image_size_wh))
    touches = np.abs(boxes - view.region) < _EDGE_MARGIN * grid.side
    is_outlying = (
        np.abs(np.tile(box_centres(boxes), 2) - view.region) < _YIELDED_OVERLAP * grid.overlap * grid.side
    )
    return np.asarray(~((touches | is_outlying) & is_seam).any(axis=1))

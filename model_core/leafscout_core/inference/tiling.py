"""Overlapping tiles find objects that are too small for the view of the whole photo."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_areas, box_centres, box_intersections, box_sizes
from leafscout_core.detections import Detections
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.views import View

# Lengths are shares of a tile's side.
_EDGE_MARGIN = 0.005  # a box this close to a seam is taken to be cut by it
_LARGEST_IN_TILE = 0.3
_YIELDED_OVERLAP = 0.4  # under a half, so that one of two neighbours always keeps a box
_INSIDE = 0.7  # the share of a box that another must cover to contain it
_MAX_LARGE_OBJECTS = 200
_SMALL_IOU_POWER = 1.5  # two guesses at a tiny object overlap less than at a large one: 0.5 becomes 0.35


def tile_starts(length: int, tile: int, overlap: float) -> list[int]:
    """The fewest evenly spread tiles that cover `length` and overlap by at least that share."""
    if length <= tile:
        return [0]
    steps = math.ceil((length - tile) / (tile * (1 - overlap)))
    return [round(index * (length - tile) / steps) for index in range(steps + 1)]


def tile_views(width: int, height: int, scale: float, image_size: int, overlap: float) -> list[View]:
    """Tiles of an image that is seen at `scale`, row by row."""
    side = round(image_size / scale)
    return [
        View.of((left, top, min(left + side, width), min(top + side, height)), scale, image_size)
        for top in tile_starts(height, side, overlap)
        for left in tile_starts(width, side, overlap)
    ]


def merge_views(
    views: Sequence[View],
    found: Sequence[Detections],
    overlap: float,
    sure_score: float,
    iou: float,
    sought: NDArray[np.bool_],
) -> Detections:
    """Join the candidates of the whole view, which comes first, and of the tiles. Boxes are in the image.

    Tiles add only small objects of the `sought` classes that they see whole, and none inside a large
    object that the whole view finds with `sure_score`. That score is fixed, so that the result at a
    higher confidence is a subset of the result at a lower one.
    """
    image_region = views[0].region
    left, top, right, bottom = views[1].region
    side = max(right - left, bottom - top)
    # Some tile sees such an object uncut, so the whole view's blurred guess could only double it.
    fits_any_seam = box_sizes(found[0].boxes).max(axis=1) < (overlap - 4 * _EDGE_MARGIN) * side
    whole = found[0].select(~(fits_any_seam & sought[found[0].class_ids]))
    small = Detections.join(
        [
            part.select(_clear_of_seams(part.boxes, view, image_region, side, overlap))
            for view, part in zip(views[1:], found[1:], strict=True)
        ]
    )
    small = small.select(
        sought[small.class_ids] & (box_sizes(small.boxes).max(axis=1) <= _LARGEST_IN_TILE * side)
    )
    is_large = box_sizes(whole.boxes).max(axis=1) > _LARGEST_IN_TILE * side
    large = non_max_suppression(
        whole.select(is_large & (whole.scores >= sure_score)), max_detections=_MAX_LARGE_OBJECTS
    )
    inside = box_intersections(small.boxes, large.boxes) > _INSIDE * box_areas(small.boxes)[:, None]
    small = Detections.join([whole.select(~is_large), small.select(inside.sum(axis=1) == 0)])
    small = non_max_suppression(small, iou=iou**_SMALL_IOU_POWER, max_detections=len(small))
    return Detections.join([whole.select(is_large), small])


def _clear_of_seams(
    boxes: Boxes, view: View, image_region: tuple[int, int, int, int], side: int, overlap: float
) -> NDArray[np.bool_]:
    """Whether each box is uncut, and not better seen by a neighbouring tile."""
    is_seam = np.not_equal(view.region, image_region)
    touches = np.abs(boxes - view.region) < _EDGE_MARGIN * side
    is_outlying = np.abs(np.tile(box_centres(boxes), 2) - view.region) < _YIELDED_OVERLAP * overlap * side
    return np.asarray(~((touches | is_outlying) & is_seam).any(axis=1))

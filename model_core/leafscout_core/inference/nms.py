"""The one post-processing: a place gets one box, even when two classes claim it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import Boxes, box_areas
from leafscout_core.detections import Detections

DEFAULT_IOU = 0.5
DEFAULT_MAX_DETECTIONS = 10_000


def non_max_suppression(
    candidates: Detections,
    *,
    iou: float = DEFAULT_IOU,
    max_detections: int = DEFAULT_MAX_DETECTIONS,
    class_ids: Collection[int] | None = None,
    across_classes: bool = True,
) -> Detections:
    """Greedy suppression. `candidates` may come in any order.

    `class_ids` filters the survivors, so that asking for one class never turns another into it.
    """
    ranked = candidates.select(np.argsort(-candidates.scores, kind="stable"))
    wanted = (
        row
        for row in _survivors(ranked.boxes, iou, None if across_classes else ranked.class_ids)
        if class_ids is None or ranked.class_ids[row] in class_ids
    )
    rows = np.fromiter(islice(wanted, max_detections + 1), np.int64)
    return replace(ranked.select(rows[:max_detections]), truncated=len(rows) > max_detections)


def _survivors(boxes: Boxes, iou: float, groups: NDArray[np.int64] | None = None) -> Iterator[int]:
    """Yield the rows that no earlier survivor of the same group overlaps by more than `iou`.

    Boxes are laid out by their centres' x, so each survivor is compared with a narrow strip only.
    """
    centres = (boxes[:, 0].astype(np.float64) + boxes[:, 2]) / 2
    by_centre = np.argsort(centres, kind="stable")
    centres = centres[by_centre]
    places = np.empty_like(by_centre)
    places[by_centre] = np.arange(len(boxes))
    left, top, right, bottom = np.ascontiguousarray(boxes[by_centre].T)
    areas = box_areas(boxes)[by_centre]
    # How far, in its own widths, a box's centre can lie from that of one that it suppresses.
    reach = (right - left).astype(np.float64) * max(1 - iou, 0.5 / max(iou, 1e-9) - 0.5)
    alive = np.ones(len(boxes), bool)
    for row, place in enumerate(places.tolist()):
        if not alive[place]:
            continue
        yield row
        start, stop = centres.searchsorted(
            (centres[place] - reach[place], centres[place] + reach[place]), "right"
        )
        strip = slice(start, stop)
        widths = np.minimum(right[strip], right[place]) - np.maximum(left[strip], left[place])
        heights = np.minimum(bottom[strip], bottom[place]) - np.maximum(top[strip], top[place])
        shared = np.maximum(widths, 0) * np.maximum(heights, 0)
        if groups is not None:
            shared[groups[by_centre[strip]] != groups[row]] = 0
        alive[strip] &= shared <= iou * (areas[strip] + areas[place] - shared)

"""Where a model sees each class: the confidence of all its candidates, before thresholds and suppression."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import box_centres, box_sizes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.inference.nms import non_max_suppression

HEATMAP_MIN_SCORE = 0.02
_LONGEST_SIDE = 640
_NEAR_COPY_IOU = 0.7


def class_heatmaps(
    candidates: Detections, width: int, height: int, class_ids: Collection[int]
) -> dict[int, NDArray[np.float32]]:
    """A map from 0 to 1 over the photo for each of `class_ids` that has any candidate.

    Each candidate adds a bell as wide as its box and as high as its score; the highest bell wins.
    """
    scale = min(1, _LONGEST_SIDE / max(width, height))
    columns, rows = (
        np.arange(max(1, round(side * scale)), dtype=np.float32) + 0.5 for side in (width, height)
    )
    heatmaps = {}
    for class_id in sorted(set(candidates.class_ids.tolist()) & set(class_ids)):
        found = non_max_suppression(candidates.select(candidates.class_ids == class_id), iou=_NEAR_COPY_IOU)
        boxes = scale_boxes(found.boxes, len(columns) / width, len(rows) / height)
        spreads = np.maximum(box_sizes(boxes) / 3, 1)
        heat = np.zeros((len(rows), len(columns)), np.float32)
        for (x, y), (x_spread, y_spread), score in zip(
            box_centres(boxes), spreads, found.scores, strict=True
        ):
            x_span, across = _bell(columns, x, x_spread)
            y_span, down = _bell(rows, y, y_spread)
            np.maximum(heat[y_span, x_span], np.outer(down * score, across), out=heat[y_span, x_span])
        heatmaps[class_id] = heat
    return heatmaps


def _bell(positions: NDArray[np.float32], centre: float, spread: float) -> tuple[slice, NDArray[np.float32]]:
    span = slice(max(0, int(centre - 3 * spread)), int(centre + 3 * spread) + 1)
    return span, np.exp(np.square((positions[span] - centre) / spread) / -2)

"""Box geometry. Boxes are `(N, 4)` and `xyxy` unless named otherwise; every function returns a new array."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Boxes = NDArray[np.float32]


def as_boxes(values: ArrayLike) -> Boxes:
    return np.array(values, dtype=np.float32).reshape(-1, 4)


def box_sizes(boxes: Boxes) -> NDArray[np.float32]:
    """Widths and heights, `(N, 2)`."""
    return boxes[:, 2:] - boxes[:, :2]


def box_centres(boxes: Boxes) -> NDArray[np.float32]:
    return (boxes[:, :2] + boxes[:, 2:]) / np.float32(2)


def box_areas(boxes: Boxes) -> NDArray[np.float32]:
    sizes = np.maximum(box_sizes(boxes), np.float32(0))
    return sizes[:, 0] * sizes[:, 1]


def box_intersections(first: Boxes, second: Boxes) -> NDArray[np.float32]:
    """The area that each of `first` shares with each of `second`, `(N, M)`."""
    low = np.maximum(first[:, None, :2], second[None, :, :2])
    high = np.minimum(first[:, None, 2:], second[None, :, 2:])
    sizes = np.maximum(high - low, np.float32(0))
    return np.asarray(sizes[..., 0] * sizes[..., 1])


def box_iou(first: Boxes, second: Boxes) -> NDArray[np.float32]:
    """Intersection over union, `(N, M)`. It is 0 for boxes with no area."""
    shared = box_intersections(first, second)
    union = box_areas(first)[:, None] + box_areas(second)[None] - shared
    return np.asarray(shared / np.maximum(union, 1e-12), np.float32)


def clip_boxes(boxes: Boxes, width: float, height: float) -> Boxes:
    return np.clip(boxes, np.float32(0), as_boxes([width, height, width, height]))


def scale_boxes(boxes: Boxes, x_factor: float, y_factor: float) -> Boxes:
    return boxes * as_boxes([x_factor, y_factor, x_factor, y_factor])


def shift_boxes(boxes: Boxes, x: float, y: float) -> Boxes:
    return boxes + as_boxes([x, y, x, y])

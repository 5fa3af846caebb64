"""What DINOv2 makes of a photo and of its boxes: vectors of unit length, alike within a species."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import Boxes, box_areas, box_centres, box_sizes, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.errors import InferenceError
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.identifier.backbone import Backbone
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.model.dinov2 import PATCH_PX

Floats = NDArray[np.float32]

DECODE_SIZE = 448
LEAF_CONFIDENCE = 0.05  # a detector is less sure of species that it never saw
_GRID = 16
_MOST_LEAVES = 32
_MARGIN = 1.1
_SMALLEST_CLOSE_UP = 0.2  # of the photo's side: less would be mostly blur
_LARGEST_CLOSE_UP = 0.8  # of the photo's area: more shows nothing new
_SUMMARY_IN_A_BOX = 0.3  # with more, a photo's main species takes over the other's boxes
_MIDDLE = np.array([[0.2, 0.2, 0.8, 0.8]], np.float32)


@dataclass(frozen=True)
class Look:
    """A photo seen whole, and its best leaf seen from close. Boxes are in fractions of the photo."""

    summary: Floats  # of the two views' class tokens
    patches: Floats  # (rows, columns, channels), of the whole view
    leaves: Boxes
    leaf_weights: Floats

    @property
    def descriptor(self) -> Floats:
        """The leaves' own patches count as much as the summary, which also takes in the background."""
        return unit(self.summary + unit(np.einsum("b,bc->c", self.leaf_weights, self._pooled(self.leaves))))

    def box_descriptors(self, boxes: Boxes) -> Floats:
        return unit(_SUMMARY_IN_A_BOX * self.summary + self._pooled(boxes))

    def _pooled(self, boxes: Boxes) -> Floats:
        """The mean of the patches under a bell on each box."""
        rows, columns, _ = self.patches.shape
        centres, sizes = box_centres(boxes), box_sizes(boxes)
        across, down = _bells(columns, centres[:, 0], sizes[:, 0]), _bells(rows, centres[:, 1], sizes[:, 1])
        bells = (down[:, :, None] * across[:, None]).reshape(len(boxes), rows * columns)
        # Not `@`, after which OpenBLAS's threads would spin on the cores that the next photo needs.
        return unit(np.einsum("bp,pc->bc", bells, self.patches.reshape(rows * columns, -1)))


def look_at(backbone: Backbone, photo: Photo, found: Detections) -> Look:
    """`found` are the detector's boxes, of any class. Without one, the photo's middle stands for a leaf."""
    found = non_max_suppression(found.select(found.scores >= LEAF_CONFIDENCE), max_detections=_MOST_LEAVES)
    leaves, weights = _MIDDLE, np.ones(1, np.float32)
    if len(found):
        leaves, weights = as_fractions(found.boxes, photo), found.scores**2
    half = np.clip(box_sizes(leaves[:1]) * _MARGIN, _SMALLEST_CLOSE_UP, 1) / 2
    centre = box_centres(leaves[:1])
    close_up = np.concatenate([centre - half, centre + half], axis=1).clip(0, 1)
    views = [_view(photo.image, np.array([0, 0, 1, 1], np.float32))]
    if box_areas(close_up)[0] < _LARGEST_CLOSE_UP:
        views.append(_view(photo.image, close_up[0]))
    tokens = backbone(views)
    if not all(np.isfinite(view).all() for view in tokens):
        raise InferenceError(
            "The identifier gave NaN or infinity, so its weights are broken. Teach it again."
        )
    rows, columns = (side // PATCH_PX for side in views[0].shape[:2])
    summary = unit(np.sum([unit(view[0]) for view in tokens], axis=0))
    return Look(summary, tokens[0][1:].reshape(rows, columns, -1), leaves, weights)


def as_fractions(boxes: Boxes, photo: Photo) -> Boxes:
    return scale_boxes(boxes, 1 / photo.width, 1 / photo.height)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def _view(image: Image.Image, region: Floats) -> NDArray[np.uint8]:
    """About 256 patches, in the region's own proportions up to 2:1, since a leaf's outline names it."""
    left, top, right, bottom = (region * (image.size * 2)).tolist()
    columns = round(_GRID * min(max((right - left) / (bottom - top), 0.5), 2) ** 0.5)
    size = columns * PATCH_PX, round(_GRID**2 / columns) * PATCH_PX
    return np.array(image.resize(size, Image.Resampling.BICUBIC, (left, top, right, bottom), reducing_gap=2))


def _bells(count: int, centres: Floats, sizes: Floats) -> Floats:
    places = (np.arange(count, dtype=np.float32) + 0.5) / count
    spreads = np.maximum(sizes / 4, 0.5 / count)
    # Cut off, because denormal numbers would slow the product.
    bells: Floats = np.exp(-0.5 * np.minimum(np.square((places - centres[:, None]) / spreads[:, None]), 50))
    return bells

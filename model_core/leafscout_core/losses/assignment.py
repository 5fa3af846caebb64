"""Which slots of a level answer for which box.

Shapes are fixed and nothing is read back from the device, so a step can be replayed as a CUDA graph.
"""

from dataclasses import dataclass

import torch
from torch import Tensor

MAX_ANCHOR_RATIO = 4.0


@dataclass(frozen=True)
class Targets:
    """Each image's boxes, padded to one length M."""

    boxes: Tensor  # (B, M, 4), xyxy in input pixels
    class_ids: Tensor  # (B, M)
    present: Tensor  # (B, M), false for padding


@dataclass(frozen=True)
class Assignment:
    """For each box, three cells (its own and the nearer neighbour on each axis) by three anchors."""

    cells_xy: Tensor  # (B, M, 3, 1, 2)
    slots: Tensor  # (B, M, 3, 3), indices into the level's flattened (H, W, anchors)
    positive: Tensor  # (B, M, 3, 3)


def anchor_ratio(sizes: Tensor, anchors: Tensor) -> Tensor:
    """The worst side ratio of each (..., 2) size to each (A, 2) anchor: 1 is a perfect fit."""
    ratios = sizes[..., None, :] / anchors
    return torch.maximum(ratios, 1 / ratios).amax(-1)


def assign(targets: Targets, anchors: Tensor, stride: int, height: int, width: int) -> Assignment:
    low, high = targets.boxes[..., :2], targets.boxes[..., 2:]
    fits = (anchor_ratio(high - low, anchors) < MAX_ANCHOR_RATIO) & targets.present[..., None]
    centres = (low + high) / (2 * stride)
    x, beside_x, has_x = _own_and_neighbour(centres[..., 0], width)
    y, beside_y, has_y = _own_and_neighbour(centres[..., 1], height)
    columns, rows = torch.stack([x, beside_x, x], dim=-1), torch.stack([y, y, beside_y], dim=-1)
    usable = torch.stack([torch.ones_like(has_x), has_x, has_y], dim=-1)
    anchor_ids = torch.arange(len(anchors), device=anchors.device)
    return Assignment(
        cells_xy=torch.stack([columns, rows], dim=-1)[..., None, :],
        slots=(rows * width + columns).long()[..., None] * len(anchors) + anchor_ids,
        positive=usable[..., None] & fits[..., None, :],
    )


def _own_and_neighbour(centres: Tensor, length: int) -> tuple[Tensor, Tensor, Tensor]:
    """Along one axis: the cell holding each centre, the nearer neighbour, and whether that one counts."""
    own = centres.floor()
    step = (centres - own - 0.5).sign()
    exists = ((step < 0) & (centres > 1)) | ((step > 0) & (centres < length - 1))
    return own.clamp(0, length - 1), (own + step).clamp(0, length - 1), exists

"""The tensor half of augmentation: a whole batch at once, by the same code on CPU and CUDA."""

import torch
from torch import Tensor
from torch.nn import functional as F

from leafscout_core.losses.assignment import Targets
from leafscout_core.training.data.layout import Layout

_GREY = 114
_MIN_BOX_PX = 2
_MAX_BOX_ASPECT = 100


def warp(squares: Tensor, layout: Layout, size: int) -> tuple[Tensor, Tensor]:
    """Lay (B, 4, T, T, C) squares out as (B, C, size, size), with a mask of where one of them lies."""
    batch, _, side, _, _ = squares.shape
    steps = (torch.arange(size, device=squares.device) + 0.5) / size
    lower = (steps >= layout.seams[:, 1:])[:, :, None]
    right = (steps >= layout.seams[:, :1])[:, None, :]

    def coordinate(axis: int) -> Tensor:
        halves = []
        for column in (0, 1):
            above, below = (layout.to_view[:, view, None, axis] for view in (column, column + 2))
            maps = torch.where(lower, below, above)
            halves.append(
                torch.addcmul(maps[..., 1:2] * steps[:, None] + maps[..., 2:], maps[..., :1], steps)
            )
        return torch.where(right, halves[1], halves[0])

    x, y = coordinate(0), coordinate(1)
    covered = torch.maximum(x.abs(), y.abs()) <= 0.5
    # The squares are read as one tall picture, so keep each sample off its neighbours' rows.
    edge = 0.5 - 0.5 / side
    grid = torch.stack([x * 2, (y.clamp(-edge, edge) + (lower * 2 - 1.5) + right) / 2], dim=-1)
    tall = squares.reshape(batch, 4 * side, side, -1).permute(0, 3, 1, 2).float()
    return F.grid_sample(tall, grid, padding_mode="border", align_corners=False), covered[:, None]


def blend(samples: Tensor, layout: Layout) -> Tensor:
    return torch.lerp(samples, samples.roll(1, dims=0), layout.blends[:, None, None, None])


def compose_images(pictures: Tensor, layout: Layout) -> tuple[Tensor, Tensor]:
    """RGB / 255 in (B, 3, S, S) from uint8 squares, and the mask of what is not padding."""
    images, covered = warp(pictures, layout, pictures.shape[2])
    coloured = torch.bmm(layout.colours / 255, images.flatten(2)).view_as(images).clamp_(0, 1)
    return blend(torch.where(covered, coloured, _GREY / 255), layout), covered


def compose_targets(labels: Targets, layout: Layout, size: int, min_visible: float, limit: int) -> Targets:
    """Move each view's boxes (B, 4, M) as its pixels moved, and keep at most `limit` per sample."""
    low, high = labels.boxes[..., :2], labels.boxes[..., 2:]
    linear, shift = layout.to_sample[:, :, None, :, :2], layout.to_sample[:, :, None, :, 2]
    centres = (linear * (low + high)[..., None, :]).sum(-1) / 2 + shift
    # The box of the rotated inscribed ellipse: that of the rotated corners is too loose.
    reach = (linear * (high - low)[..., None, :]).norm(dim=-1) / 2

    quadrant = torch.arange(4, device=low.device)
    far_side = torch.stack([quadrant % 2 == 1, quadrant >= 2], dim=-1)
    seams = layout.seams.clamp(0, 1)[:, None]
    start, end = torch.where(far_side, seams, 0)[:, :, None], torch.where(far_side, 1, seams)[:, :, None]
    low, high = (centres - reach).clamp(start, end), (centres + reach).clamp(start, end)
    shorter, longer = (high - low).aminmax(dim=-1)
    present = (
        labels.present
        & (shorter * size > _MIN_BOX_PX)
        & (longer < _MAX_BOX_ASPECT * shorter)
        & (shorter * longer > min_visible * 4 * reach[..., 0] * reach[..., 1])
    ).flatten(1)

    def with_previous(values: Tensor) -> Tensor:
        return torch.cat([values, values.roll(1, dims=0)], dim=1)

    boxes = with_previous(torch.cat([low, high], dim=-1).flatten(1, 2) * size)
    class_ids = with_previous(labels.class_ids.flatten(1))
    present = torch.cat([present, present.roll(1, dims=0) & (layout.blends[:, None] > 0)], dim=1)
    if not present.is_cuda:  # reading a value back is free here, so drop the padding
        limit = max(1, int(present.sum(1).max()))
    order = present.byte().argsort(dim=1, descending=True, stable=True)[:, :limit]
    return Targets(
        boxes.take_along_dim(order[..., None], 1), class_ids.gather(1, order), present.gather(1, order)
    )

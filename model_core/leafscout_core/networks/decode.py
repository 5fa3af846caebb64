"""From a network's raw logits to boxes and scores."""

import torch
from torch import Tensor

from leafscout_core.networks.config import STRIDES


def decode_boxes(logits: Tensor, cells_xy: Tensor, anchors_wh: Tensor, stride: int) -> Tensor:
    """`xyxy` in input pixels from (..., 4) logits, each one's cell and its anchor in pixels."""
    doubled = logits.sigmoid() * 2
    centres = (doubled[..., :2] - 0.5 + cells_xy) * stride
    half_sizes = doubled[..., 2:].square() * (anchors_wh / 2)
    return torch.cat([centres - half_sizes, centres + half_sizes], dim=-1)


def decode(levels: list[Tensor], anchors: Tensor) -> tuple[Tensor, Tensor]:
    """Every slot's box (B, N, 4) and class scores (B, N, classes), in float32. `anchors` is (3, 3, 2)."""
    boxes, scores = [], []
    for index, (level, stride) in enumerate(zip(levels, STRIDES, strict=True)):
        level = level.float()
        rows, columns = (torch.arange(length, device=level.device) for length in level.shape[1:3])
        cells = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)[:, :, None].float()
        boxes.append(decode_boxes(level[..., :4], cells, anchors[index], stride).flatten(1, 3))
        scores.append((level[..., 4:5].sigmoid() * level[..., 5:].sigmoid()).flatten(1, 3))
    return torch.cat(boxes, dim=1), torch.cat(scores, dim=1)

"""From a network's raw logits to boxes and scores."""

import torch
from torch import Tensor

from leafscout_core.model.network_config import STRIDES


def decode_boxes(logits: Tensor, cells_xy: Tensor, anchors_wh: Tensor, stride: int) -> Tensor:
    """`xyxy` in input pixels from (..., 4) logits, each one's cell and its anchor in pixels."""
    doubled = logits.sigmoid() * 2
    centres = (doubled[..., :2] - 0.5 + cells_xy) * stride
    half_sizes = doubled[..., 2:].square() * (anchors_wh / 2)
    return torch.cat([centres - half_sizes, centres + half_sizes], dim=-1)


def decode(levels: list[Tensor], anchors: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Every slot's box (B, N, 4), score (B, N) and likeliest class. `anchors` is (3, 3, 2)."""
    boxes, scores, class_ids = [], [], []
    for index, (level, stride) in enumerate(zip(levels, STRIDES, strict=True)):
        level = level.float()
        rows, columns = (torch.arange(length, device=level.device) for length in level.shape[1:3])
        cells = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)[:, :, None].float()
        boxes.append(decode_boxes(level[..., :4], cells, anchors[index], stride).flatten(1, 3))
        best = level[..., 5:].flatten(1, 3).max(dim=-1)
        scores.append(level[..., 4].flatten(1).sigmoid() * best.values.sigmoid())
        class_ids.append(best.indices)
    return torch.cat(boxes, dim=1), torch.cat(scores, dim=1), torch.cat(class_ids, dim=1)

"""The detection loss: box, objectness and class terms, summed over the levels."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.losses.assignment import Targets, assign
from leafscout_core.losses.box import BoxPairs
from leafscout_core.losses.config import BoxLossName, LossConfig
from leafscout_core.model.network_config import STRIDES, Anchors
from leafscout_core.networks.decode import decode_boxes

_OBJECTNESS_BALANCE = (4.0, 1.0, 0.4)
_WIOU_UPDATE_WEIGHT = 1e-3  # forgets 95% of its past in 1,000 batches of three levels


class Losses(NamedTuple):
    """Each term with its gain applied."""

    box: Tensor
    objectness: Tensor
    classes: Tensor


class DetectionLoss(nn.Module):
    anchors: Tensor
    mean_iou_loss: Tensor

    def __init__(self, config: LossConfig, box_loss: BoxLossName, anchors: Anchors) -> None:
        super().__init__()
        self.config, self.box_loss = config, box_loss
        self.register_buffer("anchors", torch.tensor(anchors, dtype=torch.float32), persistent=False)
        self.register_buffer("mean_iou_loss", torch.ones(()))

    def forward(self, levels: list[Tensor], targets: Targets) -> Losses:
        terms = [self._level(index, level, targets) for index, level in enumerate(levels)]
        box, objectness, classes = torch.stack(terms).sum(0)
        _, height, width, _, values = levels[0].shape
        objectness_gain, class_gain = self.config.objectness_gain, self.config.class_gain
        if objectness_gain is None:
            objectness_gain = height * width * (STRIDES[0] / 640) ** 2
        if class_gain is None:
            class_gain = 0.5 * (values - 5) / 80
        return Losses(box * self.config.box_gain, objectness * objectness_gain, classes * class_gain)

    def _level(self, index: int, level: Tensor, targets: Targets) -> Tensor:
        batch, height, width, _, values = level.shape
        stride, anchors = STRIDES[index], self.anchors[index]
        logits = level.reshape(batch, -1, values).float()
        assigned = assign(targets, anchors, stride, height, width)
        slots = assigned.slots.flatten(1)
        chosen = logits.gather(1, slots[..., None].expand(-1, -1, values)).unflatten(
            1, assigned.slots.shape[1:]
        )
        positive = assigned.positive.float()
        shares = positive / positive.sum().clamp(min=1)

        pairs = BoxPairs(
            decode_boxes(chosen[..., :4], assigned.cells_xy, anchors, stride), targets.boxes[:, :, None, None]
        )
        box_losses = pairs.loss(
            self.box_loss,
            squared_image_diagonal=(height**2 + width**2) * stride**2,
            mean_iou_loss=self.mean_iou_loss,
            nmiou_lambda=self.config.nmiou_lambda,
            nwd_scale_px=self.config.nwd_scale_px,
        )
        quality = (1 - box_losses.detach()).clamp(0, 1)
        if self.box_loss == "wiou":
            quality = pairs.overlap.detach()
            self.mean_iou_loss += _WIOU_UPDATE_WEIGHT * ((1 - quality - self.mean_iou_loss) * shares).sum()

        wanted = torch.zeros_like(logits[..., 4]).scatter_reduce_(
            1, slots, (quality * positive).flatten(1), "amax"
        )
        objectness = F.binary_cross_entropy_with_logits(logits[..., 4], wanted) * _OBJECTNESS_BALANCE[index]

        class_logits = chosen[..., 5:]
        one_hot = targets.class_ids[:, :, None, None, None] == torch.arange(values - 5, device=level.device)
        class_losses = F.binary_cross_entropy_with_logits(
            class_logits, one_hot.float().expand_as(class_logits), reduction="none"
        ).mean(-1)
        has_choice = values - 5 > 1
        return torch.stack(
            [(box_losses * shares).sum(), objectness, (class_losses * shares).sum() * has_choice]
        )

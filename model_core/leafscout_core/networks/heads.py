"""One level's prediction head. Each gives (B, H, W, anchors, 5 + classes): box, objectness, classes."""

import math

import torch
from torch import Tensor, nn

from leafscout_core.model.network_config import ANCHORS_PER_LEVEL
from leafscout_core.networks.blocks import Conv


def _predictor(channels: int, priors: list[float]) -> nn.Conv2d:
    """A 1×1 convolution with one output per anchor and prior."""
    conv = nn.Conv2d(channels, ANCHORS_PER_LEVEL * len(priors), 1)
    assert conv.bias is not None
    with torch.no_grad():
        conv.bias += torch.tensor(priors * ANCHORS_PER_LEVEL)
    return conv


def _priors(class_count: int, stride: int) -> tuple[list[float], list[float], list[float]]:
    """Initial logits for the box, objectness (eight objects in a 640-pixel image) and classes."""
    objectness = math.log(8 / (640 / stride) ** 2)
    return [0.0] * 4, [objectness], [math.log(0.6 / (class_count - 0.99999))] * class_count


def _by_anchor(x: Tensor) -> Tensor:
    batch, channels, height, width = x.shape
    return x.permute(0, 2, 3, 1).reshape(
        batch, height, width, ANCHORS_PER_LEVEL, channels // ANCHORS_PER_LEVEL
    )


class CoupledHead(nn.Module):
    def __init__(self, inputs: int, class_count: int, stride: int) -> None:
        super().__init__()
        box, objectness, classes = _priors(class_count, stride)
        self.predict = _predictor(inputs, box + objectness + classes)

    def forward(self, x: Tensor) -> Tensor:
        return _by_anchor(self.predict(x))


class DecoupledHead(nn.Module):
    """YOLONDD's head, after YOLOv6: classes and boxes each have their own branch."""

    def __init__(self, inputs: int, channels: int, class_count: int, stride: int) -> None:
        super().__init__()
        box, objectness, classes = _priors(class_count, stride)
        self.stem = Conv(inputs, channels)
        self.box_branch = Conv(channels, channels, 3)
        self.class_branch = Conv(channels, channels, 3)
        self.predict_box = _predictor(channels, box)
        self.predict_objectness = _predictor(channels, objectness)
        self.predict_classes = _predictor(channels, classes)

    def forward(self, x: Tensor) -> Tensor:
        x = self.stem(x)
        located = self.box_branch(x)
        parts = (
            self.predict_box(located),
            self.predict_objectness(located),
            self.predict_classes(self.class_branch(x)),
        )
        return torch.cat([_by_anchor(part) for part in parts], dim=-1)

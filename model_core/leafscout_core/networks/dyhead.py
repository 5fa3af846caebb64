"""The dynamic head (Dai et al.) as YOLONDD uses it: spatial, scale and task attention."""

from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.networks.blocks import Conv
from leafscout_core.networks.deformable import FIELD_CHANNELS, DeformableConv

Norm = Literal["group", "batch"]


def _small_linear(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.normal_(layer.weight, std=0.01)
    nn.init.zeros_(layer.bias)
    return layer


class _Branch(nn.Module):
    def __init__(self, channels: int, norm: Norm, stride: int = 1) -> None:
        super().__init__()
        self.conv = DeformableConv(channels, stride)
        self.norm = nn.GroupNorm(16, channels) if norm == "group" else nn.BatchNorm2d(channels)

    def forward(self, x: Tensor, field: Tensor) -> Tensor:
        normalised: Tensor = self.norm(self.conv(x, field))
        return normalised


class DyHeadBlock(nn.Module):
    """One set of weights serves all levels.

    The coarser branch gets the offset field pooled to its own size, where the public
    implementations pass a field of twice the size and read a quarter of it.
    """

    def __init__(self, channels: int, norm: Norm) -> None:
        super().__init__()
        self.field = nn.Conv2d(channels, FIELD_CHANNELS, 3, padding=1)
        for parameter in self.field.parameters():
            nn.init.zeros_(parameter)
        self.same = _Branch(channels, norm)
        self.finer = _Branch(channels, norm, stride=2)
        self.coarser = _Branch(channels, norm)
        self.scale_gate = _small_linear(channels, 1)
        self.task_gate = nn.Sequential(
            _small_linear(channels, channels // 4), nn.ReLU(), _small_linear(channels // 4, channels * 4)
        )

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        outputs = []
        for index, x in enumerate(levels):
            field = self.field(x)
            branches = [self.same(x, field)]
            if index > 0:
                branches.append(self.finer(levels[index - 1], field))
            if index + 1 < len(levels):
                coarse = self.coarser(levels[index + 1], F.avg_pool2d(field, 2))
                branches.append(F.interpolate(coarse, x.shape[2:], mode="bilinear", align_corners=True))
            outputs.append(self._attend_to_task(self._attend_to_scale(branches)).to(x.dtype))
        return outputs

    def _attend_to_scale(self, branches: list[Tensor]) -> Tensor:
        gated = []
        for branch in branches:
            gate = F.hardsigmoid(F.relu(self.scale_gate(branch.mean((2, 3))))) / len(branches)
            gated.append(branch * gate[:, :, None, None])
        return sum(gated[1:], gated[0])

    def _attend_to_task(self, x: Tensor) -> Tensor:
        """Dynamic ReLU: the larger of two lines whose slopes and intercepts depend on the input."""
        coefficients = F.hardsigmoid(self.task_gate(x.mean((2, 3)))) - 0.5
        slope1, intercept1, slope2, intercept2 = coefficients[:, :, None, None].chunk(4, dim=1)
        return torch.maximum(x * (1 + 2 * slope1) + intercept1, x * (2 * slope2) + intercept2)


class DyHead(nn.Module):
    def __init__(self, inputs: tuple[int, ...], channels: int, blocks: int, norm: Norm) -> None:
        super().__init__()
        self.projections = nn.ModuleList(Conv(count, channels) for count in inputs)
        self.blocks = nn.Sequential(*(DyHeadBlock(channels, norm) for _ in range(blocks)))

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        projected = [project(x) for project, x in zip(self.projections, levels, strict=True)]
        attended: list[Tensor] = self.blocks(projected)
        return attended

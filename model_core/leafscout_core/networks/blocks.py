"""Building blocks shared by every network."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F


class Conv(nn.Module):
    """Convolution, BatchNorm and an activation."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=(kernel - 1) // 2, bias=False)
        self.norm: nn.Module = nn.BatchNorm2d(outputs, eps=1e-3, momentum=0.03)
        self.activation: Callable[[Tensor], Tensor] = F.silu

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(self.norm(self.conv(x)))

    def fold_norm(self) -> None:
        """Merge BatchNorm into the convolution, for inference only."""
        if isinstance(self.norm, nn.BatchNorm2d):
            self.conv = nn.utils.fuse_conv_bn_eval(self.conv, self.norm)
            self.norm = nn.Identity()


class Bottleneck(nn.Module):
    def __init__(self, channels: int, *, residual: bool) -> None:
        super().__init__()
        self.pointwise = Conv(channels, channels)
        self.spatial = Conv(channels, channels, 3)
        self.residual = residual

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.spatial(self.pointwise(x))
        return x + y if self.residual else y


class C3(nn.Module):
    """A cross-stage partial block: half of the channels bypass the bottlenecks."""

    def __init__(self, inputs: int, outputs: int, depth: int = 1, *, residual: bool = False) -> None:
        super().__init__()
        half = outputs // 2
        self.deep = nn.Sequential(
            Conv(inputs, half), *(Bottleneck(half, residual=residual) for _ in range(depth))
        )
        self.bypass = Conv(inputs, half)
        self.merge = Conv(outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        merged: Tensor = self.merge(torch.cat([self.deep(x), self.bypass(x)], dim=1))
        return merged


class SPPF(nn.Module):
    """Spatial pyramid pooling by three successive max-pools."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce = Conv(channels, channels // 2)
        self.merge = Conv(channels * 2, channels)

    def forward(self, x: Tensor) -> Tensor:
        merged: Tensor = self.merge(self.pyramid(x))
        return merged

    def pyramid(self, x: Tensor) -> Tensor:
        pooled = [self.reduce(x)]
        for _ in range(3):
            pooled.append(F.max_pool2d(pooled[-1], 5, stride=1, padding=2))
        return torch.cat(pooled, dim=1)


class SqueezeExcite(nn.Module):
    """SinL-YOLOv5's channel attention. The paper gives no ratio, so it is Hu et al.'s 16."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.squeeze = nn.Linear(channels, channels // 16, bias=False)
        self.excite = nn.Linear(channels // 16, channels, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        gates = torch.sigmoid(self.excite(F.relu(self.squeeze(x.mean((2, 3))))))
        return x * gates[:, :, None, None]


class WeightedFusion(nn.Module):
    """BiFPN's fast normalised fusion. Unlike SinL-YOLOv5's equations, weights cannot go negative."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.ones(count))

    def forward(self, *inputs: Tensor) -> Tensor:
        weights = F.relu(self.weights)
        shares = weights / (weights.sum() + 1e-4)
        fused = inputs[0] * shares[0]
        for index in range(1, len(inputs)):
            fused = fused + inputs[index] * shares[index]
        return fused

"""Necks mix the three levels top-down, then bottom-up, and keep each level's channel count."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.networks.blocks import C3, Conv, WeightedFusion


def _upsample(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0, mode="nearest")


class PanNeck(nn.Module):
    """The path aggregation network of YOLOv5s and YOLONDD."""

    def __init__(self, c3: int, c4: int, c5: int) -> None:
        super().__init__()
        self.reduce5 = Conv(c5, c4)
        self.top_down = C3(c4 * 2, c4)
        self.reduce4 = Conv(c4, c3)
        self.out3 = C3(c3 * 2, c3)
        self.down3 = Conv(c3, c3, 3, 2)
        self.out4 = C3(c3 * 2, c4)
        self.down4 = Conv(c4, c4, 3, 2)
        self.out5 = C3(c4 * 2, c5)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        l3, l4, l5 = levels
        reduced5 = self.reduce5(l5)
        reduced4 = self.reduce4(self.top_down(torch.cat([_upsample(reduced5), l4], dim=1)))
        p3 = self.out3(torch.cat([_upsample(reduced4), l3], dim=1))
        p4 = self.out4(torch.cat([self.down3(p3), reduced4], dim=1))
        p5 = self.out5(torch.cat([self.down4(p4), reduced5], dim=1))
        return [p3, p4, p5]


class BiFpnNeck(nn.Module):
    """SinL-YOLOv5's weighted BiFPN: its equations 4 and 5 at every level, in one pass."""

    def __init__(self, c3: int, c4: int, c5: int) -> None:
        super().__init__()
        self.reduce5 = Conv(c5, c4)
        self.fuse_top_down, self.top_down = WeightedFusion(2), C3(c4, c4)
        self.reduce4 = Conv(c4, c3)
        self.fuse3, self.out3 = WeightedFusion(2), C3(c3, c3)
        self.down3 = Conv(c3, c4, 3, 2)
        self.fuse4, self.out4 = WeightedFusion(3), C3(c4, c4)
        self.down4 = Conv(c4, c5, 3, 2)
        self.fuse5, self.out5 = WeightedFusion(2), C3(c5, c5)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        l3, l4, l5 = levels
        middle = self.top_down(self.fuse_top_down(l4, _upsample(self.reduce5(l5))))
        p3 = self.out3(self.fuse3(l3, _upsample(self.reduce4(middle))))
        p4 = self.out4(self.fuse4(l4, middle, self.down3(p3)))
        p5 = self.out5(self.fuse5(l5, self.down4(p4)))
        return [p3, p4, p5]

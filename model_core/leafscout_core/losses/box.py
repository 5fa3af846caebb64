"""Box regression losses. Boxes are `xyxy` in input pixels, shape (..., 4); a perfect box scores 0."""

import math
from collections.abc import Callable
from functools import cached_property

import torch
from torch import Tensor

from leafscout_core.losses.config import BoxLossName

_EPSILON = 1e-7


class BoxPairs:
    """Predictions beside their targets, with a method for each loss."""

    def __init__(self, predicted: Tensor, target: Tensor) -> None:
        self.predicted, self.target = predicted, target
        self.size = predicted[..., 2:] - predicted[..., :2]
        self.target_size = target[..., 2:] - target[..., :2]
        shift = predicted - target
        self.offset = (shift[..., :2] + shift[..., 2:]) / 2
        self.squared_distance = self.offset.square().sum(-1)
        overlap = torch.minimum(predicted[..., 2:], target[..., 2:]) - torch.maximum(
            predicted[..., :2], target[..., :2]
        )
        intersection = _area(overlap.clamp(min=0))
        self.union = _area(self.size) + _area(self.target_size) - intersection
        self.overlap = intersection / (self.union + _EPSILON)

    @cached_property
    def enclosing(self) -> Tensor:
        low = torch.minimum(self.predicted[..., :2], self.target[..., :2])
        return torch.maximum(self.predicted[..., 2:], self.target[..., 2:]) - low + _EPSILON

    def iou(self) -> Tensor:
        return 1 - self.overlap

    def giou(self) -> Tensor:
        area = _area(self.enclosing)
        return self.iou() + (area - self.union) / (area + _EPSILON)

    def diou(self) -> Tensor:
        return self.iou() + self.squared_distance / self.enclosing.square().sum(-1)

    def ciou(self) -> Tensor:
        aspect = (2 / math.pi * (_angle(self.target_size) - _angle(self.size))).square()
        return self.diou() + (aspect / (self.iou() + aspect + _EPSILON)).detach() * aspect

    def eiou(self) -> Tensor:
        return self.diou() + ((self.size - self.target_size) / self.enclosing).square().sum(-1)

    def siou(self) -> Tensor:
        # This equals the paper's angle cost without its arcsine, whose slope is infinite on an axis.
        angle = 2 * _area(self.offset).abs() / (self.squared_distance + _EPSILON)
        distance = 1 - torch.exp((angle[..., None] - 2) * (self.offset / self.enclosing).square())
        mismatch = (self.size - self.target_size).abs() / (
            torch.maximum(self.size, self.target_size) + _EPSILON
        )
        return self.iou() + (distance + (1 - torch.exp(-mismatch)) ** 4).sum(-1) / 2

    def wiou_v1(self) -> Tensor:
        return self.iou() * torch.exp(self.squared_distance / self.enclosing.square().sum(-1).detach())

    def wiou(self, mean_iou_loss: Tensor) -> Tensor:
        """Version 3, which favours boxes of ordinary quality over the best and the worst."""
        outlierness = self.iou().detach() / (mean_iou_loss + _EPSILON)
        return self.wiou_v1() * outlierness / (3 * torch.exp((outlierness - 3) * math.log(1.9)))

    def mpdiou(self, squared_image_diagonal: float) -> Tensor:
        return self.iou() + (self.predicted - self.target).square().sum(-1) / squared_image_diagonal

    def nwd(self, scale_px: float | None = None) -> Tensor:
        """Without a fixed scale, YOLONDD's own: the longer of the two diagonals."""
        squared = self.squared_distance + (self.size - self.target_size).square().sum(-1) / 4
        diagonal = (
            torch.maximum(self.size.square().sum(-1), self.target_size.square().sum(-1)).sqrt().detach()
        )
        return 1 - torch.exp(-squared.clamp(min=1e-12).sqrt() / (scale_px or diagonal + _EPSILON))

    def loss(
        self,
        name: BoxLossName,
        *,
        squared_image_diagonal: float,
        mean_iou_loss: Tensor,
        nmiou_lambda: float = 0.6,
        nwd_scale_px: float | None = None,
    ) -> Tensor:
        losses: dict[BoxLossName, Callable[[], Tensor]] = {
            "iou": self.iou,
            "giou": self.giou,
            "diou": self.diou,
            "ciou": self.ciou,
            "eiou": self.eiou,
            "siou": self.siou,
            "wiou": lambda: self.wiou(mean_iou_loss),
            "mpdiou": lambda: self.mpdiou(squared_image_diagonal),
            "nwd": lambda: self.nwd(nwd_scale_px),
            "nmiou": lambda: nmiou_lambda * losses["mpdiou"]() + (1 - nmiou_lambda) * losses["nwd"](),
        }
        return losses[name]()


def _area(size: Tensor) -> Tensor:
    return size[..., 0] * size[..., 1]


def _angle(size: Tensor) -> Tensor:
    return torch.atan(size[..., 0] / (size[..., 1] + _EPSILON))

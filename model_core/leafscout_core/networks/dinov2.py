"""DINOv2 (Oquab et al., Apache-2.0), frozen, and run straight from its published weights."""

from collections.abc import Mapping
from math import isqrt

import torch
from torch import Tensor
from torch.nn import functional as F

from leafscout_core.model.dinov2 import (
    CLASS_TOKEN,
    HEAD_CHANNELS,
    IMAGENET_MEAN,
    IMAGENET_STD,
    NORM_EPSILON,
    PATCH_PX,
    POSITIONS,
    PROJECTION,
)


class Dinov2:
    def __init__(self, weights: Mapping[str, Tensor], device: torch.device, dtype: torch.dtype) -> None:
        self._dtype = dtype
        self._weights = {name: value.to(device, dtype) for name, value in weights.items()}
        self._depth = sum(name.endswith(".norm1.weight") for name in weights)
        self._mean, self._std = torch.tensor([IMAGENET_MEAN, IMAGENET_STD], device=device)[..., None, None]
        positions = weights[POSITIONS][0].float()
        side = isqrt(len(positions) - 1)
        self._positions = positions[1:].T.reshape(1, -1, side, side).to(device)
        self._class_token = (weights[CLASS_TOKEN] + positions[0]).to(device, dtype)

    @torch.no_grad()
    def __call__(self, images: Tensor) -> Tensor:
        """From RGB / 255 in (B, 3, H, W), in whole patches, to the class token and then the patches' tokens.

        The result is float32 (B, 1 + patches, channels), with the patches row by row.
        """
        patches = F.pixel_unshuffle(((images - self._mean) / self._std).to(self._dtype), PATCH_PX)
        positions = F.interpolate(self._positions, patches.shape[2:], mode="bicubic")
        x = self._linear(patches.flatten(2).mT, PROJECTION) + positions.flatten(2).mT.to(self._dtype)
        x = torch.cat([self._class_token.expand(len(x), -1, -1), x], dim=1)
        for index in range(self._depth):
            layer = f"encoder.layer.{index}"
            attended = self._attend(self._norm(x, f"{layer}.norm1"), f"{layer}.attention")
            x = torch.addcmul(x, attended, self._weights[f"{layer}.layer_scale1.lambda1"])
            hidden = F.gelu(self._linear(self._norm(x, f"{layer}.norm2"), f"{layer}.mlp.fc1"))
            x = torch.addcmul(
                x, self._linear(hidden, f"{layer}.mlp.fc2"), self._weights[f"{layer}.layer_scale2.lambda1"]
            )
        return self._norm(x, "layernorm").float()

    def _attend(self, x: Tensor, name: str) -> Tensor:
        query, key, value = (
            self._linear(x, f"{name}.attention.{part}").unflatten(2, (-1, HEAD_CHANNELS)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = F.scaled_dot_product_attention(query, key, value)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.output.dense")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        return F.linear(x, self._weights[f"{name}.weight"].flatten(1), self._weights[f"{name}.bias"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return F.layer_norm(
            x, x.shape[-1:], self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], NORM_EPSILON
        )

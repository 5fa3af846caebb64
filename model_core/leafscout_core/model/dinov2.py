"""The shape of DINOv2 (Oquab et al., Apache-2.0), under the names of its published weights."""

from collections.abc import Mapping
from math import isqrt
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from leafscout_core.records import Record

PATCH_PX = 14
HEAD_CHANNELS = 64
NORM_EPSILON = 1e-6
IMAGENET_MEAN, IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
PROJECTION = "embeddings.patch_embeddings.projection"
CLASS_TOKEN, POSITIONS = "embeddings.cls_token", "embeddings.position_embeddings"

Weights = Mapping[str, NDArray[np.float32]]


class Dinov2Size(Record):
    """At most DINOv2-small's, which bounds the work that an uploaded model can ask for."""

    channels: int = Field(384, ge=HEAD_CHANNELS, le=384, multiple_of=HEAD_CHANNELS)
    depth: int = Field(12, ge=1, le=12)
    grid: int = Field(37, ge=1, le=37, description="The side of its table of positions.")

    @classmethod
    def of(cls, weights: Weights) -> Self:
        _, positions, channels = weights[POSITIONS].shape
        depth = sum(name.endswith(".norm1.weight") for name in weights)
        return cls(channels=channels, depth=depth, grid=isqrt(positions - 1))

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """Every tensor that the network reads."""
        width = self.channels
        shapes: dict[str, tuple[int, ...]] = {
            CLASS_TOKEN: (1, 1, width),
            POSITIONS: (1, 1 + self.grid**2, width),
        }
        with_bias = {PROJECTION: (width, 3, PATCH_PX, PATCH_PX), "layernorm": (width,)}
        for index in range(self.depth):
            layer = f"encoder.layer.{index}"
            for part in ("attention.query", "attention.key", "attention.value", "output.dense"):
                with_bias[f"{layer}.attention.{part}"] = (width, width)
            with_bias[f"{layer}.mlp.fc1"] = (4 * width, width)
            with_bias[f"{layer}.mlp.fc2"] = (width, 4 * width)
            for half in (1, 2):
                with_bias[f"{layer}.norm{half}"] = shapes[f"{layer}.layer_scale{half}.lambda1"] = (width,)
        for name, shape in with_bias.items():
            shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
        return shapes

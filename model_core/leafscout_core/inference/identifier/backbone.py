"""Chooses what runs DINOv2. Each runtime is imported only if tried, as both are slow to import."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.proof import Answer, Engine, choose_engine, known_picture
from leafscout_core.model.detector import Precision
from leafscout_core.model.dinov2 import Weights


class Backbone(Engine, Protocol):
    def __call__(self, views: list[NDArray[np.uint8]]) -> list[NDArray[np.float32]]:
        """From (H, W, 3) views to the (1 + patches, channels) tokens of each. Safe from many threads."""


def load_backbone(
    read_weights: Callable[[], Weights], sha256: str, device: str, precision: Precision | None = None
) -> Backbone:
    def on_openvino() -> Backbone:
        from leafscout_core.inference.identifier.cpu import CpuBackbone

        return CpuBackbone(read_weights, sha256, precision)

    def on_torch(device: str, *, half: bool) -> Backbone:
        from leafscout_core.inference.identifier.cuda import CudaBackbone

        return CudaBackbone(read_weights(), device, half=half)

    def answer(backbone: Backbone) -> Answer:
        return backbone([np.asarray(known_picture(252, 196))])

    return choose_engine(
        device,
        cpu=on_openvino,
        gpu={
            "Plain CUDA in float16": partial(on_torch, "cuda", half=True),
            "Plain CUDA in float32": partial(on_torch, "cuda", half=False),
        },
        answer=answer,
        reference=lambda: answer(on_torch("cpu", half=False)),
    )

"""DINOv2 on an NVIDIA GPU, through torch."""

import threading

import numpy as np
import torch
from numpy.typing import NDArray

from leafscout_core.model.dinov2 import Weights
from leafscout_core.networks.dinov2 import Dinov2
from leafscout_core.networks.hardware import gpu_errors


class CudaBackbone:
    def __init__(self, weights: Weights, device: str = "cuda", *, half: bool = True) -> None:
        """It also runs with `device="cpu"`, as the reference that a GPU must match."""
        self.description, self.reason = f"{device} {'float16' if half else 'float32'}", ""
        self._device = torch.device(device)
        self._lock = threading.Lock()  # bounds the GPU memory that many callers take
        tensors = {name: torch.from_numpy(value) for name, value in weights.items()}
        self._network = Dinov2(tensors, self._device, torch.float16 if half else torch.float32)

    def __call__(self, views: list[NDArray[np.uint8]]) -> list[NDArray[np.float32]]:
        with gpu_errors():
            with self._lock:
                images = [torch.tensor(view, device=self._device).permute(2, 0, 1) / 255 for view in views]
                tokens = [self._network(image[None])[0] for image in images]
            return [view.cpu().numpy() for view in tokens]

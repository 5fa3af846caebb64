"""A spotter's network on torch, for a GPU."""

import numpy as np
import torch
from numpy.typing import NDArray

from leafscout_core.inference.spotter_peaks import Maps
from leafscout_core.model.spotter_layout import Arrays
from leafscout_core.networks.hardware import gpu_errors
from leafscout_core.networks.spotter import SpotterNetwork


class TorchEngine:
    def __init__(self, weights: Arrays, device: str = "cuda") -> None:
        """It also runs with `device="cpu"`, which tests use."""
        self.description, self.reason = f"{device} float32", ""
        self._device = device
        self._network = SpotterNetwork.from_arrays(weights).to(device)

    @torch.no_grad()
    def __call__(self, pixels: NDArray[np.uint8]) -> Maps:
        with gpu_errors():
            maps: Maps = self._network(torch.tensor(pixels[None], device=self._device))[0].cpu().numpy()
        return maps

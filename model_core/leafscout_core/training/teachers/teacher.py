"""DINOv2 as a frozen teacher."""

import safetensors.torch
import torch
from torch import Tensor
from torch.nn import functional as F

from leafscout_core.model.dinov2 import PATCH_PX
from leafscout_core.model.pretrained import fetch_pretrained
from leafscout_core.networks.dinov2 import Dinov2


def fetch_teacher(name: str) -> dict[str, Tensor]:
    remedy = "Connect once, fine-tune from a starter, or set the recipe's `teacher` to null."
    return safetensors.torch.load_file(fetch_pretrained(name, remedy))


class Teacher:
    """Gives a feature vector for each cell of a `grid` × `grid` division of an image."""

    def __init__(
        self, weights: dict[str, Tensor], grid: int, device: torch.device, dtype: torch.dtype
    ) -> None:
        self.grid = grid
        self._network = Dinov2(weights, device, dtype)

    @torch.no_grad()
    def __call__(self, images: Tensor) -> Tensor:
        """From RGB / 255 in (B, 3, H, W) to (B, grid, grid, channels)."""
        side = self.grid * PATCH_PX
        images = F.interpolate(images, (side, side), mode="bilinear", antialias=images.shape[2] > 1.5 * side)
        return self._network(images)[:, 1:].reshape(len(images), self.grid, self.grid, -1)

"""DINOv2 (Oquab et al., Apache-2.0), run straight from its published weights as a frozen teacher."""

import safetensors.torch
import torch
from huggingface_hub import hf_hub_download
from torch import Tensor
from torch.nn import functional as F

from leafscout_core.errors import TeacherUnavailable

_PATCH_PX = 14
_HEAD_CHANNELS = 64
IMAGENET_MEAN, IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def fetch_teacher(name: str) -> dict[str, Tensor]:
    try:
        path = hf_hub_download(name, "model.safetensors")
    except Exception as error:  # the hub's client raises its own, its HTTP library's and the system's
        raise TeacherUnavailable(
            f"The teacher {name} is not cached and cannot be fetched from huggingface.co ({error}). "
            "Connect once, fine-tune from a starter, or set the recipe's `teacher` to null."
        ) from error
    return safetensors.torch.load_file(path)


class Teacher:
    """Gives a feature vector for each cell of a `grid` × `grid` division of an image."""

    def __init__(
        self, weights: dict[str, Tensor], grid: int, device: torch.device, dtype: torch.dtype
    ) -> None:
        self.grid, self._dtype = grid, dtype
        self._weights = {name: value.to(device, dtype) for name, value in weights.items()}
        self._depth = sum(name.endswith(".norm1.weight") for name in weights)
        self._mean, self._std = torch.tensor([IMAGENET_MEAN, IMAGENET_STD], device=device)[..., None, None]
        positions = weights["embeddings.position_embeddings"][0].float()
        side = round((len(positions) - 1) ** 0.5)
        patches = F.interpolate(positions[1:].T.reshape(1, -1, side, side), (grid, grid), mode="bicubic")
        self._positions = patches.flatten(2).mT.to(device, dtype)
        self._class_token = (weights["embeddings.cls_token"] + positions[0]).to(device, dtype)

    @torch.no_grad()
    def __call__(self, images: Tensor) -> Tensor:
        """From RGB / 255 in (B, 3, H, W) to (B, grid, grid, channels)."""
        side = self.grid * _PATCH_PX
        images = F.interpolate(images, (side, side), mode="bilinear", antialias=images.shape[2] > 1.5 * side)
        patches = (
            F.pixel_unshuffle(((images - self._mean) / self._std).to(self._dtype), _PATCH_PX).flatten(2).mT
        )
        x = self._linear(patches, "embeddings.patch_embeddings.projection") + self._positions
        x = torch.cat([self._class_token.expand(len(x), -1, -1), x], dim=1)
        for index in range(self._depth):
            layer = f"encoder.layer.{index}"
            attended = self._attend(self._norm(x, f"{layer}.norm1"), f"{layer}.attention")
            x = torch.addcmul(x, attended, self._weights[f"{layer}.layer_scale1.lambda1"])
            hidden = F.gelu(self._linear(self._norm(x, f"{layer}.norm2"), f"{layer}.mlp.fc1"))
            x = torch.addcmul(
                x, self._linear(hidden, f"{layer}.mlp.fc2"), self._weights[f"{layer}.layer_scale2.lambda1"]
            )
        return self._norm(x, "layernorm")[:, 1:].reshape(len(x), self.grid, self.grid, -1).float()

    def _attend(self, x: Tensor, name: str) -> Tensor:
        query, key, value = (
            self._linear(x, f"{name}.attention.{part}").unflatten(2, (-1, _HEAD_CHANNELS)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        mixed = F.scaled_dot_product_attention(query, key, value)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.output.dense")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        return F.linear(x, self._weights[f"{name}.weight"].flatten(1), self._weights[f"{name}.bias"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return F.layer_norm(
            x, x.shape[-1:], self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], 1e-6
        )

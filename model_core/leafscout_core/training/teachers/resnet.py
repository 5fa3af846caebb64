"""ImageNet's ResNet-18 (timm's weights, Apache-2.0), run a stage at a time to show its inner layers."""

from torch import Tensor
from torch.nn import functional as F

from leafscout_core.model.dinov2 import IMAGENET_MEAN, IMAGENET_STD

RESNET = "timm/resnet18.a1_in1k"


class ResNet:
    """Every tensor that it gives is from just before a ReLU."""

    def __init__(self, weights: dict[str, Tensor]) -> None:
        self._weights = weights

    def stage(self, index: int, x: Tensor) -> list[Tensor]:
        """Each layer of a stage from 0 to 3, the output last. The first takes RGB / 255, and has the stem."""
        layers = []
        if index == 0:
            mean, spread = x.new_tensor([IMAGENET_MEAN, IMAGENET_STD])[..., None, None]
            stem = self._convolve((x - mean) / spread, "conv1", "bn1", 2)
            x = F.max_pool2d(stem, 3, 2, 1)
            layers = [stem, x]
        for block in (0, 1):
            x, name = x.relu(), f"layer{index + 1}.{block}"
            stride = 2 if index and not block else 1
            inner = self._convolve(x, f"{name}.conv1", f"{name}.bn1", stride)
            if stride == 2:
                x = self._convolve(x, f"{name}.downsample.0", f"{name}.downsample.1", stride)
            x = x + self._convolve(inner.relu(), f"{name}.conv2", f"{name}.bn2", 1)
            layers += [inner, x]
        return layers

    def _convolve(self, x: Tensor, conv: str, norm: str, stride: int) -> Tensor:
        kernel = self._weights[f"{conv}.weight"]
        mean, variance, scale, shift = (
            self._weights[f"{norm}.{part}"] for part in ("running_mean", "running_var", "weight", "bias")
        )
        convolved = F.conv2d(x, kernel, None, stride, kernel.shape[2] // 2)
        return F.batch_norm(convolved, mean, variance, scale, shift)

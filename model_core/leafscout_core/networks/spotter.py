"""The spotter: a heatmap of object centres, after CenterNet (Zhou et al. 2019), on a very small network."""

from collections import OrderedDict
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional

from leafscout_core.model.spotter_layout import (
    BOX_CHANNELS,
    DARK_LEVEL,
    FEATURES,
    LAYERS,
    MID_GREY,
    NORM_EPSILON,
    Arrays,
    Layer,
)

_EMPTY_LOGIT = -4.0  # nearly every cell is empty


def _block(layer: Layer) -> nn.Sequential:
    conv = nn.Conv2d(*layer[:4], padding=layer.padding, dilation=layer.dilation, bias=False)
    norm = nn.BatchNorm2d(layer.outputs, eps=NORM_EPSILON)
    return nn.Sequential(OrderedDict(conv=conv, norm=norm, relu=nn.ReLU(inplace=True)))


class SpotterNetwork(nn.Module):
    def __init__(self, class_count: int) -> None:
        super().__init__()
        self.layers = nn.ModuleDict({name: _block(layer) for name, layer in LAYERS.items()})
        self.head = nn.Conv2d(FEATURES, class_count + BOX_CHANNELS, 1)
        assert self.head.bias is not None
        nn.init.normal_(self.head.weight, std=0.02)
        nn.init.zeros_(self.head.bias)
        nn.init.constant_(self.head.bias[:class_count], _EMPTY_LOGIT)

    def forward(self, images: Tensor) -> Tensor:
        """RGB levels from 0 to 255, (B, H, W, 3), give (B, classes + 4, H / 4, W / 4).

        H and W are multiples of 8. The channels are those of `spotter_layout.BOX_CHANNELS`.
        """
        layers = self.layers
        levels = torch.log(images.permute(0, 3, 1, 2).float() + DARK_LEVEL) - MID_GREY
        fine = layers["quarter"](layers["stem"](levels))
        fine = fine + layers["detail"](fine)
        coarse = layers["narrow"](layers["context"](layers["eighth"](fine)))
        maps: Tensor = self.head(layers["mix"](fine + functional.interpolate(coarse, scale_factor=2.0)))
        return maps

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        network = cls(len(arrays["head.bias"]) - BOX_CHANNELS)
        network.load_state_dict({name: torch.tensor(array) for name, array in arrays.items()})
        return network.eval()

    def to_arrays(self) -> Arrays:
        """As they are stored: the kernels, which are nearly all of it, in half precision."""
        return {
            name: (tensor.half() if "conv" in name else tensor).cpu().contiguous().numpy().copy()
            for name, tensor in self.state_dict().items()
            if tensor.is_floating_point()
        }

"""YOLOv5s, SinL-YOLOv5, YOLONDD and everything between them, from one config."""

from typing import Self

from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.model.network_config import STRIDES, NetworkConfig
from leafscout_core.networks.backbone import Backbone
from leafscout_core.networks.blocks import Conv
from leafscout_core.networks.dyhead import DyHead
from leafscout_core.networks.heads import CoupledHead, DecoupledHead
from leafscout_core.networks.necks import BiFpnNeck, PanNeck


class Network(nn.Module):
    def __init__(self, config: NetworkConfig, class_count: int) -> None:
        super().__init__()
        self.backbone = Backbone(config.stem_channels, squeeze_excite=config.squeeze_excite)
        channels: tuple[int, ...] = self.backbone.channels
        self.neck = {"pan": PanNeck, "bifpn": BiFpnNeck}[config.neck](*channels)
        self.dyhead: nn.Module = nn.Identity()
        if config.dyhead_blocks:
            self.dyhead = DyHead(channels, config.head_channels, config.dyhead_blocks, config.dyhead_norm)
            channels = (config.head_channels,) * len(STRIDES)
        self.heads = nn.ModuleList(
            CoupledHead(inputs, class_count, stride)
            if config.head == "coupled"
            else DecoupledHead(inputs, config.head_channels, class_count, stride)
            for inputs, stride in zip(channels, STRIDES, strict=True)
        )
        for module in self.modules():
            if isinstance(module, Conv):
                module.activation = getattr(F, config.activation)

    def forward(self, images: Tensor) -> list[Tensor]:
        """From RGB / 255 in (B, 3, H, W) to raw logits in (B, H/s, W/s, 3, 5 + classes) per stride s."""
        return self.predict(self.neck(self.backbone(images)))

    def predict(self, neck_levels: list[Tensor]) -> list[Tensor]:
        return [head(x) for head, x in zip(self.heads, self.dyhead(neck_levels), strict=True)]

    def fold_norms(self) -> Self:
        """Merge BatchNorm into the convolutions. The network can then only infer."""
        self.eval()
        for module in list(self.modules()):
            if isinstance(module, Conv):
                module.fold_norm()
        return self

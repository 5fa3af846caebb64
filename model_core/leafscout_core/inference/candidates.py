"""The whole graph that a runtime runs, shared by the CPU export, the ONNX export and CUDA. Needs torch."""

import torch
from torch import Tensor, nn

from leafscout_core.model.network_config import Anchors
from leafscout_core.networks.decode import decode
from leafscout_core.networks.network import Network


class CandidateNetwork(nn.Module):
    """From letterboxed pixels to one candidate for each of the network's N slots."""

    anchors: Tensor

    def __init__(self, network: Network, anchors: Anchors) -> None:
        super().__init__()
        self.network, self._dtype = network, next(network.parameters()).dtype
        self.register_buffer("anchors", torch.tensor(anchors, dtype=torch.float32))

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """uint8 RGB (B, H, W, 3) gives `xyxy` boxes (B, N, 4), scores (B, N) and class ids (B, N).

        Boxes and scores are float32, even if the network was given in half precision.
        """
        levels = self.network(images.permute(0, 3, 1, 2).to(self._dtype) / 255)
        return decode(levels, self.anchors)

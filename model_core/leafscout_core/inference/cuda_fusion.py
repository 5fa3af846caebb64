"""Faster stand-ins, on CUDA, for a folded network's convolution blocks."""

# Triton reads a kernel's annotations as its own types, so mypy cannot have them.
# mypy: disable-error-code="no-untyped-def, untyped-decorator"

import torch
import triton
import triton.language as tl
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.networks.blocks import Conv
from leafscout_core.networks.network import Network

_BLOCK = 2048


@triton.jit
def _add_bias_and_activate(x, bias, total, CHANNELS: tl.constexpr, BLOCK: tl.constexpr, HARD: tl.constexpr):
    at = tl.program_id(0).to(tl.int64) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(x + at, at < total).to(tl.float32) + tl.load(bias + at % CHANNELS).to(tl.float32)
    gate = tl.minimum(tl.maximum(value / 6 + 0.5, 0.0), 1.0) if HARD else tl.sigmoid(value)
    tl.store(x + at, value * gate, at < total)


class _FusedConv(nn.Module):
    """Bias and activation in one pass over the output, where torch takes two."""

    def __init__(self, block: Conv) -> None:
        super().__init__()
        self.conv, self._hard = block.conv, block.activation is F.hardswish

    def forward(self, x: Tensor) -> Tensor:
        y = F.conv2d(x, self.conv.weight, None, self.conv.stride, self.conv.padding)
        y = y.contiguous(memory_format=torch.channels_last)
        _add_bias_and_activate[(triton.cdiv(y.numel(), _BLOCK),)](
            y, self.conv.bias, y.numel(), y.shape[1], _BLOCK, self._hard
        )
        return y


def fuse_activations(network: Network) -> None:
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if isinstance(child, Conv):
                setattr(parent, name, _FusedConv(child))

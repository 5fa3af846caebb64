"""Modulated deformable 3×3 convolution (Zhu et al., DCNv2)."""

import logging
import math
from functools import cache

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.devices import summarise

log = logging.getLogger(__name__)

TAPS = 9
FIELD_CHANNELS = 3 * TAPS  # (Δy, Δx) for each tap, then each tap's mask logit


def sample_taps(x: Tensor, field: Tensor, stride: int) -> Tensor:
    """Read nine masked, bilinear samples per output position: (B, C, H, W) to (B, H', W', 9·C).

    The padded input is a table with a row per pixel, and a sample is a weighted bag of four rows.
    Positions stay integers throughout, since bf16 cannot hold them.
    """
    batch, channels, height, width = x.shape
    field = field.float()
    offsets, masks = field[:, : 2 * TAPS], field[:, 2 * TAPS :].sigmoid()
    whole = offsets.floor()
    fraction = offsets - whole
    whole = whole.int()

    def count(length: int) -> Tensor:
        return torch.arange(length, dtype=torch.int32, device=x.device)

    def as_bags(corners: list[Tensor]) -> Tensor:
        # Joining whole planes and then transposing is several times quicker than interleaving them.
        return (
            torch.stack([corner.flatten(2) for corner in corners], dim=2)
            .flatten(1, 2)
            .transpose(1, 2)
            .reshape(-1, 4)
        )

    # Two rings of zeros let a sample that is clamped to the border read four zeros.
    table = F.pad(x, (2, 2, 2, 2)).flatten(2).transpose(1, 2).reshape(-1, channels)
    pitch = width + 4
    taps = count(TAPS)[:, None, None]
    rows = count(field.shape[2])[:, None] * stride + taps // 3 + 1 + whole[:, 0::2]
    columns = count(field.shape[3]) * stride + taps % 3 + 1 + whole[:, 1::2]
    rows = rows.clamp(0, height + 2) + count(batch)[:, None, None, None] * (height + 4)
    first = rows * pitch + columns.clamp(0, width + 2)
    corners = as_bags([first, first + 1, first + pitch, first + (pitch + 1)])

    lower = fraction[:, 0::2] * masks
    upper = masks - lower
    right = fraction[:, 1::2]
    left = 1 - right
    weights = as_bags([upper * left, upper * right, lower * left, lower * right])
    if torch.onnx.is_in_onnx_export():  # ONNX has no bags, and would loop over them one by one
        samples = weights[:, None] @ F.embedding(corners, table)
    else:
        samples = F.embedding_bag(corners, table, per_sample_weights=weights.to(x.dtype), mode="sum")
    return samples.reshape(batch, field.shape[2], field.shape[3], TAPS * channels)


@cache
def kernel_works(device: torch.device) -> bool:
    """Triton may be missing, or lack the C compiler and `Python.h` that it builds its launcher with."""
    try:
        from leafscout_core.networks.deformable_kernel import sample_taps_fused

        values = torch.arange((16 + FIELD_CHANNELS) * 16, device=device).sin().view(1, -1, 4, 4)
        x, field = values[:, :16], values[:, 16:]
        torch.testing.assert_close(
            sample_taps_fused(x, field, 1), sample_taps(x, field, 1), atol=1e-3, rtol=0
        )
    except Exception as error:
        log.warning("Deformable convolutions run in plain torch, as Triton failed: %s.", summarise(error))
        return False
    return True


class DeformableConv(nn.Module):
    def __init__(self, channels: int, stride: int = 1) -> None:
        super().__init__()
        bound = 1 / math.sqrt(TAPS * channels)
        # Tap-major, to match `sample_taps`.
        self.weight = nn.Parameter(torch.empty(channels, TAPS * channels).uniform_(-bound, bound))
        self.stride = stride
        self.use_triton: bool | None = None  # unset: on a GPU, if the kernel works there

    def forward(self, x: Tensor, field: Tensor) -> Tensor:
        use_triton = self.use_triton
        if use_triton is None:
            use_triton = x.is_cuda and (torch.compiler.is_compiling() or kernel_works(x.device))
        if use_triton:
            from leafscout_core.networks.deformable_kernel import sample_taps_fused

            samples = sample_taps_fused(x, field, self.stride)
        else:
            samples = sample_taps(x, field, self.stride)
        return F.linear(samples, self.weight).permute(0, 3, 1, 2)

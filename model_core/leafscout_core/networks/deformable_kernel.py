"""`deformable.sample_taps` as one Triton kernel each way, for CUDA."""

# Triton reads a kernel's annotations as its own types, so mypy cannot have them.
# mypy: disable-error-code="no-untyped-def, untyped-decorator, no-untyped-call"

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

_VALUES_PER_PROGRAM = 2048


@triton.jit
def _locate(field, samples, live, height, width, out_height, out_width, stride):
    """Each sample's top-left pixel, its fractions and mask, and where these lie in the field."""
    position = samples // 9
    tap = samples % 9
    offset_at = position * 27 + tap * 2
    mask_at = position * 27 + 18 + tap
    dy = tl.load(field + offset_at, live, 0.0).to(tl.float32)
    dx = tl.load(field + offset_at + 1, live, 0.0).to(tl.float32)
    mask = tl.sigmoid(tl.load(field + mask_at, live, 0.0).to(tl.float32))
    whole_y = tl.floor(dy)
    whole_x = tl.floor(dx)
    row = (position // out_width % out_height) * stride + tap // 3 - 1 + whole_y.to(tl.int32)
    column = (position % out_width) * stride + tap % 3 - 1 + whole_x.to(tl.int32)
    first_pixel = (position // (out_width * out_height)) * height * width
    return first_pixel, row, column, dy - whole_y, dx - whole_x, mask, offset_at, mask_at


# Unspecialised sizes keep a new input shape from compiling the kernel again.
@triton.jit(do_not_specialize=["total", "height", "width", "out_height", "out_width", "stride"])
def _sample(
    x, field, columns, x_grad, field_grad, total, height, width, out_height, out_width, stride,
    CHANNELS: tl.constexpr, LANES: tl.constexpr, BLOCK: tl.constexpr, BACKWARD: tl.constexpr,
):  # fmt: skip
    """Forward, `columns` receives the samples; backward, it holds their gradient."""
    samples = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    live = samples < total
    lanes = tl.arange(0, LANES)[None, :]
    wanted = live[:, None] & (lanes < CHANNELS)
    column_at = samples.to(tl.int64)[:, None] * CHANNELS + lanes
    first_pixel, row, column, down, right, mask, offset_at, mask_at = _locate(
        field, samples, live, height, width, out_height, out_width, stride
    )
    if BACKWARD:
        upstream = tl.load(columns + column_at, wanted, 0.0).to(tl.float32)
        dy_grad = tl.zeros([BLOCK], tl.float32)
        dx_grad = tl.zeros([BLOCK], tl.float32)
        mask_grad = tl.zeros([BLOCK], tl.float32)
    else:
        blend = tl.zeros([BLOCK, LANES], tl.float32)
    for i in tl.static_range(2):
        for j in tl.static_range(2):
            weight_y = i * down + (1 - i) * (1 - down)
            weight_x = j * right + (1 - j) * (1 - right)
            inside = (row + i >= 0) & (row + i < height) & (column + j >= 0) & (column + j < width)
            pixel = first_pixel + (row + i) * width + column + j
            pixel_at = pixel.to(tl.int64)[:, None] * CHANNELS + lanes
            readable = wanted & inside[:, None]
            values = tl.load(x + pixel_at, readable, 0.0).to(tl.float32)
            weight = (weight_y * weight_x * mask)[:, None]
            if BACKWARD:
                tl.atomic_add(x_grad + pixel_at, upstream * weight, readable, sem="relaxed")
                agreement = tl.sum(upstream * values, axis=1) * mask
                dy_grad += agreement * weight_x * (2 * i - 1)
                dx_grad += agreement * weight_y * (2 * j - 1)
                mask_grad += agreement * weight_y * weight_x * (1 - mask)
            else:
                blend += values * weight
    if BACKWARD:
        tl.store(field_grad + offset_at, dy_grad, live)
        tl.store(field_grad + offset_at + 1, dx_grad, live)
        tl.store(field_grad + mask_at, mask_grad, live)
    else:
        tl.store(columns + column_at, blend, wanted)


def _launch(
    x: Tensor, field: Tensor, columns: Tensor, stride: int, grads: tuple[Tensor, Tensor] | None
) -> None:
    _, height, width, channels = x.shape
    total = columns.numel() // channels
    lanes = triton.next_power_of_2(channels)
    block = _VALUES_PER_PROGRAM // lanes
    _sample[(triton.cdiv(total, block),)](
        x, field, columns, *(grads or (None, None)), total, height, width, *field.shape[1:3], stride,
        CHANNELS=channels, LANES=lanes, BLOCK=block, BACKWARD=grads is not None,
    )  # fmt: skip


def _new_columns(x: Tensor, field: Tensor, stride: int) -> Tensor:
    return x.new_empty(*field.shape[:3], 9 * x.shape[3])


def _new_gradients(x: Tensor, field: Tensor, upstream: Tensor, stride: int) -> tuple[Tensor, Tensor]:
    return x.new_zeros(x.shape, dtype=torch.float32), field.new_empty(field.shape)


# As operators, the kernels pass through torch.compile untouched.
@torch.library.custom_op("leafscout::sample_taps", mutates_args=())
def _forward(x: Tensor, field: Tensor, stride: int) -> Tensor:
    columns = _new_columns(x, field, stride)
    _launch(x.contiguous(), field.contiguous(), columns, stride, None)
    return columns


@torch.library.custom_op("leafscout::sample_taps_backward", mutates_args=())
def _backward(x: Tensor, field: Tensor, upstream: Tensor, stride: int) -> tuple[Tensor, Tensor]:
    gradients = _new_gradients(x, field, upstream, stride)
    _launch(x.contiguous(), field.contiguous(), upstream.contiguous(), stride, gradients)
    return gradients


def _remember(ctx: Any, inputs: tuple[Tensor, Tensor, int], output: Tensor) -> None:
    x, field, ctx.stride = inputs
    ctx.save_for_backward(x, field)


def _differentiate(ctx: Any, upstream: Tensor) -> tuple[Tensor, Tensor, None]:
    x, field = ctx.saved_tensors
    x_grad, field_grad = _backward(x, field, upstream, ctx.stride)
    return x_grad.to(x.dtype), field_grad, None


_forward.register_fake(_new_columns)
_backward.register_fake(_new_gradients)
_forward.register_autograd(_differentiate, setup_context=_remember)


def sample_taps_fused(x: Tensor, field: Tensor, stride: int) -> Tensor:
    samples: Tensor = _forward(x.permute(0, 2, 3, 1), field.permute(0, 2, 3, 1), stride)
    return samples

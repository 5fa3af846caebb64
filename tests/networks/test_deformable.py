import math
from itertools import product

import pytest
import torch

from leafscout_core.networks.deformable import DeformableConv


def naive(x, field, weight, stride):
    """The definition, one sample at a time."""
    batch, channels, height, width = x.shape
    kernel = weight.view(channels, 9, channels)
    out = x.new_zeros(batch, channels, *field.shape[2:])
    for b, i, j, tap in product(range(batch), range(field.shape[2]), range(field.shape[3]), range(9)):
        row = stride * i - 1 + tap // 3 + field[b, 2 * tap, i, j]
        column = stride * j - 1 + tap % 3 + field[b, 2 * tap + 1, i, j]
        top, left = math.floor(row.item()), math.floor(column.item())
        for r, c in product((top, top + 1), (left, left + 1)):
            if 0 <= r < height and 0 <= c < width:
                share = (1 - (row - r).abs()) * (1 - (column - c).abs()) * field[b, 18 + tap, i, j].sigmoid()
                out[b, :, i, j] += share * (kernel[:, tap] @ x[b, :, r, c])
    return out


@pytest.mark.parametrize("stride", [1, 2])
@pytest.mark.parametrize("reach", [0.7, 4.0])
def test_matches_the_definition_forward_and_backward(device, stride, reach):
    torch.manual_seed(stride)
    conv = DeformableConv(6, stride)
    x = torch.randn(2, 6, 4, 6, requires_grad=True)
    field = (torch.randn(2, 27, 4 // stride, 6 // stride) * reach).requires_grad_()
    expected = naive(x, field, conv.weight, stride)
    upstream = torch.randn_like(expected)
    expected_grads = torch.autograd.grad(expected, (x, field, conv.weight), upstream)

    actual = conv.to(device)(x.to(device), field.to(device)).cpu()
    grads = [grad.cpu() for grad in torch.autograd.grad(actual, (x, field, conv.weight), upstream)]
    torch.testing.assert_close([actual, *grads], [expected, *expected_grads], atol=1e-4, rtol=1e-4)

"""Many tensors as one vector, so that a step is a few operations however many layers there are."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor


@torch.no_grad()
def joined(tensors: Iterable[Tensor]) -> Tensor:
    """A copy of their values, with kernels in channels-last order."""
    return torch.cat([(each.movedim(1, -1) if each.ndim == 4 else each).flatten() for each in tensors])


def pieces(vector: Tensor, like: Sequence[Tensor]) -> list[Tensor]:
    """The reverse of `joined`, as views of the vector."""
    return [
        piece.view(each.movedim(1, -1).shape).movedim(-1, 1) if each.ndim == 4 else piece.view(each.shape)
        for piece, each in zip(vector.split([each.numel() for each in like]), like, strict=True)
    ]


def move_into_one(tensors: Sequence[Tensor]) -> Tensor:
    """From now on, changing the vector that this returns changes the tensors."""
    vector = joined(tensors)
    for tensor, piece in zip(tensors, pieces(vector, tensors), strict=True):
        tensor.data = piece
    return vector

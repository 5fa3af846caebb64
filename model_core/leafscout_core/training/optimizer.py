"""SGD, Adam and Muon, with every changing setting in a tensor so that an update replays as a CUDA graph."""

import math
from collections import defaultdict
from itertools import islice

import torch
from torch import Tensor, nn

from leafscout_core.training.flat import joined, move_into_one, pieces
from leafscout_core.training.recipe import Recipe

_MAX_GRADIENT_NORM = 10.0
_WARMUP_MOMENTUM = 0.8
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)  # Jordan et al.'s coefficients for Muon
_NEWTON_SCHULZ_STEPS = 4


class _Group:
    """Parameters that share a method and a rate."""

    def __init__(
        self, parameters: list[Tensor], method: str, rate: float, decay: float, first_rate: float = 0
    ):
        self.parameters, self.method, self.decay = parameters, method, decay
        self.peak_rate, self.first_rate = rate, first_rate
        self.values = move_into_one(parameters)
        self.gradients, self.means = torch.zeros_like(self.values), torch.zeros_like(self.values)
        self.moments = [self.means]
        if method == "adam":
            self.squares = torch.zeros_like(self.values)
            self.moments.append(self.squares)
        self.rate = torch.zeros((), device=parameters[0].device)


class Optimizer:
    def __init__(self, model: nn.Module, recipe: Recipe, dtype: torch.dtype) -> None:
        self._recipe, self._dtype = recipe, dtype
        self._muon = recipe.optimizer == "muon"
        self._betas = (0.9, 0.99) if self._muon else (recipe.momentum, 0.999)
        kinds: dict[str, list[Tensor]] = defaultdict(list)
        for name, parameter in model.named_parameters():
            if parameter.requires_grad:
                kinds[self._kind(name, parameter)].append(parameter)
        method, rate = (
            ("adam", recipe.adam_learning_rate) if self._muon else (recipe.optimizer, recipe.learning_rate)
        )
        self._groups = [
            _Group(kinds["weight"], recipe.optimizer, recipe.learning_rate, recipe.weight_decay),
            _Group(kinds["bias"], method, rate, 0, recipe.warmup_bias_rate),
            _Group(kinds["other"], method, rate, 0),
        ]
        self.parameters = [parameter for group in self._groups for parameter in group.parameters]
        self._momentum = torch.zeros((), device=self.parameters[0].device)

    def _kind(self, name: str, parameter: Tensor) -> str:
        if parameter.ndim == 1:
            return "bias" if name.endswith("bias") else "other"
        # Muon suits hidden layers only: not the first convolution, outputs, offsets or gates.
        hidden = name.endswith("conv.weight") and parameter.shape[1] > 3
        return "weight" if hidden or not self._muon else "other"

    def state(self) -> dict[str, Tensor]:
        tensors = [
            piece
            for group in self._groups
            for moment in group.moments
            for piece in pieces(moment, group.parameters)
        ]
        return {str(index): tensor for index, tensor in enumerate(tensors)}

    def schedule(self, fraction: float, warmth: float, update: int) -> None:
        """Set the rates for update number `update`, `fraction` into the run and `warmth` into the warm-up."""
        decayed = 1 - fraction * (1 - self._recipe.final_rate_fraction)
        for group in self._groups:
            rate = group.first_rate * (1 - warmth) + group.peak_rate * decayed * warmth
            if group.method == "adam":
                rate *= math.sqrt(1 - self._betas[1] ** update) / (1 - self._betas[0] ** update)
            group.rate.fill_(rate)
        self._momentum.fill_(_WARMUP_MOMENTUM * (1 - warmth) + self._recipe.momentum * warmth)

    def accumulate(self, loss: Tensor) -> None:
        gradients = iter(torch.autograd.grad(loss, self.parameters))
        for group in self._groups:
            group.gradients += joined(islice(gradients, len(group.parameters)))

    @torch.no_grad()
    def update(self) -> None:
        norm = torch.stack([group.gradients.square().sum() for group in self._groups]).sum().sqrt()
        for group in self._groups:
            group.gradients *= (_MAX_GRADIENT_NORM / (norm + 1e-6)).clamp(max=1)
            if group.decay and group.method != "muon":
                group.gradients.add_(group.values, alpha=group.decay)
            steps = self._adam(group) if group.method == "adam" else self._nesterov(group)
            if group.method == "muon":
                self._orthogonalise(pieces(steps, group.parameters))
                steps.add_(group.values, alpha=group.decay)
            group.values.addcmul_(steps, group.rate, value=-1)
            group.gradients.zero_()

    def _nesterov(self, group: _Group) -> Tensor:
        group.means.mul_(self._momentum).add_(group.gradients)
        return group.gradients.addcmul_(group.means, self._momentum)

    def _adam(self, group: _Group) -> Tensor:
        group.means.lerp_(group.gradients, 1 - self._betas[0])
        group.squares.mul_(self._betas[1]).addcmul_(
            group.gradients, group.gradients, value=1 - self._betas[1]
        )
        return group.means / group.squares.sqrt().add_(1e-8)

    def _orthogonalise(self, steps: list[Tensor]) -> None:
        """Bring each step's singular values near one, in place. Equal shapes go as one batch."""
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for step in steps:
            matrix = step.movedim(1, -1).view(len(step), -1)  # a view, as kernels are channels-last
            by_shape[matrix.shape].append(matrix)
        a, b, c = _NEWTON_SCHULZ
        for (rows, columns), matrices in by_shape.items():
            x = torch.stack(matrices)
            x = (x / (x.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(self._dtype)
            x = x.mT if rows > columns else x
            for _ in range(_NEWTON_SCHULZ_STEPS):
                gram = x @ x.mT
                x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
            x = x.mT * math.sqrt(rows / columns) if rows > columns else x
            for matrix, orthogonal in zip(matrices, x, strict=True):
                matrix.copy_(orthogonal)

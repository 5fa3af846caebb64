"""Bring a pretrained teacher's knowledge into a network that has no pretrained weights of its own."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.losses.assignment import Targets
from leafscout_core.training.data.augment import blend, warp
from leafscout_core.training.data.layout import Layout
from leafscout_core.training.data.store import Rows, ViewStore
from leafscout_core.training.recipe import Recipe
from leafscout_core.training.teachers.teacher import Teacher

LESSON_STRIDE = 16

_CACHED_GRID = 16
_SAMPLED_VIEWS = 192
_BATCH = 16


class Lessons:
    """The teacher's features for a batch, reduced to their principal components.

    Live, the teacher sees every augmented sample, which teaches most. Cached, it sees each view once
    and its features are warped as the pixels are, which costs a CPU almost nothing.
    """

    def __init__(
        self,
        weights: dict[str, Tensor],
        recipe: Recipe,
        store: ViewStore,
        dtype: torch.dtype,
        folder: Path,
        report: Callable[[float], None],
    ) -> None:
        self._store, self._grid = store, store.size // LESSON_STRIDE
        live = recipe.teacher_mode == "live" or (
            recipe.teacher_mode == "auto" and store.device.type == "cuda"
        )
        self._teacher = Teacher(
            weights, self._grid if live else min(self._grid, _CACHED_GRID), store.device, dtype
        )
        views = torch.arange(len(store.views), device=store.device)
        sampled = views[:: max(1, len(views) // _SAMPLED_VIEWS)]
        features = torch.cat([self._look(batch).flatten(0, 2) for batch in sampled.split(_BATCH)])
        self._mean = features.mean(0)
        variances, axes = torch.linalg.eigh(features.T.cov().cpu().double())
        variances, axes = (
            variances[-recipe.teacher_channels :].clamp(min=1e-6),
            axes[:, -recipe.teacher_channels :],
        )
        # An axis's sign is arbitrary; fixing it lets a run resume on another machine.
        axes = axes * axes.gather(0, axes.abs().argmax(0, keepdim=True)).sign()
        scales = variances ** (-recipe.teacher_whitening / 2)
        self._projection = (axes * scales / (variances * scales**2).mean().sqrt()).float().to(store.device)

        self.cache: Rows | None = None
        if not live:
            self.cache = Rows(
                folder, (self._teacher.grid, self._teacher.grid, recipe.teacher_channels), np.float16
            )
            for batch in views.split(_BATCH):
                report(int(batch[0]) / len(views))
                self.cache.append(self._reduce(self._look(batch)).cpu().numpy())
            self.cache.hold_on(store.device)

    def __call__(self, images: Tensor, layout: Layout, cached: Tensor | None) -> Tensor:
        """(B, channels, S/16, S/16). `cached` holds the cache's rows for the layout's views."""
        if cached is None:
            return self._reduce(self._teacher(images)).permute(0, 3, 1, 2)
        return blend(warp(cached, layout, self._grid)[0], layout)

    def _look(self, views: Tensor) -> Tensor:
        return self._teacher(self._store.pictures.take(views).permute(0, 3, 1, 2) / 255)

    def _reduce(self, features: Tensor) -> Tensor:
        return torch.matmul(features - self._mean, self._projection)


class DistillationLoss(nn.Module):
    """Layers that exist only in training.

    Four of them predict the teacher's features, from the backbone's and the neck's two coarser levels.
    The fifth learns the classes from the teacher's features, and the network's class outputs then
    follow it in every cell, labelled or not.
    """

    def __init__(self, recipe: Recipe, channels: tuple[int, ...], class_count: int) -> None:
        super().__init__()
        self._recipe = recipe
        # A cell of the coarsest level answers for four of the teacher's.
        self.predict_features = nn.ModuleList(
            nn.Sequential(nn.Conv2d(inputs, recipe.teacher_channels * cells**2, 1), nn.PixelShuffle(cells))
            for inputs, cells in [(channels[1], 1), (channels[2], 2)] * 2
        )
        self.predict_class = nn.Conv2d(2 * recipe.teacher_channels, class_count, 1)

    def forward(
        self,
        backbone: list[Tensor],
        neck: list[Tensor],
        levels: list[Tensor],
        lessons: Tensor,
        covered: Tensor,
        targets: Targets,
    ) -> Tensor:
        shares = F.avg_pool2d(covered.float(), LESSON_STRIDE)
        shares = shares / shares.sum().clamp(min=1)
        errors = [
            ((predict(x).float() - lessons).square().mean(1, keepdim=True) * shares).sum()
            for predict, x in zip(self.predict_features, backbone[1:] + neck[1:], strict=True)
        ]
        terms = [torch.stack(errors).mean() * self._recipe.teacher_feature_gain]

        context = F.avg_pool2d(lessons, 5, stride=1, padding=2, count_include_pad=False)
        opinions = self.predict_class(torch.cat([lessons, context], dim=1)).float().log_softmax(1)
        labelled = _class_coverage(targets, opinions.shape[1], opinions.shape[2])
        terms.append(-(opinions * labelled).sum() / labelled.sum().clamp(min=1e-3))
        opinions = opinions.detach().exp()
        for level in levels[1:]:
            factor = opinions.shape[2] // level.shape[1]
            wanted = F.avg_pool2d(opinions * shares * factor**2, factor).permute(0, 2, 3, 1)
            answers = level[..., 5:].float().log_softmax(-1).mean(3)
            terms.append(-(wanted * answers).sum() * self._recipe.teacher_class_gain)
        return torch.stack(terms).sum()


def _class_coverage(targets: Targets, class_count: int, grid: int) -> Tensor:
    """(B, classes, grid, grid): each box adds a bell over its middle, of total weight one."""
    cells = (torch.arange(grid, device=targets.boxes.device) + 0.5) * LESSON_STRIDE
    low, high = targets.boxes[..., :2, None], targets.boxes[..., 2:, None]
    spreads = (high - low).clamp(min=LESSON_STRIDE) / 5
    across, down = (-0.5 * ((cells - (low + high) / 2) / spreads).square()).softmax(-1).unbind(2)
    classes = targets.class_ids[..., None] == torch.arange(class_count, device=cells.device)
    by_row = (classes & targets.present[..., None])[..., None] * down[:, :, None]
    return torch.einsum("bmcy,bmx->bcyx", by_row, across).float()

"""Anchors that fit a dataset's boxes."""

import numpy as np
from numpy.typing import NDArray
from scipy.cluster.vq import kmeans

from leafscout_core.losses.assignment import MAX_ANCHOR_RATIO
from leafscout_core.model.network_config import Anchors

_ENOUGH_MATCHED = 0.98
_MAX_BOXES = 10_000


def fit_anchors(sizes_wh: NDArray[np.float32], current: Anchors, seed: int) -> Anchors:
    """Keep anchors that match nearly every box; otherwise cluster the sizes and refine by mutation."""
    random = np.random.default_rng(seed)
    sizes = random.permutation(sizes_wh[sizes_wh.max(1) >= 2])[:_MAX_BOXES].clip(min=1)
    if not len(sizes):
        return current

    def fits(anchors: NDArray[np.float64]) -> NDArray[np.float64]:
        ratios = sizes[:, None] / anchors
        best: NDArray[np.float64] = np.minimum(ratios, 1 / ratios).min(2).max(1)
        return best * (best > 1 / MAX_ANCHOR_RATIO)

    anchors = np.reshape(current, (9, 2)).astype(float)
    matched = (fits(anchors) > 0).mean()
    if matched > _ENOUGH_MATCHED:
        return current
    # Jittered draws give k-means nine distinct points even when a dataset has fewer sizes than that.
    points = random.choice(sizes, 2000) * random.uniform(0.95, 1.05, (2000, 2))
    spread = points.std(0)
    anchors = np.resize(kmeans(points / spread, 9, iter=5, rng=random)[0], (9, 2)) * spread
    fitness = fits(anchors).mean()
    for _ in range(1000):
        changes = 0.1 * random.random() * random.standard_normal((9, 2)) * (random.random((9, 2)) < 0.9)
        mutant = (anchors * (1 + changes).clip(0.3, 3)).clip(min=2)
        if (mutant_fitness := fits(mutant).mean()) > fitness:
            anchors, fitness = mutant, mutant_fitness
    if (fits(anchors) > 0).mean() <= matched:
        return current
    return as_anchors(anchors[anchors.prod(1).argsort()])


def as_anchors(sizes_wh: NDArray[np.float64]) -> Anchors:
    return tuple(tuple((w, h) for w, h in level) for level in sizes_wh.reshape(3, 3, 2).round(1).tolist())

"""Kernel ridge regression from descriptors to species, and what it would say of photos left out of it."""

import numpy as np
from numpy.typing import NDArray

from leafscout_core.inference.identifier.descriptors import Floats
from leafscout_core.inference.identifier.head import SpeciesScores, likeness

Ids = NDArray[np.int64]

PENALTY = 0.1
MOST_STRANGERS_NAMED = 0.22
_STRANGER_COST = 0.5  # against a known photo that is not named
_SMOOTHING = 0.04
_LEAST_THRESHOLD = 0.1
_SURE_OF_MISFILING = 0.4


class Ridge:
    def __init__(self, descriptors: Floats, class_ids: Ids) -> None:
        self.class_ids = class_ids
        self._cosines = descriptors @ descriptors.T
        self._targets = np.eye(class_ids.max() + 1, dtype=np.float32)[class_ids]
        kernel = likeness(self._cosines)
        kernel[np.diag_indices_from(kernel)] += PENALTY
        self._inverse = np.linalg.inv(kernel)
        self.coefficients: Floats = self._inverse @ self._targets

    def left_out(self, groups: Ids) -> SpeciesScores:
        """Each photo's scores from a fit without its group. They have a closed form, with no refitting."""
        scores, nearest = np.empty_like(self._targets), np.empty(len(groups), np.float32)
        for group in np.unique(groups):
            inside = groups == group
            rows = np.flatnonzero(inside)
            misses = np.linalg.solve(self._inverse[np.ix_(rows, rows)], self.coefficients[rows])
            scores[rows] = self._targets[rows] - misses
            nearest[rows] = self._cosines[rows].max(axis=1, where=~inside, initial=0)
        return SpeciesScores(scores, nearest)


def choose_threshold(known: SpeciesScores, strangers: SpeciesScores, class_ids: Ids) -> float:
    """The evidence that best parts photos named right from those of a species that was left out.

    `known` are scores with the photo left out, and `strangers` with its whole species left out.
    """
    weights = species_weights(class_ids)
    floor = np.quantile(strangers.evidence, 1 - MOST_STRANGERS_NAMED, weights=weights, method="inverted_cdf")
    right = known.by_species.argmax(axis=1) == class_ids
    if not right.any():  # as with one photo of each species
        return float(np.clip(floor, _LEAST_THRESHOLD, 1))
    thresholds = np.linspace(0, 1, 201)

    def passing(scores: SpeciesScores) -> NDArray[np.float64]:
        """A soft step, so that a gap between the two kinds is cut in its middle."""
        shortfalls = (thresholds[:, None] - scores.evidence) / _SMOOTHING
        shares: NDArray[np.float64] = 1 / (1 + np.exp(shortfalls))
        return shares

    # A species with one photo cannot be named right without it, so it must not count as a loss.
    testable = np.bincount(class_ids)[class_ids] > 1
    gains = passing(known) @ (weights * right) / weights[testable].sum()
    best = thresholds[np.argmax(gains - _STRANGER_COST * passing(strangers) @ weights)]
    return float(np.clip(max(best, floor), _LEAST_THRESHOLD, 1))


def species_weights(class_ids: Ids) -> NDArray[np.float64]:
    """They sum to 1, and every species counts the same."""
    counts = np.bincount(class_ids)
    weights: NDArray[np.float64] = 1 / (counts[class_ids] * len(counts))
    return weights


def different_photos(class_ids: Ids, groups: Ids) -> Ids:
    """For each photo, how many its species has, counting copies once."""
    return np.bincount(np.unique(np.stack([class_ids, groups]), axis=1)[0])[class_ids]


def misfiled_rows(known: SpeciesScores, class_ids: Ids, groups: Ids) -> list[int]:
    """Photos that the others plainly take for another species, though their own has enough to judge by."""
    own = known.by_species[np.arange(len(class_ids)), class_ids]
    lead = known.by_species.max(axis=1) - own
    rows = np.flatnonzero((lead >= _SURE_OF_MISFILING) & (different_photos(class_ids, groups) >= 3))
    return [int(row) for row in rows[np.argsort(-lead[rows], kind="stable")]]

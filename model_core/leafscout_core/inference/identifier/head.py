"""From descriptors to species: a linear layer over a photo's likeness to each taught photo."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from leafscout_core.detections import Species, SpeciesCandidate
from leafscout_core.inference.identifier.descriptors import Floats

MAX_CANDIDATES = 5
NAMING_CONFIDENCE = 0.5
_SHARPNESS = 3
_EVIDENCE_SPREAD = 0.07
_RUNNER_UP_SPREAD = 0.1


def likeness(cosines: Floats) -> Floats:
    return np.exp(_SHARPNESS * (cosines - 1))


@dataclass(frozen=True)
class SpeciesScores:
    """For each of some descriptors, a score near 0 or 1 by species, and its cosine to the nearest photo."""

    by_species: Floats
    nearest: Floats

    @property
    def evidence(self) -> Floats:
        """High only when one species fits, and a taught photo looks like this one."""
        evidence: Floats = self.by_species.max(axis=1).clip(0) * self.nearest.clip(0)
        return evidence

    def species(self, row: int, classes: Sequence[str], threshold: float) -> Species:
        """The confidence is a half at the threshold. What the candidates leave of 1 is for other species."""
        scores = self.by_species[row].astype(np.float64)
        ranked = np.argsort(-scores, kind="stable")[:MAX_CANDIDATES]
        evidence = max(scores[ranked[0]], 0) * max(float(self.nearest[row]), 0)
        best = 1 / (1 + np.exp((threshold - evidence) / _EVIDENCE_SPREAD))
        others = best * np.exp((scores[ranked[1:]] - scores[ranked[0]]) / _RUNNER_UP_SPREAD)
        if others.sum() > 1 - best:
            others *= (1 - best) / others.sum()
        candidates = tuple(
            SpeciesCandidate(label=classes[class_id], confidence=np.floor(confidence * 1e6) / 1e6)
            for class_id, confidence in zip(ranked, (best, *others), strict=True)
        )
        first = candidates[0]
        label = first.label if first.confidence >= NAMING_CONFIDENCE else None
        return Species(label=label, confidence=first.confidence, candidates=candidates)


@dataclass(frozen=True)
class Head:
    descriptors: Floats  # (taught photos, channels)
    coefficients: Floats  # (taught photos, species)

    def score(self, descriptors: Floats) -> SpeciesScores:
        cosines = np.einsum("bc,tc->bt", descriptors, self.descriptors)  # `@` would wake OpenBLAS's threads
        return SpeciesScores(
            np.einsum("bt,ts->bs", likeness(cosines), self.coefficients), cosines.max(axis=1)
        )

"""Rules that judge a spotter's finds by the rest of their photo."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from leafscout_core.detections import Detections
from leafscout_core.inference.spotter_peaks import logit, sigmoid
from leafscout_core.model.spotter import SpotterOutput

_CLEAREST = 20
_FOLLOWED_SHARE = 0.8
MOST_LIFT, _MOST_DROP = 0.35, 0.2  # in logits


def clarity(scores: NDArray[np.float32], threshold: float) -> float | None:
    """By how many logits the clearest finds pass the threshold, if a photo has enough that come near it."""
    margins = np.sort(logit(scores) - logit(threshold))[-_CLEAREST:]
    return float(margins.mean()) if len(margins) == _CLEAREST and margins[0] >= -MOST_LIFT else None


def lifted(scores: NDArray[np.float32], threshold: float, usual_clarity: float) -> NDArray[np.float32]:
    """One photo's scores, with most of its difference from the usual clarity made up.

    Dim light, distance and compression lower all of a photo's scores together, which a fixed threshold
    would read as far fewer insects.
    """
    if (seen := clarity(scores, threshold)) is None:
        return scores
    return sigmoid(logit(scores) + np.clip(_FOLLOWED_SHARE * (usual_clarity - seen), -_MOST_DROP, MOST_LIFT))


def in_context(found: Detections, outputs: Sequence[SpotterOutput], confidence: float) -> Detections:
    """Class ids index `outputs`. `found` must reach `MOST_LIFT` below `confidence`."""
    scores, kept = found.scores.copy(), np.ones(len(found), bool)
    for row, output in enumerate(outputs):
        own = found.class_ids == row
        if output.usual_clarity is not None:
            scores[own] = lifted(scores[own], confidence, output.usual_clarity)
        kept[own] = (scores[own] >= confidence).sum() >= output.least_count
    return replace(found, scores=scores).select(kept)

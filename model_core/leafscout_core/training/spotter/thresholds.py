"""Thresholds that count without bias."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leafscout_core.detections import Detections
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.spotter_peaks import logit, sigmoid
from leafscout_core.inference.spotter_scores import clarity, lifted
from leafscout_core.model.spotter import SpotterOutput

LOWEST_THRESHOLD = 0.08
_USUAL_THRESHOLD = 0.35
_USUAL_WEIGHT = 3  # as much as this many held-out objects


class Counted(NamedTuple):
    """One class in one photo."""

    found: Detections  # in all of it, with the network's own scores
    held_out: Callable[[Detections], Detections]
    marked: int  # in the pixels that are held out


class Fit(NamedTuple):
    output: SpotterOutput
    miscounted: int  # summed over the photos


def unbiased_threshold(scores: Sequence[float] | NDArray[np.floating], marked: int) -> float:
    """The score that as many detections pass as there are marks, so that misses and false alarms cancel.

    It is a mean over the ranks that chance could as well have given, which puts it in the middle of any gap
    between objects and background. A handful of marks says little, so then it leans towards a usual value.
    """
    reach = 1 + math.isqrt(marked) // 2
    ranked = np.sort(np.concatenate([[1], scores, np.zeros(marked + reach)]))[::-1].clip(
        LOWEST_THRESHOLD, 0.99
    )
    fitted = logit(ranked[marked + 1 - reach : marked + 1 + reach]).mean()
    weights = (marked, _USUAL_WEIGHT)
    return round(float(sigmoid(np.average([fitted, logit(_USUAL_THRESHOLD)], weights=weights))), 4)


def fit_output(label: str, photos: Sequence[Counted]) -> Fit:
    held = [photo.held_out(non_max_suppression(photo.found)).scores for photo in photos]
    marked = np.array([photo.marked for photo in photos])
    threshold = unbiased_threshold(np.concatenate(held), int(marked.sum()))
    counts = [(scores >= threshold).sum() for scores in held]
    return Fit(SpotterOutput(label=label, threshold=threshold), int(abs(counts - marked).sum()))


def fit_following(fixed: Fit, photos: Sequence[Counted]) -> Fit:
    """With a threshold that follows each photo's clarity, unless no photo has enough finds for one."""
    start = fixed.output.threshold
    seen = [value for photo in photos if (value := clarity(photo.found.scores, start)) is not None]
    if not seen:
        return fixed
    usual = float(np.median(seen))
    evened = [
        photo._replace(found=replace(photo.found, scores=lifted(photo.found.scores, start, usual)))
        for photo in photos
    ]
    output, miscounted = fit_output(fixed.output.label, evened)
    usual += float(logit(start) - logit(output.threshold))
    return Fit(output.model_copy(update={"usual_clarity": round(usual, 4)}), miscounted)

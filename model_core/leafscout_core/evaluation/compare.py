"""Whether one model beats another by more than the luck of which photos were held out."""

import numpy as np
from numpy.typing import NDArray

from leafscout_core.evaluation.assessment import LEAST_PHOTOS, Assessment, Comparison
from leafscout_core.evaluation.matching import IGNORED, match
from leafscout_core.evaluation.metrics import ScoredDetections

RESAMPLES = 200


def compare(
    new: Assessment, baseline: Assessment, evaluations: tuple[ScoredDetections, ScoredDetections]
) -> Comparison:
    """A paired bootstrap: both evaluations are scored again on the same random draws of their photos."""
    interval, low, high = None, 0.0, 0.0
    if new.photos >= LEAST_PHOTOS:
        odds = np.full(new.photos, 1 / new.photos)
        draws = np.random.default_rng(0).multinomial(new.photos, odds, RESAMPLES)
        gains = resampled_map50(evaluations[0], draws) - resampled_map50(evaluations[1], draws)
        interval = low, high = np.quantile(gains, [0.05, 0.95]).tolist()
    return Comparison(
        new=new,
        baseline=baseline,
        map50_gain=new.map50 - baseline.map50,
        gain_interval=interval,
        verdict="better" if low > 0 else "worse" if high < 0 else "unclear",
    )


def resampled_map50(evaluation: ScoredDetections, draws: NDArray[np.int64]) -> NDArray[np.float64]:
    """mAP50 for each row of `draws`, which says how many times each photo counts."""
    found, class_count = evaluation.detections, len(evaluation.classes)
    photos = np.repeat(np.arange(len(found)), [len(each) for each in found])
    outcomes = np.concatenate([match(*pair) for pair in zip(evaluation.samples, found, strict=True)])
    class_ids = np.concatenate([each.class_ids for each in found])
    order = np.argsort(-np.concatenate([each.scores for each in found]), kind="stable")
    order = order[outcomes[order] != IGNORED]
    labels = draws @ [np.bincount(s.class_ids[~s.ignored], minlength=class_count) for s in evaluation.samples]
    totals, recall_steps = np.zeros(len(draws)), np.linspace(0, 1, 101)
    for class_id in np.flatnonzero(evaluation.labelled):
        ranked = order[class_ids[order] == class_id]
        hit_ranks, ranked_photos = np.flatnonzero(outcomes[ranked] >= 0), photos[ranked]
        for draw in np.flatnonzero(labels[:, class_id]):
            weights = draws[draw, ranked_photos]
            hits = weights[hit_ranks].cumsum()
            precision = np.append(hits / np.maximum(weights.cumsum()[hit_ranks], 1), 0)
            envelope = np.maximum.accumulate(precision[::-1])[::-1]
            totals[draw] += envelope[np.searchsorted(hits / labels[draw, class_id], recall_steps)].mean()
    return np.asarray(totals / np.maximum((labels > 0).sum(axis=1), 1))

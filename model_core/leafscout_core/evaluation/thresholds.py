"""Choosing a model's default thresholds from its results on `val`, one evaluation per dataset."""

import math
from collections.abc import Sequence

import numpy as np

from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.outcomes import confident, count_outcomes, empty_photo_scores

CONFIDENCES = np.arange(5, 96) / 100
FALLBACK_CONFIDENCE = 0.25
TOLERATED_FALSE_ALARM_SHARE = 0.1
LEAST_SHARE_OF_BEST_F1 = 0.9
LEAST_RECALL = 0.5
NAMING_ACCURACY = 0.95
WRONG_NAMES_PASSED = 1 / 3
NEVER_SURE = 0.99


def choose_confidence(evaluations: Sequence[ScoredDetections]) -> float:
    """Near the best F1, where counts are least biased; raised while that quiets photos with no object.

    F1 alone is too flat on a small `val` to choose by, and its peak tends to undercount.
    """
    labelled = [evaluation for evaluation in evaluations if evaluation.labelled.any()]
    outcomes = [count_outcomes(evaluation, CONFIDENCES).pooled() for evaluation in labelled]
    if not any(counts.hits.any() for counts in outcomes):
        return FALLBACK_CONFIDENCE
    # Pooling boxes would let a few dense photos decide; equal weights would trust a tiny dataset too much.
    weights = np.sqrt([len(evaluation.samples) for evaluation in labelled])
    f1 = np.average([counts.f1 for counts in outcomes], axis=0, weights=weights)
    recall = np.average([counts.recall for counts in outcomes], axis=0, weights=weights)
    precision = np.average([counts.precision for counts in outcomes], axis=0, weights=weights)
    affordable = f1 >= LEAST_SHARE_OF_BEST_F1 * f1.max()
    bias = np.abs(precision - recall)  # nil where false alarms make up for misses
    fairest = np.flatnonzero(affordable & np.isclose(bias, bias[affordable].min()))
    best = fairest[len(fairest) // 2]

    empty = np.concatenate([empty_photo_scores(evaluation) for evaluation in evaluations])
    alarms = (empty[:, None] >= CONFIDENCES).sum(axis=0) / max(len(empty), 1)
    if recall[best] >= LEAST_RECALL:
        affordable &= recall >= LEAST_RECALL
    candidates = best + np.flatnonzero(affordable[best:])
    return float(CONFIDENCES[candidates[alarms[candidates].clip(min=TOLERATED_FALSE_ALARM_SHARE).argmin()]])


def choose_naming_confidence(evaluations: Sequence[ScoredDetections], confidence: float) -> float:
    """The lowest threshold, from `confidence` up, at which 95% of the photos that get a name get a right one.

    A photo's name is the class with the largest sum of confidences, if its best detection passes.
    Most wrong names must fail too, however few they are: an unknown species' names are all wrong.
    """
    strengths, verdicts = [], []
    for evaluation in evaluations:
        for sample, detections in zip(evaluation.samples, evaluation.detections, strict=True):
            if found := confident(detections, confidence):
                leader = np.bincount(found.class_ids, weights=found.scores).argmax()
                strengths.append(found.scores[found.class_ids == leader].max())
                verdicts.append(leader in sample.class_ids)
    strength, right = np.array(strengths, np.float32), np.array(verdicts, bool)
    tolerated = math.ceil((~right).sum() * WRONG_NAMES_PASSED)
    for threshold in (confidence, *CONFIDENCES[confidence < CONFIDENCES].tolist()):
        named = right[strength >= threshold]
        if len(named) and named.mean() >= NAMING_ACCURACY and (~named).sum() <= tolerated:
            return threshold
    return max(confidence, NEVER_SURE)

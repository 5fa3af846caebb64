"""Hits, false alarms and confusions, counted at an IoU of 0.5."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leafscout_core.detections import Detections
from leafscout_core.evaluation.matching import FALSE_ALARM, assign, match, overlaps
from leafscout_core.evaluation.metrics import ScoredDetections


def confident(found: Detections, confidence: float) -> Detections:
    return found.select(found.scores >= confidence)


@dataclass(frozen=True)
class Outcomes:
    """Counts that broadcast against each other. A ratio with nothing to count is 0."""

    hits: NDArray[np.int64]
    false_alarms: NDArray[np.int64]
    labels: NDArray[np.int64]

    @property
    def precision(self) -> NDArray[np.float64]:
        return np.asarray(self.hits / np.maximum(self.hits + self.false_alarms, 1))

    @property
    def recall(self) -> NDArray[np.float64]:
        return self.hits / np.maximum(self.labels, 1)

    @property
    def f1(self) -> NDArray[np.float64]:
        return self.hits / np.maximum((self.hits + self.false_alarms + self.labels) / 2, 0.5)

    def pooled(self) -> "Outcomes":
        """All classes together."""
        return Outcomes(self.hits.sum(axis=0), self.false_alarms.sum(axis=0), self.labels.sum(axis=0))


def count_outcomes(evaluation: ScoredDetections, confidences: ArrayLike) -> Outcomes:
    """A row per class and a column per confidence, which must be in rising order."""
    thresholds = np.asarray(confidences, np.float32)
    ends = np.zeros((2, len(evaluation.classes), len(thresholds)), np.int64)
    for sample, detections in zip(evaluation.samples, evaluation.detections, strict=True):
        found = confident(detections, thresholds[0])
        outcomes = match(sample, found)
        last_passed = np.searchsorted(thresholds, found.scores, side="right") - 1
        for counts, rows in zip(ends, (outcomes >= 0, outcomes == FALSE_ALARM), strict=True):
            np.add.at(counts, (found.class_ids[rows], last_passed[rows]), 1)
    hits, false_alarms = ends[..., ::-1].cumsum(axis=-1)[..., ::-1]
    return Outcomes(hits, false_alarms, evaluation.box_counts[:, None])


def confusion_matrix(evaluation: ScoredDetections, confidence: float) -> NDArray[np.int64]:
    """Rows are labelled classes and columns detected ones; the last row and column stand for nothing."""
    nothing = len(evaluation.classes)
    matrix = np.zeros((nothing + 1, nothing + 1), np.int64)
    for sample, detections in zip(evaluation.samples, evaluation.detections, strict=True):
        found = confident(detections, confidence)
        outcomes = match(sample, found)
        missed = ~sample.ignored
        missed[outcomes[outcomes >= 0]] = False
        # A false alarm that lies on a missed object is that object under a wrong name.
        rows, labels, iou, _ = overlaps(found.boxes, sample.boxes)
        assign(rows, labels, iou * ((outcomes[rows] == FALSE_ALARM) & missed[labels]), outcomes)
        paired = outcomes >= 0
        missed[outcomes[paired]] = False
        np.add.at(matrix, (sample.class_ids[outcomes[paired]], found.class_ids[paired]), 1)
        np.add.at(matrix[nothing], found.class_ids[outcomes == FALSE_ALARM], 1)
        np.add.at(matrix[:, nothing], sample.class_ids[missed], 1)
    return matrix


def empty_photo_scores(evaluation: ScoredDetections) -> NDArray[np.float32]:
    """The confidence of the best detection, or 0, in each photo that has no label."""
    pairs = zip(evaluation.samples, evaluation.detections, strict=True)
    return np.array([found.scores.max(initial=0) for sample, found in pairs if not len(sample.boxes)], "f4")

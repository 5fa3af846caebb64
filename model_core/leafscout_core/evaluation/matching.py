"""Which detections are right, at an IoU of 0.5."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leafscout_core.boxes import Boxes, box_areas, box_centres
from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.evaluation.metrics import ScoredDetections

MATCH_IOU = 0.5
FALSE_ALARM, IGNORED = -1, -2

Rows = NDArray[np.intp]
Shares = NDArray[np.float32]


def match(sample: Sample, found: Detections) -> NDArray[np.int64]:
    """For each detection, the row of the label that it found, or FALSE_ALARM or IGNORED.

    As in COCO, the most confident detection chooses first, so dropping weak ones changes no other match.
    """
    outcomes = np.full(len(found), FALSE_ALARM)
    rows, labels, iou, covered = _overlaps(found.boxes, sample.boxes)
    same_class, ignored = found.class_ids[rows] == sample.class_ids[labels], sample.ignored[labels]
    outcomes[rows[same_class & ignored & (covered >= MATCH_IOU)]] = IGNORED
    _assign(rows, labels, iou * (same_class & ~ignored), outcomes)
    return outcomes


def _overlaps(found: Boxes, labelled: Boxes) -> tuple[Rows, Rows, Shares, Shares]:
    """The pairs that could match: each one's detection, label, IoU and covered share of the detection.

    A box that lies half inside another has its centre there, so a dense photo needs few pairs.
    """
    centres = box_centres(found)[:, 0]
    by_centre = np.argsort(centres)
    first = centres[by_centre].searchsorted(labelled[:, 0])
    counts = centres[by_centre].searchsorted(labelled[:, 2], "right") - first
    labels = np.repeat(np.arange(len(labelled)), counts)
    rows = by_centre[np.arange(len(labels)) + np.repeat(first + counts - counts.cumsum(), counts)]
    one, other = found[rows], labelled[labels]
    shared = box_areas(np.hstack([np.maximum(one, other)[:, :2], np.minimum(one, other)[:, 2:]]))
    areas = box_areas(one).clip(min=1e-12)
    return rows, labels, shared / (areas + box_areas(other) - shared), shared / areas


def _assign(rows: Rows, labels: Rows, iou: Shares, outcomes: NDArray[np.int64]) -> None:
    """Each detection in turn takes the free label that it overlaps most."""
    close = np.flatnonzero(iou >= MATCH_IOU)
    close = close[np.lexsort((-labels[close], -iou[close], rows[close]))]
    taken = set()
    for row, label in zip(rows[close].tolist(), labels[close].tolist(), strict=True):
        if outcomes[row] < 0 and label not in taken:
            outcomes[row] = label
            taken.add(label)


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
        rows, labels, iou, _ = _overlaps(found.boxes, sample.boxes)
        _assign(rows, labels, iou * ((outcomes[rows] == FALSE_ALARM) & missed[labels]), outcomes)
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

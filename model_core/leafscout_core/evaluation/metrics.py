"""COCO's mAP. Importing this loads neither torch, OpenVINO nor Matplotlib."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.evaluation.matching import IGNORED, match_at

# The threshold at which to detect for scoring: a higher one cuts off the end of each curve.
SCORING_CONFIDENCE = 0.001
COCO_MAX_DETECTIONS = 100
_IOUS, _RECALLS = np.linspace(0.5, 0.95, 10), np.linspace(0, 1, 101)


@dataclass(frozen=True)
class ScoredDetections:
    """Arrays have a row per class. A class with no labelled box has zeros, and no part in the means."""

    classes: tuple[str, ...]
    samples: Sequence[Sample]
    detections: Sequence[Detections]
    precision_curves: NDArray[np.float64]  # at IoU 0.5, for the recalls 0, 0.01, ..., 1
    ap50_95: NDArray[np.float64]
    box_counts: NDArray[np.int64]
    photo_counts: NDArray[np.int64]
    max_detections: int  # scored for each photo and class

    @property
    def labelled(self) -> NDArray[np.bool_]:
        return self.box_counts > 0

    @property
    def ap50(self) -> NDArray[np.float64]:
        return np.asarray(self.precision_curves.mean(axis=1))

    @property
    def map50(self) -> float:
        return self._class_mean(self.ap50)

    @property
    def map50_95(self) -> float:
        return self._class_mean(self.ap50_95)

    def _class_mean(self, values: NDArray[np.float64]) -> float:
        return float(values[self.labelled].mean()) if self.labelled.any() else 0.0


def score(
    samples: Sequence[Sample], detections: Sequence[Detections], classes: Sequence[str]
) -> ScoredDetections:
    """Score one `Detections` per sample. Both sides' class ids index `classes`.

    Ignored boxes follow COCO's rule for crowds: missing one costs nothing, and so does a detection in one.
    COCO scores the best 100 detections of each photo and class, which would hide true ones in a dense
    photo. So when a photo holds more than 100 objects of a class, the limit becomes twice that number.
    """
    if len(samples) != len(detections):
        raise ValueError(f"Got {len(detections)} results for {len(samples)} photos.")
    counts = np.zeros((len(samples), len(classes)), np.int64)
    for row, sample in zip(counts, samples, strict=True):
        row += np.bincount(sample.class_ids[~sample.ignored], minlength=len(classes))
    densest = int(counts.max(initial=0))
    limit = COCO_MAX_DETECTIONS if densest <= COCO_MAX_DETECTIONS else 2 * densest
    precision = _precision(samples, detections, counts.sum(axis=0), limit)
    return ScoredDetections(
        classes=tuple(classes),
        samples=samples,
        detections=detections,
        precision_curves=precision[0].T,
        ap50_95=precision.mean(axis=(0, 1)),
        box_counts=counts.sum(axis=0),
        photo_counts=(counts > 0).sum(axis=0),
        max_detections=limit,
    )


def _precision(
    samples: Sequence[Sample], detections: Sequence[Detections], box_counts: NDArray[np.int64], limit: int
) -> NDArray[np.float64]:
    """The best precision at or beyond each recall, by IoU threshold, recall and class."""
    precision = np.zeros((len(_IOUS), len(_RECALLS), len(box_counts)))
    if not samples:
        return precision
    best = [found.select(_best_of_each_class(found, limit)) for found in detections]
    outcomes = np.hstack(
        [np.stack([*match_at(sample, found, _IOUS)]) for sample, found in zip(samples, best, strict=True)]
    )
    joined = Detections.join(best)
    ranked = np.lexsort((-joined.scores, joined.class_ids))
    by_class = np.split(ranked, joined.class_ids[ranked].searchsorted(np.arange(1, len(box_counts))))
    for class_id in np.flatnonzero(box_counts):
        for curve, at_iou in zip(precision[..., class_id], outcomes[:, by_class[class_id]], strict=True):
            hits = np.cumsum(at_iou[at_iou != IGNORED] >= 0)
            shares = np.append(hits / np.arange(1, len(hits) + 1), 0)
            envelope = np.maximum.accumulate(shares[::-1])[::-1]
            curve[:] = envelope[np.searchsorted(hits / box_counts[class_id], _RECALLS)]
    return precision


def _best_of_each_class(found: Detections, limit: int) -> NDArray[np.intp]:
    """The rows that COCO scores, each class's best first."""
    order = np.lexsort((-found.scores, found.class_ids))
    class_ids = found.class_ids[order]
    return order[np.arange(len(order)) - np.searchsorted(class_ids, class_ids) < limit]

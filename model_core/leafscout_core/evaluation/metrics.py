"""COCO's mAP. Importing this loads neither torch, OpenVINO nor Matplotlib."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster
from numpy.typing import NDArray

from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections

# The threshold at which to detect for scoring: a higher one cuts off the end of each curve.
SCORING_CONFIDENCE = 0.001
COCO_MAX_DETECTIONS = 100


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
    precision = _coco_precision(samples, detections, counts.sum(axis=0), limit)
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


@dataclass(frozen=True)
class _Boxes:
    """The labels or the detections of all photos. `values` are COCO's `iscrowd` or `score`."""

    field: str
    photos: NDArray[np.int64]
    class_ids: NDArray[np.int64]
    boxes: NDArray[np.float32]
    values: NDArray[Any]

    @classmethod
    def join(cls, field: str, parts: Sequence[Sample | Detections], values: Sequence[NDArray[Any]]) -> Self:
        return cls(
            field,
            np.repeat(np.arange(len(parts)), [len(part.boxes) for part in parts]),
            np.concatenate([part.class_ids for part in parts]),
            np.concatenate([part.boxes for part in parts]),
            np.concatenate(values),
        )

    def as_coco(self, class_id: int, photos: list[int]) -> Any:
        rows = np.flatnonzero(self.class_ids == class_id)
        boxes_xywh = self.boxes[rows].astype(np.float64)
        boxes_xywh[:, 2:] -= boxes_xywh[:, :2]
        columns = zip(
            self.photos[rows].tolist(), boxes_xywh.tolist(), self.values[rows].tolist(), strict=True
        )
        coco = COCO()
        coco.dataset = {
            "images": [{"id": photo} for photo in photos],
            "categories": [{"id": 0}],
            "annotations": [
                {
                    "id": number,
                    "image_id": photo,
                    "category_id": 0,
                    "bbox": box,
                    "area": 1.0,
                    self.field: value,
                }
                for number, (photo, box, value) in enumerate(columns, start=1)
            ],
        }
        coco.createIndex()
        return coco


def _coco_precision(
    samples: Sequence[Sample], detections: Sequence[Detections], box_counts: NDArray[np.int64], limit: int
) -> NDArray[np.float64]:
    """Precision by IoU threshold, recall and class. One class at a time, as records take much memory."""
    precision = np.zeros((10, 101, len(box_counts)))
    if not samples:
        return precision
    best = [found.select(_best_of_each_class(found, limit)) for found in detections]
    labels = _Boxes.join("iscrowd", samples, [sample.ignored.astype(int) for sample in samples])
    results = _Boxes.join("score", best, [found.scores for found in best])
    for class_id in np.flatnonzero(box_counts).tolist():
        photos = np.union1d(*(side.photos[side.class_ids == class_id] for side in (labels, results))).tolist()
        evaluator = COCOeval_faster(
            labels.as_coco(class_id, photos), results.as_coco(class_id, photos), "bbox"
        )
        evaluator.params.maxDets = [limit]
        evaluator.params.areaRng, evaluator.params.areaRngLbl = evaluator.params.areaRng[:1], ["all"]
        evaluator.evaluate()
        evaluator.accumulate()
        precision[..., class_id] = evaluator.eval["precision"][..., 0, 0, 0]
    return precision


def _best_of_each_class(found: Detections, limit: int) -> NDArray[np.intp]:
    """The rows that COCO would score; building records for the others would only cost time."""
    order = np.lexsort((-found.scores, found.class_ids))
    class_ids = found.class_ids[order]
    return order[np.arange(len(order)) - np.searchsorted(class_ids, class_ids) < limit]

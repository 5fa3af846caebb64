"""Labels and detections written out as lists, and pycocotools as the judge of mAP."""

import contextlib
import io
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections


def labelled(boxes=(), class_ids=None, ignored=None, split="val"):
    count = len(boxes)
    return Sample(
        path=Path(__file__),  # it is read only for a digest
        width=4000,
        height=4000,
        boxes=np.array(boxes, np.float32).reshape(-1, 4),
        class_ids=np.array([0] * count if class_ids is None else class_ids, np.int64),
        ignored=np.array([False] * count if ignored is None else ignored, bool),
        split=split,
    )


def detected(boxes=(), scores=(), class_ids=None):
    found = Detections(
        np.array(boxes, np.float32).reshape(-1, 4),
        np.array(scores, np.float32),
        np.array([0] * len(scores) if class_ids is None else class_ids, np.int64),
    )
    return found.select(np.argsort(-found.scores, kind="stable"))


def pycocotools_evaluator(samples, detections, class_count, max_detections=100):
    labels, results = [], []
    for photo, (sample, found) in enumerate(zip(samples, detections, strict=True)):
        for box, class_id, ignored in zip(sample.boxes, sample.class_ids, sample.ignored, strict=True):
            labels.append({**_record(photo, box, class_id), "id": len(labels) + 1, "iscrowd": int(ignored)})
        for box, class_id, score in zip(found.boxes, found.class_ids, found.scores, strict=True):
            results.append({**_record(photo, box, class_id), "score": float(score)})
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = {
            "info": {},
            "images": [{"id": photo} for photo in range(len(samples))],
            "categories": [{"id": class_id} for class_id in range(class_count)],
            "annotations": labels,
        }
        truth.createIndex()
        evaluator = COCOeval(truth, truth.loadRes(results), "bbox")
        evaluator.params.maxDets = [max_detections]
        evaluator.evaluate()
        evaluator.accumulate()
    return evaluator


def pycocotools_map(samples, detections, class_count, max_detections=100):
    """mAP50 and mAP50:95."""
    precision = pycocotools_evaluator(samples, detections, class_count, max_detections).eval["precision"]
    precision = precision[..., 0, 0]
    return precision[0][precision[0] >= 0].mean(), precision[precision >= 0].mean()


def _record(photo, box, class_id):
    x1, y1, x2, y2 = box.tolist()
    size = [x2 - x1, y2 - y1]
    return {"image_id": photo, "category_id": int(class_id), "bbox": [x1, y1, *size], "area": np.prod(size)}


def noisy_results(seed, photos=12, class_count=3):
    """Found, missed, misnamed, doubled and invented objects, with crowds and tied scores."""
    random = np.random.default_rng(seed)

    def boxes(count):
        corners = random.uniform(0, 300, (count, 2))
        return np.hstack([corners, corners + random.uniform(8, 120, (count, 2))])

    samples, detections = [], []
    for photo in range(photos):
        count = random.integers(photo == 0, 9)
        ignored = (random.random(count) < 0.15) & (photo > 0)
        sample = labelled(boxes(count), random.integers(0, class_count, count), ignored)
        seen = random.integers(0, count, random.integers(0, 2 * count)) if count else np.zeros(0, int)
        invented = random.choice([0, 3, 400]) + (photo == 0)
        near = sample.boxes[seen] + random.normal(0, 4, (len(seen), 4)).clip(-3.9, 3.9)
        names = np.where(random.random(len(seen)) < 0.2, 0, sample.class_ids[seen])
        scores = np.concatenate([random.uniform(0.2, 1, len(seen)), random.uniform(0.01, 0.6, invented)])
        class_ids = np.concatenate([names, random.integers(0, class_count, invented)])
        samples.append(sample)
        detections.append(detected(np.vstack([near, boxes(invented)]), scores.round(2), class_ids))
    return samples, detections

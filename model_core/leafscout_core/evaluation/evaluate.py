"""Scoring a model through the same detector that serves it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from leafscout_core.datasets.dataset import SPLITS, Dataset, Sample, Split
from leafscout_core.detections import Detections
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.assessment import Assessment, ScoredSplit
from leafscout_core.evaluation.class_names import merge_classes, require_shared_class
from leafscout_core.evaluation.matching import confident, count_outcomes, empty_photo_scores
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, ScoredDetections, score
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.manifest import ClassScores, Manifest


def evaluate_model(
    detector: Detector,
    dataset: Dataset,
    split: ScoredSplit | None = None,
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Assessment:
    """Score one split, or `all` real photos. Unset, it is `test`, or `val` where `test` has no boxes."""
    require_shared_class(detector.manifest.classes, dataset.classes)
    split = split or ("test" if _has_boxes(dataset, "test") else "val")
    if split == "all":
        real = (replace(sample, split="test") for sample in dataset.samples if not sample.pasted)
        dataset = replace(dataset, samples=tuple(real))
    evaluation = evaluate(detector, dataset, "test" if split == "all" else split, on_progress=on_progress)
    return assess(evaluation, detector.manifest, dataset.name, split)


def evaluate(
    detector: Detector,
    dataset: Dataset,
    split: Split = "test",
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> ScoredDetections:
    """Classes are matched by name. One that only the dataset has scores 0."""
    require_boxes(dataset, split)
    classes, class_ids = merge_classes(detector.manifest.classes, dataset.classes)
    new_ids = np.array(class_ids, np.int64)
    samples = [replace(sample, class_ids=new_ids[sample.class_ids]) for sample in dataset.split(split)]
    options = DetectOptions(confidence=SCORING_CONFIDENCE)

    def detect(sample: Sample) -> Detections:
        photo = detector.decode(sample.path, options, name=f"{sample.path.name} in {dataset.name}")
        return detector.detect(photo, options)

    detections = []
    pool = ThreadPoolExecutor(detector.concurrency)
    try:
        for found in pool.map(detect, samples):
            detections.append(found)
            on_progress(len(detections), len(samples))
    finally:
        pool.shutdown(cancel_futures=True)
    return score(samples, detections, classes)


def assess(evaluation: ScoredDetections, manifest: Manifest, dataset: str, split: str) -> Assessment:
    """Sum up at the model's default confidence."""
    confidence = manifest.confidence
    outcomes = count_outcomes(evaluation, [confidence])
    precision, recall, f1, pooled = outcomes.precision, outcomes.recall, outcomes.f1, outcomes.pooled()
    labelled, ap50 = np.flatnonzero(evaluation.labelled).tolist(), evaluation.ap50
    empty = empty_photo_scores(evaluation)
    return Assessment(
        dataset=dataset,
        split=split,
        photos=len(evaluation.samples),
        map50=evaluation.map50,
        map50_95=evaluation.map50_95,
        confidence=confidence,
        classes={
            evaluation.classes[row]: ClassScores(
                ap50=ap50[row],
                ap50_95=evaluation.ap50_95[row],
                precision=precision[row, 0],
                recall=recall[row, 0],
                f1=f1[row, 0],
                photos=evaluation.photo_counts[row].item(),
                boxes=evaluation.box_counts[row].item(),
            )
            for row in labelled
        },
        precision=pooled.precision[0],
        recall=pooled.recall[0],
        f1=pooled.f1[0],
        count_error=_count_error(evaluation, confidence),
        empty_photos=len(empty),
        false_alarm_photos=int((empty >= confidence).sum()),
        unknown_classes=tuple(evaluation.classes[row] for row in labelled if row >= len(manifest.classes)),
        max_detections=evaluation.max_detections,
    )


def _count_error(evaluation: ScoredDetections, confidence: float) -> float:
    class_count, error = len(evaluation.classes), 0
    for sample, found in zip(evaluation.samples, evaluation.detections, strict=True):
        counted = np.bincount(confident(found, confidence).class_ids, minlength=class_count)
        least = np.bincount(sample.class_ids[~sample.ignored], minlength=class_count)
        most = np.bincount(sample.class_ids, minlength=class_count)
        error += int(np.abs(counted - counted.clip(least, most)).sum())
    return error / max(int(evaluation.box_counts.sum()), 1)


def scorable_splits(dataset: Dataset) -> list[Split]:
    """Those of `val` and `test`, in that order, that hold a box to find."""
    held_out: tuple[Split, ...] = ("val", "test")
    return [split for split in held_out if _has_boxes(dataset, split)]


def require_boxes(dataset: Dataset, split: Split) -> None:
    if not _has_boxes(dataset, split):
        others = ", ".join(other for other in SPLITS if _has_boxes(dataset, other))
        raise DatasetError(f"{dataset.name} has no boxes in `{split}`. Choose another `split`: {others}.")


def _has_boxes(dataset: Dataset, split: Split) -> bool:
    return any((~sample.ignored).any() for sample in dataset.split(split))

"""Scoring a model through the same detector that serves it."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.digest import content_digest
from leafscout_core.detections import Detections
from leafscout_core.evaluation.assessment import Assessment, ScoredSplit
from leafscout_core.evaluation.class_names import merge_classes
from leafscout_core.evaluation.identifier import evaluate_species
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, ScoredDetections, score
from leafscout_core.evaluation.outcomes import confident, count_outcomes, empty_photo_scores
from leafscout_core.evaluation.splits import choose_split, photos_of, require_labels
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.manifest import ClassScores, Manifest
from leafscout_core.text import fold


def evaluate_model(
    detector: Detector,
    dataset: Dataset,
    split: ScoredSplit | None = None,
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Assessment | SpeciesAssessment:
    """Score one split, or `all` real photos. Unset, it is `test`, or `val` where `test` has no labels."""
    split = choose_split(detector.manifest, dataset, split)
    if dataset.format == "species":
        return evaluate_species(detector, dataset, split, on_progress=on_progress)
    scored = evaluate(detector, dataset, split, on_progress=on_progress)
    return assess(scored, detector.manifest, dataset.name, split)


def mean_ap(
    detector: Detector,
    datasets: Sequence[Dataset],
    split: Split,
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> tuple[float, float]:
    """mAP50 and mAP50:95, in which each labelled class of each dataset counts once."""
    done, total = count(1), sum(len(dataset.split(split)) for dataset in datasets)
    results = [
        evaluate(detector, dataset, split, on_progress=lambda *_: on_progress(next(done), total))
        for dataset in datasets
    ]
    by_class = np.hstack([np.stack([each.ap50, each.ap50_95])[:, each.labelled] for each in results])
    map50, map50_95 = by_class.mean(axis=1).tolist()
    return map50, map50_95


def evaluate(
    detector: Detector,
    dataset: Dataset,
    split: ScoredSplit = "test",
    *,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> ScoredDetections:
    """Classes are matched by name. One that only the dataset has scores 0."""
    require_labels(dataset, split)
    classes, class_ids = merge_classes(detector.manifest.classes, dataset.classes)
    new_ids = np.array(class_ids, np.int64)
    samples = [replace(sample, class_ids=new_ids[sample.class_ids]) for sample in photos_of(dataset, split)]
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
        marked=int(evaluation.box_counts.sum()),
        found=int(outcomes.hits.sum()),
        false_alarms=int(outcomes.false_alarms.sum()),
        count_error=_count_error(evaluation, confidence),
        empty_photos=len(empty),
        false_alarm_photos=int((empty >= confidence).sum()),
        unknown_classes=tuple(evaluation.classes[row] for row in labelled if row >= len(manifest.classes)),
        max_detections=evaluation.max_detections,
        # The same photos are the same in any split, and under any model's spelling of their classes.
        data_sha256=content_digest(
            (replace(sample, split="test") for sample in evaluation.samples),
            list(map(fold, evaluation.classes)),
        ),
    )


def _count_error(evaluation: ScoredDetections, confidence: float) -> float:
    class_count, error = len(evaluation.classes), 0
    for sample, found in zip(evaluation.samples, evaluation.detections, strict=True):
        counted = np.bincount(confident(found, confidence).class_ids, minlength=class_count)
        least = np.bincount(sample.class_ids[~sample.ignored], minlength=class_count)
        most = np.bincount(sample.class_ids, minlength=class_count)
        error += int(np.abs(counted - counted.clip(least, most)).sum())
    return error / max(int(evaluation.box_counts.sum()), 1)

"""From a few marked photos to a model with a spotter."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import expit, logit

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.detections import Detections
from leafscout_core.devices import resolve_device
from leafscout_core.errors import DatasetError, LimitExceeded, TrainingDiverged
from leafscout_core.evaluation.class_names import merge_classes
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, Evaluation, score
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.spotter import Spotter, load_engine
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.spotter import MAX_NETWORKS, MAX_OUTPUTS, SpotterOutput, SpotterPart, TaughtNetwork
from leafscout_core.model.spotter_layout import Arrays
from leafscout_core.networks.spotter import SpotterNetwork
from leafscout_core.training.progress import Progress
from leafscout_core.training.spotter.crops import BATCH, Crops, Variation
from leafscout_core.training.spotter.fit import Learner
from leafscout_core.training.spotter.held_out import MarkedPhoto, unbiased_threshold
from leafscout_core.training.spotter.saving import (
    Weighted,
    read_networks,
    save_model,
    starting_weights,
    without_classes,
)
from leafscout_core.training.spotter.tiny import marked_photos, plan_network, tiny_classes

STEPS = 2000
SECONDS = 85  # so that a slow machine is done in two minutes too
LEARNING_RATE = 0.002
_LEAST_BOXES = 5
_MOST_PIXELS = 200e6  # more would cost memory, and are never seen in so short a run
_SCORED_PHOTOS = 20
_REPORT_SECONDS = 0.5

OnProgress = Callable[[Progress], None]


@dataclass(frozen=True)
class TaughtSpotter:
    """`before` and `after` score the whole model, as it serves, on the held-out quarter of the photos."""

    manifest: Manifest
    classes: tuple[str, ...]
    photos: int  # those that it learnt from
    steps: int
    before: Evaluation | None
    after: Evaluation


def teach_spotter(
    datasets: Sequence[Dataset],
    folder: Path,
    *,
    classes: Sequence[str] | None = None,
    start_from: Path | None = None,
    steps: int | None = STEPS,
    seconds: float = SECONDS,
    seed: int = 0,
    device: str = "auto",
    on_progress: OnProgress = lambda _: None,
) -> TaughtSpotter:
    """Learn `classes`, or else the tiny ones, from the `train` photos, and write the model to `folder`.

    Learning ends after `steps` or `seconds`, whichever comes first. The other parts and classes of
    `start_from` are kept as they are, and so are its card and metrics.
    """
    on_progress(Progress(stage="reading the photos"))
    device = resolve_device(device)
    known = verify_checksums(start_from).classes if start_from else ()
    spellings, places = merge_classes(known, tiny_classes(datasets) if classes is None else classes)
    classes = tuple(spellings[place] for place in dict.fromkeys(places))
    samples, networks = marked_photos(datasets, classes), read_networks(start_from)
    others = without_classes(networks, classes)
    _require_teachable(samples, classes, len(others))
    knowing = [network for network in networks if any(map(network.rows_of, classes))]
    earlier = knowing[-1] if knowing else None
    plan = plan_network(samples, classes, earlier and earlier.network)
    photos = _load_photos(samples, plan, seed, on_progress)

    network = SpotterNetwork.from_arrays(starting_weights(classes, earlier))
    crops = Crops([photo.scene for photo in photos], len(classes), Variation(), seed)
    learner = Learner(network, crops, LEARNING_RATE, device)
    _learn(learner, steps, seconds, on_progress)

    on_progress(Progress(stage="choosing thresholds"))
    weights = network.to_arrays()
    taught = Weighted(fit_thresholds(plan, weights, photos, device), weights)
    before = (
        _score(start_from, photos, classes, device, "scoring the model as it was", on_progress)
        if start_from
        else None
    )
    manifest = save_model([*others, taught], start_from, folder)
    after = _score(folder, photos, classes, device, "scoring on the held-out pixels", on_progress)
    return TaughtSpotter(manifest, classes, len(photos), learner.steps, before, after)


def _require_teachable(samples: Sequence[Sample], classes: Sequence[str], other_networks: int) -> None:
    if not classes:
        raise DatasetError("No class in `train` has tiny boxes, so there is nothing to teach a spotter.")
    if len(classes) > MAX_OUTPUTS:
        raise LimitExceeded(
            f"A spotter learns up to {MAX_OUTPUTS} classes at a time, and there are {len(classes)}. "
            "Merge some, or teach them in groups."
        )
    if other_networks >= MAX_NETWORKS:
        raise LimitExceeded(
            f"The model's spotter already holds {MAX_NETWORKS} separate teachings. "
            "Teach its classes together, or start from another model."
        )
    counts = np.zeros(len(classes), int)
    for sample in samples:
        np.add.at(counts, sample.class_ids[~sample.ignored], 1)
    if counts.min() == 0 or counts.sum() < _LEAST_BOXES:
        raise DatasetError(
            f"The photos to learn from have only {counts.min()} marked as {classes[counts.argmin()]!r}. "
            f"A spotter needs at least {_LEAST_BOXES} marks, and does best with 50 or more of each class."
        )


def _load_photos(
    samples: Sequence[Sample], plan: TaughtNetwork, seed: int, on_progress: OnProgress
) -> list[MarkedPhoto]:
    """In random order, until memory is spent. After that, only those with a class not yet seen."""
    photos, pixels, taught = [], 0.0, np.zeros(len(plan.outputs), np.int64)
    for done, row in enumerate(np.random.default_rng(seed).permutation(len(samples))):
        sample = samples[row]
        if pixels < _MOST_PIXELS or not taught[sample.class_ids[~sample.ignored]].all():
            on_progress(
                Progress(
                    stage="reading the photos",
                    fraction=min(1, max(done / len(samples), pixels / _MOST_PIXELS)),
                )
            )
            photos.append(MarkedPhoto.load(sample, plan.scales(max(sample.width, sample.height))[0], taught))
            scene = photos[-1].scene
            pixels += math.prod(scene.image.size) * max(1, scene.scale) ** 2
    return photos


def _learn(learner: Learner, steps: int | None, seconds: float, on_progress: OnProgress) -> None:
    on_progress(Progress(stage="teaching the spotter"))
    started = reported = time.monotonic()
    done, losses = 0.0, []
    while done < 1:
        losses.append(learner.step(done))
        if not math.isfinite(losses[-1]):
            raise TrainingDiverged("The spotter's loss stopped being finite. Start from another model.")
        now = time.monotonic()
        elapsed = now - started
        done = min(1, max(learner.steps / (steps or math.inf), elapsed / seconds))
        if now - reported >= _REPORT_SECONDS or done == 1:
            on_progress(
                Progress(
                    stage="teaching the spotter",
                    fraction=done,
                    images_per_second=learner.steps * BATCH / elapsed,
                    seconds_left=elapsed * (1 - done) / done,
                    losses={"spotter": float(np.mean(losses))},
                )
            )
            reported, losses = now, []


def fit_thresholds(
    plan: TaughtNetwork, weights: Arrays, photos: Sequence[MarkedPhoto], device: str
) -> TaughtNetwork:
    """Through the code that serves. Classes compete for each peak, so several need a second round."""
    classes = tuple(output.label for output in plan.outputs)
    engines = [load_engine(weights, device)]
    marks = [photo.held_out_sample() for photo in photos]
    counts = np.bincount(
        np.concatenate([mark.class_ids[~mark.ignored] for mark in marks]), minlength=len(classes)
    )
    for _ in range(1 if len(classes) == 1 else 2):
        fixed = plan.model_copy(update={"tries_both_scales": False})
        spotter = Spotter(SpotterPart(classes=classes, networks=(fixed,), sha256=""), engines)
        found = Detections.join(
            [
                photo.held_out(
                    non_max_suppression(spotter.candidates(photo.photo, DetectOptions(), 0.02, 0.5))
                )
                for photo in photos
            ]
        )
        outputs = [
            SpotterOutput(
                label=output.label,
                threshold=unbiased_threshold(
                    expit(logit(found.scores[found.class_ids == class_id]) + logit(output.threshold)),
                    counts[class_id],
                ),
            )
            for class_id, output in enumerate(plan.outputs)
        ]
        plan = plan.model_copy(update={"outputs": tuple(outputs)})
    return plan


def _score(
    folder: Path,
    photos: Sequence[MarkedPhoto],
    classes: Sequence[str],
    device: str,
    stage: str,
    on_progress: OnProgress,
) -> Evaluation:
    """Numbered by the model's classes and then the others, as `evaluate` does."""
    on_progress(Progress(stage=stage))
    detector, photos = Detector.load(folder, device), photos[:_SCORED_PHOTOS]
    names, places = merge_classes(detector.manifest.classes, classes)
    samples, detections = [], []
    for photo in photos:
        photo = replace(
            photo, sample=replace(photo.sample, class_ids=np.array(places)[photo.sample.class_ids])
        )
        found = detector.detect(photo.sample.path, DetectOptions(confidence=SCORING_CONFIDENCE))
        samples.append(photo.held_out_sample())
        detections.append(photo.held_out(found.select(np.isin(found.class_ids, places))))
        on_progress(Progress(stage=stage, fraction=len(samples) / len(photos)))
    return score(samples, detections, names)

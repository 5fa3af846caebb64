"""From a few marked photos to a model with a spotter."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.spotter_classes import LEAST_MARKS, marked_photos, tiny_classes
from leafscout_core.errors import DatasetError, LimitExceeded, TrainingDiverged
from leafscout_core.evaluation.class_names import merge_classes
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, ScoredDetections, score
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.files import verify_checksums
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.spotter import MAX_NETWORKS, MAX_OUTPUTS, TaughtNetwork
from leafscout_core.networks.hardware import torch_device
from leafscout_core.networks.spotter import SpotterNetwork
from leafscout_core.training.progress import OnProgress, Progress
from leafscout_core.training.spotter.choice import best_on_held_out
from leafscout_core.training.spotter.crops import BATCH, Crops, Variation
from leafscout_core.training.spotter.fit import Learner
from leafscout_core.training.spotter.held_out import MarkedPhoto
from leafscout_core.training.spotter.saving import (
    read_networks,
    save_model,
    starting_weights,
    without_classes,
)
from leafscout_core.training.spotter.scale import plan_network

CREDITS = (
    "The spotter was pretrained on insects from Huang and Chuang 2020 (doi:10.17632/s62zm6djd2.1) and "
    "Roboflow's absolute/tomato-pest-diseases v1, pasted on leaves from PlantDoc "
    "(Singh et al. 2020). All CC BY 4.0.",
)
STEPS = 2000
SECONDS = 85  # so that a slow machine is done in two minutes too
LEARNING_RATE = 0.002
HEAD_BOOST = 8  # new classes start alike, and must soon grow apart
_MOST_PIXELS = 200e6  # more would cost memory, and are never seen in so short a run
_SCORED_PHOTOS = 20
_REPORT_SECONDS = 0.5


@dataclass(frozen=True)
class TaughtSpotter:
    manifest: Manifest
    classes: tuple[str, ...]
    steps: int
    marked: Sequence[MarkedPhoto]

    @property
    def photos(self) -> int:
        """How many it learnt from."""
        return len(self.marked)

    def score(
        self, detector: Detector, on_progress: Callable[[int, int], None] = lambda done, total: None
    ) -> ScoredDetections:
        """Any model, as it serves, on the held-out quarter of the photos. Numbered as `evaluate` does."""
        names, places = merge_classes(detector.manifest.classes, self.classes)
        photos, samples, detections = self.marked[:_SCORED_PHOTOS], [], []
        for photo in photos:
            sample = replace(photo.sample, class_ids=np.array(places)[photo.sample.class_ids])
            renumbered = replace(photo, sample=sample)
            found = detector.detect(sample.path, DetectOptions(confidence=SCORING_CONFIDENCE))
            samples.append(renumbered.held_out_sample())
            detections.append(renumbered.held_out(found.select(np.isin(found.class_ids, places))))
            on_progress(len(samples), len(photos))
        return score(samples, detections, names)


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

    start = starting_weights(classes, earlier)
    network = SpotterNetwork.from_arrays(start)
    crops = Crops([photo.scene for photo in photos], len(classes), Variation(), seed)
    learner = Learner(network, crops, LEARNING_RATE, torch_device(device), head_boost=HEAD_BOOST)
    _learn(learner, steps, seconds, on_progress)

    trials = [network.to_arrays()]
    if earlier:
        # Half way back to what it knew, a network is often better on photos that are unlike these few.
        trials.insert(0, {name: (array + start[name]) / 2 for name, array in trials[0].items()})
    taught = best_on_held_out(plan, trials, photos, device, on_progress)
    return TaughtSpotter(save_model([*others, taught], start_from, folder), classes, learner.steps, photos)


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
    if counts.min() == 0 or counts.sum() < LEAST_MARKS:
        raise DatasetError(
            f"The photos to learn from have only {counts.min()} marked as {classes[int(counts.argmin())]!r}. "
            f"A spotter needs at least {LEAST_MARKS} marks, and does best with 50 or more of each class."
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
    on_progress(Progress(stage="training"))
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
                    stage="training",
                    fraction=done,
                    images_per_second=learner.steps * BATCH / elapsed,
                    seconds_left=elapsed * (1 - done) / done,
                    losses={"spotter": float(np.mean(losses))},
                )
            )
            reported, losses = now, []

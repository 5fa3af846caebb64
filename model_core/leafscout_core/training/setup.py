"""Turn a user's options and data into every setting of a run."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.digest import content_digest
from leafscout_core.datasets.shares import has_boxes, merged_classes, share_out
from leafscout_core.evaluation.class_names import missing_classes
from leafscout_core.losses.config import OWN_BOX_LOSS, BoxLossName
from leafscout_core.model.detector import Tiling, TrainedDetector
from leafscout_core.model.network_config import (
    ARCHITECTURES,
    DEFAULT_ANCHORS,
    Anchors,
    Architecture,
    NetworkConfig,
)
from leafscout_core.records import Record
from leafscout_core.text import fold
from leafscout_core.training.anchors import as_anchors, fit_anchors
from leafscout_core.training.data.views import (
    TrainingView,
    background_view,
    choose_tiling,
    has_tiny_objects,
    training_views,
)
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.recipe import Recipe

_FULL_ANCHOR_SIZE = 416
_DEFAULT_IMAGES = {"cpu": 20_000, "cuda": 300_000}  # what a run with no budget sees
_DEFAULT_EPOCH_RANGE = (10, 300)


class RunConfig(Record):
    """Saved with a run, which resumes only on the same data and under the same settings."""

    architecture: Architecture
    network: NetworkConfig
    classes: tuple[str, ...]
    anchors: Anchors
    image_size: int
    tiling: Tiling | None
    box_loss: BoxLossName
    recipe: Recipe
    batch_size: int
    epochs: int | None
    minutes: float | None
    seed: int
    training_views: int
    start_sha256: str | None
    data_sha256: str | None = None  # release 0.1.0 kept none

    def detector(self, weights_sha256: str) -> TrainedDetector:
        shared = {
            name: getattr(self, name) for name in RunConfig.model_fields.keys() & TrainedDetector.model_fields
        }
        return TrainedDetector(**shared, weights_sha256=weights_sha256)


@dataclass(frozen=True)
class RunSetup:
    config: RunConfig
    training: list[TrainingView]
    val: list[Dataset]  # those that have boxes there


def set_up_run(
    datasets: Sequence[Dataset],
    options: TrainingOptions,
    start: TrainedDetector | None,
    backgrounds: Sequence[Path],
    device_type: str,
    begun: RunConfig | None = None,
) -> RunSetup:
    """`begun` is the run to resume. One that release 0.1.0 began keeps the classes and tiles it chose."""
    released = begun if begun and begun.data_sha256 is None else None
    recipe = options.resolve_recipe(fine_tuning=start is not None)
    datasets = share_out(datasets, detector_only=True).detector
    classes = merged_classes(datasets)
    if released and not missing_classes(released.classes, classes):
        classes = released.classes
    image_size = options.image_size or (start.image_size if start else recipe.image_size)
    cropped = [
        options.tile == "on" or (options.tile == "auto" and has_tiny_objects(dataset, image_size))
        for dataset in datasets
    ]
    tiling = None
    if any(cropped):
        tiny = [dataset for dataset, crop in zip(datasets, cropped, strict=True) if crop]
        learnt_in_tiles = set(map(fold, merged_classes(tiny)))
        tiling = choose_tiling(tiny, image_size, recipe.working_size).model_copy(
            update={"classes": tuple(name for name in classes if fold(name) in learnt_in_tiles)}
        )
    tiling = released.tiling if released else tiling
    training = [
        view
        for dataset, crop in zip(datasets, cropped, strict=True)
        for view in training_views(dataset, classes, image_size, tiling if crop else None)
    ]
    epochs = options.epochs
    if not epochs and not options.minutes:
        by_size = math.ceil(_DEFAULT_IMAGES[device_type] / len(training))
        epochs = recipe.epochs or int(np.clip(by_size, *_DEFAULT_EPOCH_RANGE))

    architecture = options.architecture or (start.architecture if start else "sinl-yolov5")
    network = start.network_as(architecture) if start else ARCHITECTURES[architecture]
    anchors = DEFAULT_ANCHORS
    if start and start.architecture == architecture:
        anchors = start.anchors
    elif recipe.shrink_anchors:
        anchors = as_anchors(np.array(anchors) * min(1, image_size / _FULL_ANCHOR_SIZE))
    sizes = [(view.labels.boxes[:, 2:] - view.labels.boxes[:, :2]) * view.photo_to_input for view in training]
    empty = [background_view(path, image_size) for path in backgrounds]
    config = RunConfig(
        architecture=architecture,
        network=options.network or network,
        classes=classes,
        anchors=fit_anchors(np.concatenate(sizes), anchors, options.seed),
        image_size=image_size,
        tiling=tiling,
        box_loss=recipe.box_loss or OWN_BOX_LOSS[architecture],
        recipe=recipe,
        batch_size=options.batch_size or recipe.batch_size,
        epochs=epochs,
        minutes=options.minutes,
        seed=options.seed,
        training_views=len(training),
        start_sha256=start.weights_sha256 if start else None,
        data_sha256=None if released else _data_digest(datasets, [view.labels for view in empty]),
    )
    val = [dataset for dataset in datasets if has_boxes(dataset.split("val"))]
    return RunSetup(config, training + empty, val)


def _data_digest(datasets: Sequence[Dataset], backgrounds: Sequence[Sample]) -> str:
    """Of all that a run learns from or chooses by. The `test` photos may change."""
    digests = (content_digest([*each.split("train"), *each.split("val")], each.classes) for each in datasets)
    return hashlib.sha256("".join([*digests, content_digest(backgrounds, ())]).encode()).hexdigest()

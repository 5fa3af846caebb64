"""What the network trains on: each photo whole and, where objects are tiny, crops of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.spotter_classes import tiny_classes
from leafscout_core.imaging.decode import read_photo_info
from leafscout_core.inference.tiling import Grid
from leafscout_core.model.detector import MAX_TILE_SCALE, MAX_WORKING_SIZE, Tiling
from leafscout_core.text import fold

_TINY_PX = 16  # in the whole view
_TINY_SHARE = 0.25
_WORKING_BOX_PX = 40
_ENLARGED_BOX_PX = 24  # enlarging adds no detail, so it stops sooner
_MIN_VISIBLE_IN_CROP = 0.4
_LEAST_GAIN = 1.5  # crops that magnify the whole view less than this teach nothing new


@dataclass(frozen=True)
class TrainingView:
    """A window of a photo. `labels` describes the window as if it were a photo of its own."""

    labels: Sample
    left: int = 0
    top: int = 0
    photo_to_input: float = 1.0
    kind: Literal["whole", "crop", "background"] = "whole"


def has_tiny_objects(dataset: Dataset, image_size: int) -> bool:
    """Whether many objects are lost in the whole view, and would show in tiles."""
    tiny = total = 0
    for sample in dataset.split("train"):
        total += len(sample.boxes)
        if max(sample.width, sample.height) > _LEAST_GAIN * image_size:
            tiny += int((_relative_sizes(sample) * image_size < _TINY_PX).sum())
    return tiny > _TINY_SHARE * total or bool(tiny_classes([dataset]))


def choose_tiling(datasets: Sequence[Dataset], image_size: int, working_size: int | None) -> Tiling:
    """The size at which a typical box is easy to see. Photos are enlarged only if it is tiny in them too."""
    samples = [sample for dataset in datasets for sample in dataset.split("train")]
    typical_box = np.median(np.concatenate([_relative_sizes(sample) for sample in samples]))
    typical_side = np.median([max(sample.width, sample.height) for sample in samples])
    box_px = typical_box * typical_side
    max_scale = round(min(_ENLARGED_BOX_PX / box_px, MAX_TILE_SCALE), 2) if box_px < _TINY_PX else 1
    size = min(_WORKING_BOX_PX / typical_box, typical_side * max_scale, MAX_WORKING_SIZE)
    return Tiling(
        working_size=working_size or math.ceil(max(size, 2 * image_size) / 32) * 32, max_scale=max_scale
    )


def training_views(
    dataset: Dataset, classes: Sequence[str], image_size: int, tiling: Tiling | None
) -> list[TrainingView]:
    """With `tiling`, a photo is also cut into the tiles in which it will be served."""
    ids = {fold(name): index for index, name in enumerate(classes)}
    class_ids = np.array([ids[fold(name)] for name in dataset.classes], np.int64)
    views = []
    for sample in dataset.split("train"):
        sample = replace(sample, class_ids=class_ids[sample.class_ids])
        longest = max(sample.width, sample.height)
        views.append(TrainingView(sample, photo_to_input=image_size / longest))
        if tiling and longest * tiling.max_scale > _LEAST_GAIN * image_size:
            scale = min(tiling.max_scale, tiling.working_size / longest)
            views += _crops(sample, image_size, scale, tiling.overlap)
    return views


def background_sample(path: Path) -> Sample:
    photo = read_photo_info(path)
    boxes, class_ids, ignored = np.zeros((0, 4), np.float32), np.zeros(0, np.int64), np.zeros(0, bool)
    return Sample(path, photo.width, photo.height, boxes, class_ids, ignored, "train")


def background_view(path: Path, image_size: int) -> TrainingView:
    sample = background_sample(path)
    return TrainingView(
        sample, photo_to_input=image_size / max(sample.width, sample.height), kind="background"
    )


def _relative_sizes(sample: Sample) -> np.ndarray:
    return np.asarray((sample.boxes[:, 2:] - sample.boxes[:, :2]).max(1) / max(sample.width, sample.height))


def _crops(sample: Sample, image_size: int, scale: float, overlap: float) -> list[TrainingView]:
    areas = (sample.boxes[:, 2:] - sample.boxes[:, :2]).prod(1)
    crops = []
    for tile in Grid(round(image_size / scale), overlap).views(sample.width, sample.height, image_size):
        left, top, right, bottom = tile.region
        width, height = right - left, bottom - top
        boxes = (sample.boxes - [left, top] * 2).clip(0, [width, height] * 2).astype(np.float32)
        kept = (boxes[:, 2:] - boxes[:, :2]).prod(1) > _MIN_VISIBLE_IN_CROP * areas
        labels = Sample(
            sample.path,
            width,
            height,
            boxes[kept],
            sample.class_ids[kept],
            sample.ignored[kept],
            sample.split,
        )
        crops.append(TrainingView(labels, left, top, scale, "crop"))
    return crops

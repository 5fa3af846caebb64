"""What the network trains on: each photo whole and, where objects are tiny, crops of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Literal

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.imaging.decode import read_photo_info
from leafscout_core.model.detector import MAX_WORKING_SIZE
from leafscout_core.text import fold

_TINY_PX = 16  # in the whole view
_TINY_SHARE = 0.25
_WORKING_BOX_PX = 40
_CROP_OVERLAP = 0.2
_MIN_VISIBLE_IN_CROP = 0.4


@dataclass(frozen=True)
class View:
    """A window of a photo. `labels` describes the window as if it were a photo of its own."""

    labels: Sample
    left: int = 0
    top: int = 0
    photo_to_input: float = 1.0
    kind: Literal["whole", "crop", "background"] = "whole"


def merged_classes(datasets: Sequence[Dataset]) -> tuple[str, ...]:
    """`Aphid` in one dataset and `aphid` in another are one class, spelled as it first was."""
    spellings: dict[str, str] = {}
    for dataset in datasets:
        for name in dataset.classes:
            spellings.setdefault(fold(name), name)
    return tuple(spellings.values())


def has_tiny_objects(dataset: Dataset, image_size: int) -> bool:
    """Whether many objects are lost in the whole view, in photos that hold more detail than it."""
    tiny = total = 0
    for sample in dataset.split("train"):
        total += len(sample.boxes)
        if _is_large(sample, image_size):
            tiny += int((_relative_sizes(sample) * image_size < _TINY_PX).sum())
    return tiny > _TINY_SHARE * total


def choose_working_size(datasets: Sequence[Dataset], image_size: int) -> int:
    """The longest side at which a typical box is easy to see, if the photos have that much detail."""
    samples = [sample for dataset in datasets for sample in dataset.split("train")]
    typical_box = np.median(np.concatenate([_relative_sizes(sample) for sample in samples]))
    typical_side = np.median([max(sample.width, sample.height) for sample in samples])
    size = min(_WORKING_BOX_PX / typical_box, typical_side, MAX_WORKING_SIZE)
    return math.ceil(max(size, 2 * image_size) / 32) * 32


def dataset_views(
    dataset: Dataset, split: Split, classes: Sequence[str], image_size: int, working_size: int | None
) -> list[View]:
    """With a working size, large photos are also cut into crops at that size."""
    ids = {fold(name): index for index, name in enumerate(classes)}
    class_ids = np.array([ids[fold(name)] for name in dataset.classes], np.int64)
    views = []
    for sample in dataset.split(split):
        sample = replace(sample, class_ids=class_ids[sample.class_ids])
        longest = max(sample.width, sample.height)
        views.append(View(sample, photo_to_input=image_size / longest))
        if working_size and _is_large(sample, image_size):
            views += _crops(sample, image_size, min(1, working_size / longest))
    return views


def background_view(path: Path, image_size: int) -> View:
    photo = read_photo_info(path)
    boxes, class_ids, ignored = np.zeros((0, 4), np.float32), np.zeros(0, np.int64), np.zeros(0, bool)
    sample = Sample(path, photo.width, photo.height, boxes, class_ids, ignored, "train")
    return View(sample, photo_to_input=image_size / max(photo.width, photo.height), kind="background")


def _is_large(sample: Sample, image_size: int) -> bool:
    return max(sample.width, sample.height) > 1.5 * image_size


def _relative_sizes(sample: Sample) -> np.ndarray:
    return np.asarray((sample.boxes[:, 2:] - sample.boxes[:, :2]).max(1) / max(sample.width, sample.height))


def _crops(sample: Sample, image_size: int, scale: float) -> list[View]:
    side = round(image_size / scale)
    width, height = min(side, sample.width), min(side, sample.height)

    def starts(length: int) -> list[int]:
        room = max(0, length - side)
        return [
            round(start) for start in np.linspace(0, room, math.ceil(room / (side * (1 - _CROP_OVERLAP))) + 1)
        ]

    areas = (sample.boxes[:, 2:] - sample.boxes[:, :2]).prod(1)
    crops = []
    for top, left in product(starts(sample.height), starts(sample.width)):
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
        crops.append(View(labels, left, top, scale, "crop"))
    return crops

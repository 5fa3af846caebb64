"""Which of a dataset's classes are a spotter's to learn."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import box_areas
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.text import fold

LEAST_MARKS = 5
_TINY_PIXELS = 16
_TINY_SHARE = 0.04  # of the photo's longest side
_TINY_BOXES, _TINY_PHOTOS = 0.6, 0.4  # the shares of a class's boxes, and of its photos, that must be tiny


def tiny_classes(datasets: Sequence[Dataset]) -> tuple[str, ...]:
    """The classes whose `train` boxes are mostly tiny, and not just in a few crowded photos."""
    spellings: dict[str, str] = {}
    for dataset in datasets:
        for name in dataset.classes:
            spellings.setdefault(fold(name), name)
    names = list(spellings.values())
    photos: list[list[NDArray[np.bool_]]] = [[] for _ in names]
    for sample in marked_photos(datasets, names):
        limit = max(_TINY_PIXELS, _TINY_SHARE * max(sample.width, sample.height))
        for class_id in np.unique(sample.class_ids[~sample.ignored]):
            photos[class_id].append(box_sides(sample, class_id) < limit)
    return tuple(
        name
        for name, are_tiny in zip(names, photos, strict=True)
        if are_tiny
        and np.concatenate(are_tiny).mean() >= _TINY_BOXES
        and np.mean([photo.mean() >= 0.5 for photo in are_tiny]) >= _TINY_PHOTOS
    )


def marked_photos(datasets: Sequence[Dataset], classes: Sequence[str]) -> list[Sample]:
    """The `train` photos of the datasets that mark any of `classes`, with only those boxes, numbered so."""
    places = {fold(name): place for place, name in enumerate(classes)}
    samples = []
    for dataset in datasets:
        new_ids = np.array([places.get(fold(name), -1) for name in dataset.classes], np.int64)
        for sample in dataset.split("train") if (new_ids >= 0).any() else ():
            class_ids = new_ids[sample.class_ids]
            kept = class_ids >= 0
            samples.append(
                replace(
                    sample, boxes=sample.boxes[kept], class_ids=class_ids[kept], ignored=sample.ignored[kept]
                )
            )
    return samples


def box_sides(sample: Sample, class_id: int | None = None) -> NDArray[np.float32]:
    chosen = ~sample.ignored if class_id is None else ~sample.ignored & (sample.class_ids == class_id)
    return np.sqrt(box_areas(sample.boxes[chosen]))

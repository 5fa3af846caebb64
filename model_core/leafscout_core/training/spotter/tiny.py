"""Which classes a spotter should learn, and at what scale. Importing this does not load torch."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from leafscout_core.boxes import box_areas
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.model.spotter import MAX_SCALE, SpotterOutput, TaughtNetwork
from leafscout_core.model.spotter_layout import TYPICAL_BOX
from leafscout_core.text import fold

_TINY_PIXELS = 16
_TINY_SHARE = 0.04  # of the photo's longest side
_TINY_BOXES, _TINY_PHOTOS = 0.6, 0.4  # the shares of a class's boxes, and of its photos, that must be tiny
_SMALLEST_BOX = 12  # once scaled, for the smallest of several classes
_LARGEST_BOX = 24  # a photo is reduced only to this, since a loose box may hold a far smaller insect
_FAMILIAR_BOXES = (12, 48)  # a network that is taught again keeps its scale for these


def tiny_classes(datasets: Sequence[Dataset]) -> tuple[str, ...]:
    """The classes whose boxes are mostly tiny, and not just in a few crowded photos."""
    names = {fold(name): name for dataset in reversed(datasets) for name in dataset.classes}
    ordered = [
        names[key] for key in dict.fromkeys(fold(name) for dataset in datasets for name in dataset.classes)
    ]
    samples = marked_photos(datasets, ordered)
    tiny = []
    for class_id, name in enumerate(ordered):
        photos = [
            sides < max(_TINY_PIXELS, _TINY_SHARE * _longest(sample))
            for sample in samples
            if len(sides := _box_sides(sample, class_id))
        ]
        if photos and (
            np.concatenate(photos).mean() >= _TINY_BOXES
            and np.mean([photo.mean() >= 0.5 for photo in photos]) >= _TINY_PHOTOS
        ):
            tiny.append(name)
    return tuple(tiny)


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


def plan_network(
    samples: Sequence[Sample], classes: Sequence[str], earlier: TaughtNetwork | None
) -> TaughtNetwork:
    """The scale at which a typical box suits the network. The thresholds are yet to be fitted."""
    marked = [sample for sample in samples if len(_box_sides(sample))]
    longest = np.array([_longest(sample) for sample in marked])
    typical_longest = float(np.quantile(longest, 0.5, method="nearest"))
    sides = np.array([np.median(_box_sides(sample)) for sample in marked])
    # Crops of one photo have boxes of one size in pixels, and resized copies of one share of the photo.
    are_crops = np.log(sides).std() + 0.1 < np.log(sides / longest).std()
    factors = np.ones(len(marked)) if are_crops else typical_longest / longest
    class_sides = [
        np.median(
            np.concatenate(
                [
                    _box_sides(sample, class_id) * factor
                    for sample, factor in zip(marked, factors, strict=True)
                ]
            )
        )
        for class_id in range(len(classes))
    ]
    typical = float(min(np.exp(np.log(class_sides).mean()), min(class_sides) * TYPICAL_BOX / _SMALLEST_BOX))
    scale = min(max(1, TYPICAL_BOX / typical), _LARGEST_BOX / typical)
    if earlier:
        familiar = earlier.scales(round(typical_longest))[0]
        scale = familiar if _FAMILIAR_BOXES[0] <= familiar * typical <= _FAMILIAR_BOXES[1] else scale
    scale = float(np.clip(scale, 0.01, MAX_SCALE))
    return TaughtNetwork(
        outputs=tuple(SpotterOutput(label=name, threshold=0.5) for name in classes),
        scale=round(scale, 4),
        working_size=None if are_crops else max(8, round(scale * typical_longest)),
    )


def _longest(sample: Sample) -> int:
    return max(sample.width, sample.height)


def _box_sides(sample: Sample, class_id: int | None = None) -> NDArray[np.float32]:
    chosen = ~sample.ignored if class_id is None else ~sample.ignored & (sample.class_ids == class_id)
    return np.sqrt(box_areas(sample.boxes[chosen]))

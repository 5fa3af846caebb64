"""The photos that an int8 graph is calibrated on, and those that it is then scored on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from PIL import Image

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.evaluation.splits import scorable_splits
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.inference.finder import BoxFinder
from leafscout_core.inference.views import View

_CALIBRATION_PHOTOS = 96
_CALIBRATION_TILES = 3
# A larger `val` is sampled evenly. This is 500 untiled photos at 640 pixels.
_MAX_GATE_PIXELS = 500 * 640 * 640

Item = TypeVar("Item")


def calibration_views(planner: BoxFinder, datasets: Sequence[Dataset]) -> Iterator[tuple[Image.Image, View]]:
    for dataset in datasets:
        for sample in _spread(dataset.split("train"), max(8, _CALIBRATION_PHOTOS // len(datasets))):
            image = decode_photo(sample.path, longest_side=planner.decode_size()).image
            whole, *tiles = planner.views(image.width, image.height)
            for view in (whole, *_spread(tiles, _CALIBRATION_TILES)):
                yield image, view


def gate_datasets(planner: BoxFinder, datasets: Sequence[Dataset]) -> list[Dataset]:
    """Each dataset that has labelled `val` photos, cut down to those that will be scored."""

    def pixels(sample: Sample) -> int:
        return len(planner.views(sample.width, sample.height)) * planner.part.image_size**2

    chosen = []
    for dataset in datasets:
        val = dataset.split("val")
        share = _MAX_GATE_PIXELS / len(datasets) / max(1, sum(map(pixels, val)))
        chosen.append(replace(dataset, samples=tuple(_spread(val, max(20, round(len(val) * share))))))
    return [dataset for dataset in chosen if scorable_splits(dataset)]


def _spread(items: Sequence[Item], count: int) -> list[Item]:
    """At most `count` of `items`, evenly spaced."""
    count = min(count, len(items))
    return [items[(2 * index + 1) * len(items) // (2 * count)] for index in range(count)]

"""What an identifier keeps of its photos, so that it can learn more without them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.devices import usable_cores
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.identifier.backbone import Backbone
from leafscout_core.inference.identifier.descriptors import (
    DECODE_SIZE,
    LEAF_CONFIDENCE,
    Floats,
    look_at,
)
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.identifier import IdentifierPart, stored_digests

_LEAVES = DetectOptions(confidence=LEAF_CONFIDENCE)
_MOST_THREADS = 8


@dataclass(frozen=True)
class TaughtPhoto:
    species: str
    digest: bytes
    copy_group: tuple[int, int] | None = None  # its source, and a number that its copies there share
    sample: Sample | None = None  # None for a photo that was taught earlier


def recall_photos(folder: Path, part: IdentifierPart) -> tuple[list[TaughtPhoto], dict[bytes, Floats]]:
    """The photos that taught a model, and their descriptors by digest."""
    stored = part.read_taught(folder)
    species = [name for name, count in zip(part.classes, part.photos, strict=True) for _ in range(count)]
    digests = stored_digests(stored)
    photos = [
        TaughtPhoto(name, digest, (-1, int(group)))
        for name, digest, group in zip(species, digests, stored["copy_groups"], strict=True)
    ]
    return photos, dict(zip(digests, stored["descriptors"], strict=True))


def thin_out(photos: Iterable[TaughtPhoto], limit: int) -> list[TaughtPhoto]:
    """At most `limit` photos, by species. Only the species with most photos lose any, and those by lot."""
    by_species = defaultdict(list)
    for photo in sorted(photos, key=lambda photo: photo.digest):
        by_species[photo.species].append(photo)
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_species.values())))
    return sorted(list(in_turn)[:limit], key=lambda photo: photo.species)


def group_numbers(photos: Sequence[TaughtPhoto]) -> list[int]:
    """One number for the copies of a photo."""
    numbers: dict[object, int] = {}
    return [numbers.setdefault(photo.copy_group or photo.digest, len(numbers)) for photo in photos]


def describe_photos(
    paths: Sequence[Path], backbone: Backbone, finder: Detector | None, on_photo: Callable[[int], None]
) -> list[Floats]:
    """Each photo's descriptor, exactly as serving makes it. `on_photo` is told how many are done."""
    boxes = finder.finder if finder else None
    size = max(DECODE_SIZE, boxes.decode_size(_LEAVES) if boxes else 0)

    def describe(path: Path) -> Floats:
        photo = decode_photo(path, longest_side=size)
        found = boxes.candidates(photo, _LEAVES, LEAF_CONFIDENCE) if boxes else Detections.empty()
        # As it will be stored, so that teaching in steps gives the model that teaching at once does.
        return look_at(backbone, photo, found).descriptor.astype(np.float16).astype(np.float32)

    descriptors = []
    pool = ThreadPoolExecutor(min(usable_cores(), _MOST_THREADS))
    try:
        for descriptor in pool.map(describe, paths):
            descriptors.append(descriptor)
            on_photo(len(descriptors))
    finally:
        pool.shutdown(cancel_futures=True)
    return descriptors

"""What a dataset holds, as one string that tells it from every other."""

import hashlib
import json
from collections.abc import Iterable, Sequence

from leafscout_core.datasets.dataset import Sample


def content_digest(samples: Iterable[Sample], classes: Sequence[str]) -> str:
    """Changes with any photo, label or split, and not with names, order or the format of the labels."""
    photos = sorted(_describe(sample, classes) for sample in samples)
    return hashlib.sha256("\n".join(photos).encode()).hexdigest()


def _describe(sample: Sample, classes: Sequence[str]) -> str:
    with sample.path.open("rb") as file:
        photo = hashlib.file_digest(file, "sha256").hexdigest()
    # Formats round their coordinates differently, by far less than this.
    corners = sample.boxes.astype(float).round(1).tolist()
    names = [classes[class_id] for class_id in sample.class_ids.tolist()]
    boxes = sorted(zip(names, corners, sample.ignored.tolist(), strict=True))
    return json.dumps([photo, boxes, sample.species, sample.split])

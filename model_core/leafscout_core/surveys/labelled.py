"""A few labelled photos, read as reviews of a survey's photos."""

import filecmp
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.errors import InputError
from leafscout_core.results import Box
from leafscout_core.surveys.reviews import Mark
from leafscout_core.text import fold


@dataclass(frozen=True)
class Labelled:
    sample: Sample
    boxes: list[Mark]
    species: str | None


def read_labelled(folder: Path) -> Dataset:
    from leafscout_core.datasets.read import read_dataset  # slow to import, and most surveys have no labels

    return read_dataset(folder)


def labelled_photos(dataset: Dataset, classes: Sequence[str], species: Sequence[str]) -> Iterator[Labelled]:
    """Names are spelt as the model spells them. A species may be new, but a box's class may not."""
    known = {fold(name): name for name in classes}
    known_species = known | {fold(name): name for name in species}
    for sample in dataset.samples:
        boxes = []
        for (x1, y1, x2, y2), class_id in zip(sample.boxes.tolist(), sample.class_ids.tolist(), strict=True):
            if (label := known.get(fold(dataset.classes[class_id]))) is None:
                raise InputError(
                    f"The labels have the class {dataset.classes[class_id]!r}, which the model lacks. "
                    f"Rename it to one of {', '.join(classes)}, or teach it with `leafscout train`."
                )
            boxes.append(Mark(label=label, box=Box(x1=x1, y1=y1, x2=x2, y2=y2)))
        yield Labelled(
            sample, boxes, sample.species and known_species.get(fold(sample.species), sample.species)
        )


def find_twin(path: Path, others: Sequence[Path]) -> int | None:
    """The position of a file with the same bytes. Names prove nothing: every camera has an IMG_0001."""
    size = path.stat().st_size
    for position, other in enumerate(others):
        if other.is_file() and other.stat().st_size == size and filecmp.cmp(path, other, shallow=False):
            return position
    return None

"""A checked dataset's labels and splits as one file, so that every later use sees what the check saw."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.formats.write import LabelledPhoto, with_unique_names
from leafscout_core.datasets.shares import needs_every_photo
from leafscout_core.datasets.split import SHARES_WITHOUT_TEST, choose_splits
from leafscout_core.paths import name_of

INDEX_FILE = "index.jsonl"
FILES_FOLDER = "files"


def save_photos(name: str, classes: Sequence[str], photos: Iterable[LabelledPhoto], folder: Path) -> Dataset:
    """Writes photos with known labels to the folder's `files`, and splits those that name no split."""
    (folder / FILES_FOLDER).mkdir()
    samples: list[Sample] = []
    to_split = []
    for photo in with_unique_names(
        replace(photo, name=name_of(photo.name).lstrip(".") or "photo") for photo in photos
    ):
        path = folder / FILES_FOLDER / photo.name
        with path.open("wb") as file:
            file.writelines(photo.content)
        if photo.split is None and not photo.species:
            to_split.append(len(samples))
        ignored = np.zeros(len(photo.boxes), np.bool_) if photo.ignored is None else photo.ignored
        labels = (photo.boxes, photo.class_ids, ignored, photo.split or "train")
        samples.append(Sample(path, photo.width, photo.height, *labels, species=photo.species))
    if needs_every_photo(Dataset(name, tuple(classes), tuple(samples[row] for row in to_split))):
        to_split = []
    splits = choose_splits([samples[row] for row in to_split], to_split, SHARES_WITHOUT_TEST, seed=0)
    for row, split in zip(to_split, splits, strict=True):
        samples[row] = replace(samples[row], split=split)
    species = sorted({sample.species for sample in samples if sample.species})
    if species and not any(len(sample.boxes) for sample in samples):
        return Dataset(name, tuple(species), tuple(samples), "species")
    return Dataset(name, tuple(dict.fromkeys([*classes, *species])), tuple(samples))


def save_index(dataset: Dataset, folder: Path) -> None:
    """The dataset's photos must lie under the folder's `files`."""
    prefix = len(str(folder / FILES_FOLDER)) + 1
    with (folder / INDEX_FILE).open("w") as file:
        print(json.dumps([dataset.name, dataset.classes, dataset.format]), file=file)
        for sample in dataset.samples:
            arrays = (sample.boxes.tolist(), sample.class_ids.tolist(), sample.ignored.tolist())
            row = (
                str(sample.path)[prefix:],
                sample.width,
                sample.height,
                *arrays,
                sample.split,
                sample.pasted,
                sample.species,
                sample.copy_group,
            )
            print(json.dumps(row), file=file)


def load_index(index: Path, root: Path) -> Dataset:
    with index.open() as file:
        name, classes, format = json.loads(next(file))
        samples = tuple(
            Sample(
                root / path,
                width,
                height,
                as_boxes(boxes),
                np.array(class_ids, np.int64),
                np.array(ignored, np.bool_),
                *more,  # an index that release 0.1.0 wrote ends before `species`
            )
            for path, width, height, boxes, class_ids, ignored, *more in map(json.loads, file)
        )
    return Dataset(name, tuple(classes), samples, format)


def load_dataset(folder: Path) -> Dataset:
    return load_index(folder / INDEX_FILE, folder / FILES_FOLDER)

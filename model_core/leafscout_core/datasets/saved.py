"""A checked dataset's labels and splits as one file, so that every later use sees what the check saw."""

import json
from pathlib import Path

import numpy as np

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.dataset import Dataset, Sample

INDEX_FILE = "index.jsonl"
FILES_FOLDER = "files"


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
                split,
                pasted,
            )
            for path, width, height, boxes, class_ids, ignored, split, pasted in map(json.loads, file)
        )
    return Dataset(name, tuple(classes), samples, format)


def load_dataset(folder: Path) -> Dataset:
    return load_index(folder / INDEX_FILE, folder / FILES_FOLDER)

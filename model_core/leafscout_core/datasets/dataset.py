"""A labelled dataset, whatever format it was read from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from leafscout_core.datasets.problems import Problem

Split = Literal["train", "val", "test"]
Format = Literal["voc", "yolo", "coco"]  # of label files
DatasetFormat = Literal[Format, "species"]  # `species` is a folder of photos for each species
SPLITS: tuple[Split, ...] = ("train", "val", "test")
FORMATS: tuple[Format, ...] = ("voc", "yolo", "coco")

# In a pasted image's name and in its EXIF, so that it is recognised after renaming or after re-encoding.
PASTED_MARK = "leafscout-pasted"


@dataclass(frozen=True)
class Sample:
    """One photo. Its size and `xyxy` boxes are in pixels of the upright, full-size photo."""

    path: Path
    width: int
    height: int
    boxes: NDArray[np.float32]
    class_ids: NDArray[np.int64]
    ignored: NDArray[np.bool_]  # VOC's `difficult` and COCO's `iscrowd`: left out of scoring
    split: Split
    pasted: bool = False  # synthetic, so only ever in `train`
    species: str | None = None  # what the whole photo shows: one of the dataset's classes
    copy_group: int | None = None  # shared by copies of one photo, where the dataset was searched for them


@dataclass(frozen=True)
class Dataset:
    name: str
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]
    format: DatasetFormat | None = None
    problems: tuple[Problem, ...] = ()

    def split(self, split: Split) -> list[Sample]:
        return [sample for sample in self.samples if sample.split == split]

"""A labelled dataset, whatever format it was read from."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Split = Literal["train", "val", "test"]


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


@dataclass(frozen=True)
class Dataset:
    name: str
    classes: tuple[str, ...]
    samples: tuple[Sample, ...]

    def split(self, split: Split) -> list[Sample]:
        return [sample for sample in self.samples if sample.split == split]

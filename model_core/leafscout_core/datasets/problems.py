"""What can be wrong in a dataset that is still usable."""

from dataclasses import dataclass
from typing import Literal

ProblemKind = Literal[
    "unreadable_image",
    "unreadable_label",
    "label_without_image",
    "missing_label",
    "several_labels",
    "bad_box",
    "ambiguous_box",
    "photo_left_out",
    "box_clipped",
    "box_dropped",
    "duplicate_box",
    "wrong_size",
    "rotated_labels",
    "class_spelling",
    "unnamed_classes",
    "unused_class",
    "class_not_in_split",
    "no_split",
    "no_training",
    "no_validation",
    "class_left_out",
    "several_splits",
    "pasted_outside_train",
    "leak",
    "no_species",
    "one_species",
    "few_photos",
    "copy",
    "misfiled",
    "misfiled_unchecked",
]


@dataclass(frozen=True)
class Problem:
    """`file` is relative to the dataset. The message says what was found and what was done about it."""

    kind: ProblemKind
    file: str
    message: str

    def __post_init__(self) -> None:
        # Both quote the dataset, whose text may be of any length and hold what JSON cannot.
        for field in ("file", "message"):
            object.__setattr__(self, field, getattr(self, field)[:3000].encode(errors="replace").decode())

"""Which photos of a dataset a model is scored on. Deciding that needs only the labels."""

from typing import get_args

from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.shares import has_boxes
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.evaluation.class_names import require_shared_class
from leafscout_core.model.manifest import Manifest


def choose_split(manifest: Manifest, dataset: Dataset, asked: ScoredSplit | None) -> ScoredSplit:
    """Raises whatever scoring would refuse. A dataset with no held-out split is scored whole."""
    if dataset.format == "species" and not manifest.identifier:
        raise DatasetError(
            f"{dataset.name} has a folder for each species and no boxes, but the model has no identifier. "
            "Train it on such folders first, or score it on photos with boxes."
        )
    require_shared_class(manifest.classes, dataset.classes)
    split = asked or held_out_split(dataset) or "all"
    require_labels(dataset, split)
    return split


def held_out_split(dataset: Dataset) -> Split | None:
    """`test`, or else `val`, if either has something to score."""
    return next(reversed(scorable_splits(dataset)), None)


def scorable_splits(dataset: Dataset) -> list[Split]:
    """Those of `val` and `test`, in that order, that have something to score."""
    held_out: tuple[Split, ...] = ("val", "test")
    return [split for split in held_out if _has_labels(dataset, split)]


def photos_of(dataset: Dataset, split: ScoredSplit) -> list[Sample]:
    return [each for each in dataset.samples if not each.pasted] if split == "all" else dataset.split(split)


def require_labels(dataset: Dataset, split: ScoredSplit) -> None:
    if _has_labels(dataset, split):
        return
    if others := [other for other in get_args(ScoredSplit) if _has_labels(dataset, other)]:
        remedy = f"Choose another `split`: {', '.join(others)}."
        pasted = " Pasted photos are left out of it." if split == "all" else ""
        raise DatasetError(f"{dataset.name} has no labelled photo in `{split}`.{pasted} {remedy}")
    raise DatasetError(
        f"{dataset.name} has no box to score: boxes marked `iscrowd` or `difficult` are left out. "
        "Clear that mark on the boxes that each hold one object."
    )


def _has_labels(dataset: Dataset, split: ScoredSplit) -> bool:
    photos = photos_of(dataset, split)
    return bool(photos) if dataset.format == "species" else has_boxes(photos)

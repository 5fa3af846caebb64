"""Which part of a model learns from which photos. A dataset's check and its training both ask here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.split import SHARES_WITHOUT_TEST, choose_splits
from leafscout_core.datasets.spotter_classes import LEAST_MARKS, tiny_classes
from leafscout_core.errors import DatasetError
from leafscout_core.text import fold

FEWEST_TO_SPLIT = 20
# Beside another part's photos, fewer are stray marks, and fine-tuning on them would only cost the detector.
FEWEST_DETECTOR_PHOTOS = 10
_STRAY_SHARE = 0.25  # of the number of tiny marks
_FEWEST_MARKS_IN_A_MIX = 25  # fewer tiny boxes among large ones are not worth a part of their own


@dataclass(frozen=True)
class Shares:
    """The datasets of each part, with only the classes that it learns."""

    detector: Sequence[Dataset] = ()
    spotter: Sequence[Dataset] = ()
    identifier: Sequence[Dataset] = ()
    boxed: Sequence[Dataset] = ()  # those of the detector and the spotter, with every class
    left_out: Sequence[str] = ()  # classes with too few photos for any part


def share_out(datasets: Sequence[Dataset], *, detector_only: bool = False) -> Shares:
    """Species teach the identifier, tiny boxes the spotter and other boxes the detector.

    With `detector_only`, every box goes to the detector. Data that teaches nothing is a `DatasetError`.
    """
    identifier = [_species_of(dataset) for dataset in datasets if _species_names(dataset)]
    boxed = [dataset for dataset in datasets if dataset.format != "species"]
    for dataset in datasets:
        if not any(sample.species or has_boxes([sample]) for sample in dataset.split("train")):
            raise DatasetError(f"{dataset.name} has nothing to learn from in train. Label some photos there.")
    if detector_only:
        if not boxed:
            raise DatasetError(
                "These options train a detector, which needs boxes, and the photos have only species. "
                "Leave out `architecture`, `network`, `recipe`, `overrides` and `tile` to teach the species."
            )
        boxed = list(map(_split_if_whole, boxed))
        return _with_val(Shares(_learnable(boxed), (), identifier, boxed))

    detector, spotter, spotted = [], [], []
    for dataset in boxed:
        tiny = _spotter_classes(dataset)
        if tiny:
            spotter.append(_only(dataset, tiny))
            spotted.append(dataset)
        if has_boxes((rest := _without(dataset, {*tiny, *_species_names(dataset)})).split("train")):
            detector.append(rest)
    _require_marks(spotter)
    detector = _learnable(detector)
    if (spotter or identifier) and (_are_stray(detector, spotter) or not _has_val(detector)):
        return Shares((), spotter, identifier, spotted, merged_classes(detector))
    return _with_val(Shares(detector, spotter, identifier, boxed))


def needs_every_photo(dataset: Dataset) -> bool:
    """Whether it is a spotter's few photos. Those are not split: a spotter holds out a part of each."""
    tiny = _spotter_classes(dataset) if len(dataset.samples) < FEWEST_TO_SPLIT else ()
    return bool(tiny) and _are_stray([_without(dataset, tiny)], [_only(dataset, tiny)])


def left_out_note(classes: Sequence[str]) -> str:
    return (
        f"Left out: {', '.join(classes)}. Those boxes are too large for a spotter, and a detector "
        f"needs them in at least {FEWEST_DETECTOR_PHOTOS} photos, some of them in val."
    )


def merged_classes(datasets: Sequence[Dataset]) -> tuple[str, ...]:
    """`Aphid` in one dataset and `aphid` in another are one class, spelled as it first was."""
    spellings: dict[str, str] = {}
    for dataset in datasets:
        for name in dataset.classes:
            spellings.setdefault(fold(name), name)
    return tuple(spellings.values())


def has_boxes(samples: Sequence[Sample]) -> bool:
    """Whether any photo holds a box to learn or to find."""
    return not all(sample.ignored.all() for sample in samples)


def _spotter_classes(dataset: Dataset) -> tuple[str, ...]:
    tiny = tiny_classes([dataset])
    marks = _box_count([_only(dataset, tiny)])
    large = _box_count([_without(dataset, {*tiny, *_species_names(dataset)})])
    return () if marks < _FEWEST_MARKS_IN_A_MIX and large > _STRAY_SHARE * marks else tiny


def _are_stray(detector: Sequence[Dataset], spotter: Sequence[Dataset]) -> bool:
    photos = sum(has_boxes([sample]) for dataset in detector for sample in dataset.samples)
    outnumbered = not spotter or _box_count(detector) <= _STRAY_SHARE * _box_count(spotter)
    return photos < FEWEST_DETECTOR_PHOTOS and outnumbered


def _box_count(datasets: Sequence[Dataset]) -> int:
    return sum(len(sample.boxes) for dataset in datasets for sample in dataset.samples)


def _has_val(datasets: Sequence[Dataset]) -> bool:
    return any(has_boxes(dataset.split("val")) for dataset in datasets)


def _with_val(shares: Shares) -> Shares:
    if shares.detector and not _has_val(shares.detector):
        raise DatasetError(
            "No photo in val has a box, and a detector needs some to choose its best epoch by. "
            "Add labelled photos that are real and are not copies of the others."
        )
    return shares


def _require_marks(spotter: Sequence[Dataset]) -> None:
    marks = sum((~sample.ignored).sum() for dataset in spotter for sample in dataset.split("train"))
    if spotter and marks < LEAST_MARKS:
        raise DatasetError(
            f"Only {marks} of the tiny objects {'is' if marks == 1 else 'are'} marked in train. "
            f"A spotter needs at least {LEAST_MARKS} marks, and does best with 50 or more of each class."
        )


def _split_if_whole(dataset: Dataset) -> Dataset:
    """A detector needs the `val` that a spotter's few photos were spared."""
    samples = dataset.samples
    if len(dataset.split("train")) < len(samples) or not needs_every_photo(dataset):
        return dataset
    groups = [~row if sample.copy_group is None else sample.copy_group for row, sample in enumerate(samples)]
    splits = choose_splits(samples, groups, SHARES_WITHOUT_TEST, seed=0)
    return replace(
        dataset,
        samples=tuple(replace(each, split=split) for each, split in zip(samples, splits, strict=True)),
    )


def _species_names(dataset: Dataset) -> set[str]:
    return {sample.species for sample in dataset.samples if sample.species}


def _species_of(dataset: Dataset) -> Dataset:
    names = _species_names(dataset)
    return replace(
        dataset,
        classes=tuple(name for name in dataset.classes if name in names),
        samples=tuple(sample for sample in _only(dataset, ()).samples if sample.species),
        format="species",
    )


def _learnable(datasets: Sequence[Dataset]) -> list[Dataset]:
    """Without the classes that no `train` photo shows. A model that claimed them would count none."""
    shown = {
        fold(dataset.classes[class_id])
        for dataset in datasets
        for class_id in {
            each for sample in dataset.split("train") for each in sample.class_ids[~sample.ignored].tolist()
        }
    }
    return [_only(each, [name for name in each.classes if fold(name) in shown]) for each in datasets]


def _without(dataset: Dataset, classes: Collection[str]) -> Dataset:
    return _only(dataset, [name for name in dataset.classes if name not in classes])


def _only(dataset: Dataset, classes: Collection[str]) -> Dataset:
    """Every photo, with only the boxes of `classes`."""
    wanted = np.array([name in classes for name in dataset.classes], np.bool_)
    if wanted.all():
        return dataset
    new_ids = wanted.cumsum() - 1

    def narrowed(sample: Sample) -> Sample:
        kept = wanted[sample.class_ids]
        class_ids = new_ids[sample.class_ids[kept]]
        return replace(sample, boxes=sample.boxes[kept], class_ids=class_ids, ignored=sample.ignored[kept])

    names = tuple(name for name in dataset.classes if name in classes)
    return replace(dataset, classes=names, samples=tuple(map(narrowed, dataset.samples)))

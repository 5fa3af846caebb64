"""Checks a dataset: what it holds, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from leafscout_core.boxes import box_areas
from leafscout_core.datasets.dataset import SPLITS, Dataset, Split
from leafscout_core.datasets.problems import Problem
from leafscout_core.datasets.progress import OnProgress, ignore_progress
from leafscout_core.datasets.read import read_dataset
from leafscout_core.datasets.report import BoxSizes, ClassReport, DatasetReport, Totals
from leafscout_core.datasets.shares import has_boxes, left_out_note, share_out
from leafscout_core.datasets.spotter_classes import tiny_classes
from leafscout_core.errors import DatasetError

FEWEST_SPECIES_PHOTOS = 3


@dataclass(frozen=True)
class CheckedDataset:
    dataset: Dataset
    report: DatasetReport


def check_dataset(root: Path, *, seed: int = 0, on_progress: OnProgress = ignore_progress) -> CheckedDataset:
    """Decodes every photo, so the dataset that it returns holds none that is damaged."""
    dataset = read_dataset(root, seed=seed, thorough=True, on_progress=on_progress)
    return CheckedDataset(dataset, describe(dataset))


def describe(dataset: Dataset) -> DatasetReport:
    by_split = {split: dataset.split(split) for split in SPLITS}
    splits = {
        split: Totals(images=len(samples), boxes=sum(len(sample.boxes) for sample in samples))
        for split, samples in by_split.items()
    }
    classes = _describe_classes(dataset)
    shortages = (
        _species_problems(classes)
        if dataset.format == "species"
        else _balance_problems(classes, splits, dataset)
    )
    problems = (*shortages, *dataset.problems)
    return DatasetReport(
        images=len(dataset.samples),
        boxes=sum(totals.boxes for totals in splits.values()),
        format=dataset.format,
        backgrounds=sum(not len(sample.boxes) and not sample.species for sample in dataset.samples),
        pasted=sum(sample.pasted for sample in dataset.samples),
        splits=splits,
        classes=classes,
        problem_counts=dict(Counter(problem.kind for problem in problems).most_common()),
        problems=problems,
    )


def _describe_classes(dataset: Dataset) -> dict[str, ClassReport]:
    images: Counter[tuple[int, Split]] = Counter()
    boxes: Counter[tuple[int, Split]] = Counter()
    ids = {name: class_id for class_id, name in enumerate(dataset.classes)}
    for sample in dataset.samples:
        keys = [(class_id, sample.split) for class_id in sample.class_ids.tolist()]
        boxes.update(keys)
        images.update({*keys, *([(ids[sample.species], sample.split)] if sample.species else [])})
    class_ids = np.concatenate([sample.class_ids for sample in dataset.samples])
    sides = np.sqrt(box_areas(np.concatenate([sample.boxes for sample in dataset.samples])))
    reports = {}
    for class_id, name in enumerate(dataset.classes):
        own, box_size = sides[class_ids == class_id], None
        if len(own):
            low, median, high = (round(float(side), 1) for side in np.percentile(own, [0, 50, 100]))
            box_size = BoxSizes(min=low, median=median, max=high)
        splits = {
            split: Totals(images=images[class_id, split], boxes=boxes[class_id, split]) for split in SPLITS
        }
        image_count = sum(totals.images for totals in splits.values())
        reports[name] = ClassReport(images=image_count, boxes=len(own), box_size=box_size, splits=splits)
    return reports


def _balance_problems(
    classes: dict[str, ClassReport], splits: dict[Split, Totals], dataset: Dataset
) -> Iterator[Problem]:
    consequences: dict[Split, str] = {"train": "learnt", "val": "scored"}
    try:
        shares = share_out([dataset])
    except DatasetError as error:
        lacks_val = has_boxes(dataset.split("train")) and not tiny_classes([dataset])
        yield Problem("no_validation" if lacks_val else "no_training", "", str(error))
    else:
        if shares.left_out:
            yield Problem("class_left_out", "", left_out_note(shares.left_out))
        if not shares.detector:
            del consequences["val"]
    for name, report in classes.items():
        if report.images and not report.boxes:
            continue  # it is the species of some photos
        if not report.boxes:
            yield Problem("unused_class", "", f"The class {name!r} has no boxes.")
            continue
        for split, consequence in consequences.items():
            if splits[split].boxes and not report.splits[split].boxes:
                message = f"The class {name!r} has no boxes in {split}, so it cannot be {consequence}."
                yield Problem("class_not_in_split", "", message)


def _species_problems(classes: dict[str, ClassReport]) -> Iterator[Problem]:
    if len(classes) == 1:
        message = (
            f"The only species is {next(iter(classes))!r}, so it can only join a model that names others. "
            "Add a folder for each other species or, if the photos should have boxes, their label files."
        )
        yield Problem("one_species", "", message)
    for name, report in classes.items():
        if (count := report.splits["train"].images) < FEWEST_SPECIES_PHOTOS:
            message = (
                f"The species {name!r} has {count} photo{'s' * (count != 1)} to learn from. "
                f"Give it at least {FEWEST_SPECIES_PHOTOS}, and 10 or more if you can."
            )
            yield Problem("few_photos", "", message)

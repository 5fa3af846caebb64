"""Reads a VOC, YOLO or COCO dataset, in whatever layout its labelling tool gave it, or folders of species."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from leafscout_core.archives import Archive
from leafscout_core.datasets.classes import ClassTable
from leafscout_core.datasets.copies.groups import Copies, find_copies
from leafscout_core.datasets.copies.leaks import find_leaks
from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.files import DatasetFiles
from leafscout_core.datasets.formats.declared_splits import read_declared_splits
from leafscout_core.datasets.formats.labels import Labels, PhotoLabels
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.formats.recognise import no_boxes, no_photos, read_labels
from leafscout_core.datasets.formats.species_folders import find_species_folders, read_species_folders
from leafscout_core.datasets.formats.yolo_config import read_yaml_configs
from leafscout_core.datasets.problems import Problem
from leafscout_core.datasets.progress import OnProgress, ignore_progress
from leafscout_core.datasets.samples import make_sample
from leafscout_core.datasets.scan import scan_headers, scan_pixels
from leafscout_core.datasets.shares import needs_every_photo
from leafscout_core.datasets.split import SHARES, SHARES_WITHOUT_TEST, choose_splits
from leafscout_core.errors import DatasetError, InputError

_FEWEST_UNMARKED = 3


@contextmanager
def open_folder(source: Path, zip_encoding: str | None = None) -> Iterator[Path]:
    """The folder that `source` means: itself, a `data.yaml`'s, or a zip's content while the block lasts."""
    if not source.is_file():
        yield source
    elif source.suffix.lower() in (".yaml", ".yml"):
        yield source.parent
    else:
        with (
            tempfile.TemporaryDirectory() as scratch,
            Archive(source, name=source.name, encoding=zip_encoding) as archive,
        ):
            folder = Path(scratch, source.stem.strip(".") or "dataset")
            archive.extract(folder)
            yield folder


def read_dataset(
    root: Path, *, seed: int = 0, thorough: bool = False, on_progress: OnProgress = ignore_progress
) -> Dataset:
    """Raises DatasetError when nothing is usable. Lesser faults are put right, and listed in `problems`.

    Photos are decoded when the dataset must be split, or when `thorough`. Only that finds leaks and
    truncated photos.
    """
    files = DatasetFiles(root)
    if not files.images:
        raise no_photos(files)
    on_progress("labels", 0, len(files.images))
    configs = read_yaml_configs(files)
    pairing = Pairing(files.images)
    labels = read_labels(files, pairing, configs)
    if folders := find_species_folders(files, pairing, labels):
        return read_species_folders(files, folders, on_progress)
    classes = ClassTable(
        labels.declared_classes, (box.name for photo in labels.photos.values() for box in photo.boxes)
    )
    problems = labels.problems
    declared = read_declared_splits(files, pairing, labels.photos, configs, problems)
    needs_val = "val" not in declared.values() and any(
        declared.get(image) != "test" for image in files.images
    )

    wanted = _marked_photos(files.images, labels, problems)
    images, samples, prints = [], [], []
    scans = (scan_pixels if thorough or needs_val else scan_headers)([root / image for image in wanted])
    for done, (image, scan) in enumerate(zip(wanted, scans, strict=True), start=1):
        on_progress("photos", done, len(wanted))
        photo = labels.photos.get(image)
        if isinstance(scan, InputError):
            problems.append(Problem("unreadable_image", image, f"{scan} It is left out."))
            continue
        if photo is None:
            problems.append(Problem("missing_label", image, "It has no labels. It is used as background."))
            photo = PhotoLabels(image)
        problems += photo.problems
        if photo.unreadable:
            continue
        if not photo.boxes and any(problem.kind == "bad_box" for problem in photo.problems):
            problems.append(
                Problem("photo_left_out", image, "None of its boxes can be read, and it is not background.")
            )
            continue
        info, fingerprint = scan
        sample = make_sample(root, image, info, photo, classes, problems)
        images.append(image)
        samples.append(replace(sample, split=_declared_split(image, sample, declared, problems)))
        if fingerprint:
            prints.append(fingerprint)
    if not any(len(sample.boxes) for sample in samples):
        raise no_boxes(files, labels, problems)
    if all(sample.ignored.all() for sample in samples):
        mark = "`iscrowd`" if labels.format == "coco" else "`difficult`"
        raise DatasetError(
            f"Every box is marked {mark}, and such boxes are neither learnt nor scored. "
            f"Set {mark} to 0 for the boxes that each hold one object."
        )

    if not needs_val and "train" in declared.values():
        message = "It is in none of the dataset's splits. It is used in train."
        problems += [Problem("no_split", image, message) for image in images if image not in declared]
    if prints:
        stems = [sample.path.stem for sample in samples]
        copies = find_copies(prints, stems, lambda: on_progress("copies", len(images), len(images)))
        if needs_val and not needs_every_photo(Dataset("", classes.names, tuple(samples))):
            samples = _split(samples, copies, seed)
        problems += find_leaks(samples, images, copies)
    return Dataset(root.resolve().name, classes.names, tuple(samples), labels.format, tuple(problems))


def _marked_photos(images: list[str], labels: Labels, problems: list[Problem]) -> list[str]:
    """Someone who marks a few photos of a folder has not said that the others are empty."""
    unmarked = [image for image in images if image not in labels.photos]
    if len(unmarked) < _FEWEST_UNMARKED or len(unmarked) <= len(labels.photos):
        return images
    message = (
        "Like most photos here it has no labels, so it is taken as not yet marked, and left out. "
        "An empty label file would make it background."
    )
    problems += [Problem("missing_label", image, message) for image in unmarked]
    return [image for image in images if image in labels.photos]


def _declared_split(image: str, sample: Sample, declared: dict[str, Split], problems: list[Problem]) -> Split:
    split = declared.get(image, "train")
    if sample.pasted and split != "train":
        message = f"It is a pasted image, so it was moved from {split} to train."
        problems.append(Problem("pasted_outside_train", image, message))
        return "train"
    return split


def _split(samples: list[Sample], copies: Copies, seed: int) -> list[Sample]:
    """Divides `train`. A `test` split that the dataset came with stays as it is."""
    rows = [row for row, sample in enumerate(samples) if sample.split == "train"]
    shares = SHARES if len(rows) == len(samples) else SHARES_WITHOUT_TEST
    # A drone's overlapping frames can all hang together. Then they must be parted, and are reported as leaks.
    for groups in (copies.same_source, copies.same_frame):
        splits = choose_splits([samples[row] for row in rows], [groups[row] for row in rows], shares, seed)
        if "val" in splits or any(sample.pasted for sample in samples):
            break
    chosen = dict(zip(rows, splits, strict=True))
    return [replace(sample, split=chosen.get(row, sample.split)) for row, sample in enumerate(samples)]

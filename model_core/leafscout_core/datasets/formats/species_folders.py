"""A dataset with no label files: a folder of photos for each species."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.classes import ClassTable
from leafscout_core.datasets.copies.groups import find_copies
from leafscout_core.datasets.copies.leaks import find_leaks
from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.files import DatasetFiles, shared_depth, split_named
from leafscout_core.datasets.formats.labels import Labels
from leafscout_core.datasets.formats.pairing import Pairing, names_a_role
from leafscout_core.datasets.problems import Problem
from leafscout_core.datasets.progress import OnProgress
from leafscout_core.datasets.scan import scan_pixels
from leafscout_core.errors import DatasetError, InputError
from leafscout_core.paths import name_of

_LABEL_FILE = re.compile(r"annotation|label")


def find_species_folders(files: DatasetFiles, pairing: Pairing, labels: Labels) -> dict[str, str]:
    """The species of each photo that has one. Empty if the photos seem meant to have boxes."""
    others = files.with_suffix(".xml", ".json", ".csv")
    if (
        labels.photos
        or labels.problems
        or pairing.pair_by_stem(others)
        or any(_LABEL_FILE.search(name_of(file).lower()) for file in others)
    ):
        return {}
    named = {
        image: [name for name in image.split("/")[:-1] if not split_named(name) and not names_a_role(name)]
        for image in files.images
    }
    wrapping = shared_depth(filter(None, named.values()))
    if all(len(folders) <= wrapping for folders in named.values()):
        wrapping -= 1  # the innermost folder that holds them all is the one species
    return {image: folders[wrapping] for image, folders in named.items() if 0 <= wrapping < len(folders)}


def read_species_folders(files: DatasetFiles, species: dict[str, str], on_progress: OnProgress) -> Dataset:
    """Photos are in `train` unless a folder says otherwise: teaching scores each by leaving it out."""
    problems = [
        Problem("no_species", image, "It is in no species' folder. It is left out.")
        for image in files.images
        if image not in species
    ]
    splits = _folder_splits(list(species))
    images, samples, prints = [], [], []
    scans = scan_pixels([files.root / image for image in species])
    for done, (image, scan) in enumerate(zip(species, scans, strict=True), start=1):
        on_progress("photos", done, len(species))
        if isinstance(scan, InputError):
            problems.append(Problem("unreadable_image", image, f"{scan} It is left out."))
            continue
        info, fingerprint = scan
        assert fingerprint
        no_boxes = (as_boxes([]), np.zeros(0, np.int64), np.zeros(0, np.bool_))
        samples.append(Sample(files.root / image, info.width, info.height, *no_boxes, splits[image]))
        images.append(image)
        prints.append(fingerprint)
    if not samples:
        raise DatasetError(f"None of the dataset's photos can be read. {problems[-1].message}")

    classes = ClassTable((), (species[image] for image in images))
    problems += [
        Problem("class_spelling", "", f"The folder {name!r} is read as {classes.names[classes.ids[name]]!r}.")
        for name in sorted(classes.variants)
    ]
    stems = [sample.path.stem for sample in samples]
    copies = find_copies(prints, stems, lambda: on_progress("copies", len(images), len(images)))
    samples = [
        replace(sample, species=classes.names[classes.ids[species[image]]], copy_group=group)
        for sample, image, group in zip(samples, images, copies.same_source, strict=True)
    ]
    problems += [*_copy_problems(samples, images, copies.same_look), *find_leaks(samples, images, copies)]
    return Dataset(files.root.resolve().name, classes.names, tuple(samples), "species", tuple(problems))


def _folder_splits(images: Sequence[str]) -> dict[str, Split]:
    """A folder that wraps the whole dataset is no split, even when it is called `test`."""
    wrapping = shared_depth(image.split("/")[:-1] for image in images)
    return {
        image: next(filter(None, map(split_named, image.split("/")[wrapping:-1])), "train")
        for image in images
    }


def _copy_problems(
    samples: Sequence[Sample], files: Sequence[str], groups: Sequence[int]
) -> Iterator[Problem]:
    members = defaultdict(list)
    for index, group in enumerate(groups):
        members[group].append(index)
    for first, *others in members.values():
        for index in others:
            if samples[index].species != samples[first].species:
                message = f"It is a copy of {files[first]}, which is another species. Remove the wrong one."
                yield Problem("misfiled", files[index], message)
            elif samples[index].split == samples[first].split:
                message = f"It is a copy of {files[first]}, so it teaches nothing new."
                yield Problem("copy", files[index], message)

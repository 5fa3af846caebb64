"""The splits that a dataset comes with, from its lists, its `data.yaml` or its folders' names."""

from collections import defaultdict
from collections.abc import Iterator

from leafscout_core.datasets.dataset import SPLITS, Split
from leafscout_core.datasets.files import DatasetFiles, ancestors, folded_parts, shared_depth, split_named
from leafscout_core.datasets.formats.labels import PhotoLabels
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.formats.yolo_config import YoloConfig
from leafscout_core.datasets.problems import Problem
from leafscout_core.paths import folder_of, stem_of
from leafscout_core.text import fold

Claims = Iterator[tuple[str, Split]]


def read_declared_splits(
    files: DatasetFiles,
    pairing: Pairing,
    photos: dict[str, PhotoLabels],
    configs: list[YoloConfig],
    problems: list[Problem],
) -> dict[str, Split]:
    """For each photo, the most explicit source that names it decides."""
    label_files = {photo.file for photo in photos.values()}
    sources = (
        _from_configs(files, pairing, configs),
        _from_lists(files, pairing, label_files),
        ((image, photo.split) for image, photo in photos.items() if photo.split),
        _from_folders(files, label_files | {config.file for config in configs}),
    )
    splits: dict[str, Split] = {}
    for source in sources:
        claims: dict[str, set[Split]] = defaultdict(set)
        for image, split in source:
            if image not in splits:
                claims[image].add(split)
        for image, claimed in claims.items():
            ordered = [split for split in SPLITS if split in claimed]
            splits[image] = ordered[0]
            if len(ordered) > 1:
                message = f"It is listed in {' and '.join(ordered)}. It is used only in {ordered[0]}."
                problems.append(Problem("several_splits", image, message))
    return splits


def _listed(files: DatasetFiles, pairing: Pairing, file: str, split: Split) -> Claims:
    for line in files.read_lines(file):
        # VOC's names may be followed by a flag, and may also hold spaces.
        if image := pairing.image_named(line, file, split) or pairing.image_named(
            line.split()[0], file, split
        ):
            yield image, split


def _from_lists(files: DatasetFiles, pairing: Pairing, label_files: set[str]) -> Claims:
    for file in files.with_suffix(".txt"):
        other_task = any(
            f"imagesets/{task}/" in file.lower() for task in ("layout", "action", "segmentation")
        )
        if (split := split_named(stem_of(file))) and file not in label_files and not other_task:
            yield from _listed(files, pairing, file, split)


def _from_configs(files: DatasetFiles, pairing: Pairing, configs: list[YoloConfig]) -> Claims:
    if not configs:
        return
    under: dict[str, list[str]] = defaultdict(list)
    for image in files.images:
        for folder in ancestors(image):
            under[fold(folder)].append(image)
    lists = {fold(file): file for file in files.with_suffix(".txt")}
    for config in configs:
        # `val: train/images` only says that the dataset has no validation photos of its own.
        taken = set()
        for split, written in sorted(config.split_paths, key=lambda item: SPLITS.index(item[0])):
            path = next((path for path in _readings(config, written) if path in under or path in lists), None)
            if path is None or path in taken:
                continue
            taken.add(path)
            if path in lists:
                yield from _listed(files, pairing, lists[path], split)
            else:
                yield from ((image, split) for image in under[path])


def _readings(config: YoloConfig, written: str) -> Iterator[str]:
    """Where a path may lie in the dataset: its beginning is often that of the labeller's computer."""
    parts = folded_parts(written)[-32:]
    for start in range(len(parts)):
        # The `images` of a missing `test/images` is not the dataset's `images`.
        if start and split_named(parts[start - 1]):
            return
        for folder in ancestors(config.file):
            yield "/".join([*folded_parts(folder), *parts[start:]])


def _from_folders(files: DatasetFiles, other_files: set[str]) -> Claims:
    """A folder that wraps the whole dataset is no split, even when it is called `test`."""
    folders = {folder_of(file) for file in (*files.images, *other_files)}
    wrapping = shared_depth(folder.split("/") for folder in folders)
    named = {
        folder: next(filter(None, map(split_named, reversed(folder.split("/")[wrapping:]))), None)
        for folder in folders
    }
    for image in files.images:
        if split := named[folder_of(image)]:
            yield image, split

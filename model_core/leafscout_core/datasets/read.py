"""Reads a VOC, YOLO or COCO dataset, in whatever layout its labelling tool gave it."""

from dataclasses import replace
from pathlib import Path

from leafscout_core.datasets.classes import ClassTable
from leafscout_core.datasets.coco import read_coco
from leafscout_core.datasets.copies import copies_by_name, group_numbers
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.declared_splits import read_declared_splits
from leafscout_core.datasets.files import DatasetFiles
from leafscout_core.datasets.labels import PhotoLabels
from leafscout_core.datasets.samples import make_sample
from leafscout_core.datasets.split import SHARES, choose_splits
from leafscout_core.datasets.voc import read_voc
from leafscout_core.datasets.yolo import read_yolo
from leafscout_core.datasets.yolo_config import read_yaml_configs
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import read_photo_info


def read_dataset(root: Path, *, seed: int = 0) -> Dataset:
    files = DatasetFiles(root)
    configs = read_yaml_configs(files)
    found = [read_voc(files), read_coco(files), read_yolo(files, configs)]
    labels = max(found, key=lambda labels: len(labels.photos))
    problems = labels.problems
    classes = ClassTable(labels.declared_classes, labels.photos.values())
    declared = read_declared_splits(files, labels.photos, configs, problems)
    samples = []
    for image in files.images:
        photo = labels.photos.get(image) or PhotoLabels(image)
        try:
            sample = make_sample(root, image, read_photo_info(root / image), photo, classes, problems)
        except InputError:
            continue
        samples.append(replace(sample, split=declared.get(image, "train")))
    if not declared:
        splits = choose_splits(samples, group_numbers(len(samples), copies_by_name(samples)), SHARES, seed)
        samples = [replace(sample, split=split) for sample, split in zip(samples, splits, strict=True)]
    return Dataset(root.resolve().name, classes.names, tuple(samples), labels.format, tuple(problems))

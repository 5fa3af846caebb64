"""YOLO: a text file for each photo, with a row of fractions for each box or polygon."""

import re

from leafscout_core.datasets.files import DatasetFiles, folder_of, name_of, split_named, stem_of
from leafscout_core.datasets.formats.labels import Box, Corners, Labels, PhotoLabels
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.formats.yolo_config import NAME_LISTS, ClassLists, YoloConfig
from leafscout_core.datasets.problems import Problem
from leafscout_core.errors import DatasetError

_DECIMAL_COMMAS = re.compile(r"\d+(?:[\s;]+-?\d+(?:,\d+)?(?:[eE]-?\d+)?){4,}[\s;]*")
_NOT_LABELS = re.compile(r"readme|licen[cs]e|notes")
_SEPARATORS = str.maketrans(",;", "  ")
_LARGEST_FRACTION = 2  # a box may overhang the photo, but beyond this the row is in pixels


def read_yolo(files: DatasetFiles, pairing: Pairing, yaml_configs: list[YoloConfig]) -> Labels:
    labels = Labels("yolo")
    candidates = [
        file
        for file in files.with_suffix(".txt")
        if name_of(file).lower() not in NAME_LISTS and "imagesets/" not in file.lower()
    ]
    paired = pairing.pair_by_stem(candidates)
    label_folders = {folder_of(file) for file in paired}
    for file in candidates:
        if file in paired or split_named(stem_of(file)) or _NOT_LABELS.match(name_of(file).lower()):
            continue
        if folder_of(file) in label_folders or "labels" in file.lower().split("/"):
            labels.report_orphan(file)
    if not paired:
        return labels

    class_lists = ClassLists(files, yaml_configs)
    used: dict[str, YoloConfig] = {}
    for file, images in paired.items():
        if config := class_lists.for_label(file):
            used[config.file] = config
        photo = _read_label(files, file, config)
        for image in images:
            labels.add(image, photo)
    labels.declared_classes = [name for config in used.values() for name in config.names.values()]
    if not used:
        numbers = {box.name for photo in labels.photos.values() for box in photo.boxes}
        labels.declared_classes = sorted(numbers, key=int)
        message = (
            "No data.yaml, classes.txt or obj.names names the classes, so their numbers are their names."
        )
        labels.problems.append(Problem("unnamed_classes", "", message))
    return labels


def _read_label(files: DatasetFiles, file: str, config: YoloConfig | None) -> PhotoLabels:
    photo = PhotoLabels(file, normalised=True)
    try:
        lines = files.read_text(file).splitlines()
    except DatasetError as error:
        photo.reject(str(error))
        return photo
    for number, line in enumerate(lines, start=1):
        row = line.partition("#")[0].replace("\ufeff", "").strip()
        if not row.strip(",; \t"):
            continue
        try:
            photo.boxes.append(_read_row(row, config))
        except DatasetError as error:
            photo.report("bad_box", f"Line {number} {error}. Dropped.")
    return photo


def _read_row(row: str, config: YoloConfig | None) -> Box:
    if "," in row and _DECIMAL_COMMAS.fullmatch(row):
        row = row.replace(",", ".")
    try:
        class_id, *values = map(float, row.translate(_SEPARATORS).split())
    except ValueError:
        raise DatasetError("is not a class number followed by coordinates") from None
    if not class_id.is_integer() or class_id < 0:
        raise DatasetError("does not start with a class number")
    corners = _corners(values[:4] if config and config.has_keypoints else values)
    if config is None:
        return Box(str(int(class_id)), corners)
    if int(class_id) not in config.names:
        raise DatasetError(f"has class {class_id:.0f}, which {config.file} does not name")
    return Box(config.names[int(class_id)], corners)


def _corners(values: list[float]) -> Corners:
    """Four values are a box, and more a polygon. An odd one at the end is a confidence."""
    values = values[: len(values) // 2 * 2]
    if len(values) < 4:
        raise DatasetError("has fewer than four coordinates")
    if not all(abs(value) <= _LARGEST_FRACTION for value in values):
        raise DatasetError("has coordinates that are not fractions of the photo's size, from 0 to 1")
    if len(values) == 4:
        x, y, width, height = values
        return (x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    return (min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]))

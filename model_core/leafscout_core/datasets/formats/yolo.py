"""YOLO: a text file for each photo, with a row of fractions for each box or polygon."""

import re

from leafscout_core.datasets.files import DatasetFiles, split_named
from leafscout_core.datasets.formats.labels import Box, Corners, Labels, PhotoLabels, about
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.formats.yolo_config import NAME_LISTS, ClassLists, YoloConfig
from leafscout_core.datasets.problems import Problem
from leafscout_core.errors import DatasetError
from leafscout_core.paths import folder_of, name_of, stem_of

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
            "Nothing names the classes, so their numbers are their names. "
            "List them under `names` in data.yaml, or one on each line of classes.txt."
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
    rows: dict[int, list[float]] = {}
    for number, line in enumerate(lines, start=1):
        if (row := line.partition("#")[0].replace("\ufeff", "").strip()).strip(",; \t"):
            rows[number] = _numbers(row)
    # A box with a confidence and track 0 or 1 looks like a triangle that touches the edge. Other rows decide.
    is_tracked = any(len(row) > 5 and _is_track_id(row[-1]) for row in rows.values())
    doubtful = [number for number, row in rows.items() if len(row) == 7 and row[-1] in (0, 1)]
    as_boxes = is_tracked or len(doubtful) == len(rows)
    if doubtful and not is_tracked and all(len(row) <= 7 for row in rows.values()):
        photo.report(
            "ambiguous_box",
            f"Line {doubtful[0]} is a box with a confidence and a track id, or else a triangle. It is read "
            f"as the {'box' if as_boxes else 'triangle'}. Write a box as five numbers to leave no doubt.",
        )
    for number, values in rows.items():
        is_box = as_boxes and len(values) == 7 and values[-1] in (0, 1)
        try:
            photo.boxes.append(_read_row(values[:5] if is_box else values, config))
        except DatasetError as error:
            photo.report("bad_box", f"Line {number} {error}. Dropped.")
    return photo


def _numbers(row: str) -> list[float]:
    """Empty for a row that holds anything else."""
    if "," in row and _DECIMAL_COMMAS.fullmatch(row):
        row = row.replace(",", ".")
    try:
        return list(map(float, row.translate(_SEPARATORS).split()))
    except ValueError:
        return []


def _is_track_id(value: float) -> bool:
    return value > 1 and value.is_integer()


def _read_row(numbers: list[float], config: YoloConfig | None) -> Box:
    if not numbers:
        raise DatasetError("is not a class number followed by coordinates")
    class_id, *values = numbers
    if not class_id.is_integer() or not 0 <= class_id < 10**9:
        raise DatasetError("does not start with a class number")
    corners = _corners(values[:4] if config and config.has_keypoints else _coordinates(values))
    if config is None:
        return Box(str(int(class_id)), corners)
    if int(class_id) not in config.names:
        raise DatasetError(f"has class {class_id:.0f}, which {config.file} does not name")
    return Box(config.names[int(class_id)], corners)


def _coordinates(values: list[float]) -> list[float]:
    """Without what may follow them: a confidence and a track id in either order, or keypoints."""
    visibilities = set(values[6::3])
    if len(values) % 3 == 1 and 2 in visibilities and visibilities <= {0, 1, 2}:
        return values[:4]
    if len(values) >= 6 and len(values) % 2 == 0 and any(map(_is_track_id, values[-2:])):
        return values[:-2]
    return values[: len(values) // 2 * 2]


def _corners(values: list[float]) -> Corners:
    """Four values are a box, and more a polygon."""
    if len(values) < 4:
        raise DatasetError("has fewer than four coordinates")
    if not all(abs(value) <= _LARGEST_FRACTION for value in values):
        raise DatasetError("has coordinates that are not fractions of the photo's size, from 0 to 1")
    if len(values) == 4:
        return about(*values)
    return (min(values[::2]), min(values[1::2]), max(values[::2]), max(values[1::2]))

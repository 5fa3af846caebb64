"""Fits a photo's labels to the photo itself."""

import math
from pathlib import Path

import numpy as np

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.classes import ClassTable
from leafscout_core.datasets.dataset import PASTED_MARK, Sample
from leafscout_core.datasets.formats.labels import Corners, PhotoLabels
from leafscout_core.datasets.problems import Problem, ProblemKind
from leafscout_core.imaging.decode import PhotoInfo
from leafscout_core.paths import name_of

_ROUNDING_PIXELS = 1.01  # an overhang this small is rounding, or counting from 1
_THINNEST_PIXELS = 0.1


def make_sample(
    root: Path, image: str, info: PhotoInfo, labels: PhotoLabels, classes: ClassTable, problems: list[Problem]
) -> Sample:
    """The sample is in `train` until the splits are settled."""
    # One COCO file labels every photo, so there the photo's name is the more useful.
    file = image if labels.file.lower().endswith(".json") else labels.file

    def report(kind: ProblemKind, message: str) -> None:
        problems.append(Problem(kind, file, message))

    width, height = info.width, info.height
    declared = labels.declared_size or (width, height)
    sideways = info.orientation >= 5 and width != height and declared == (height, width)
    if sideways:
        report("rotated_labels", "The labels ignore the photo's EXIF orientation. They were turned upright.")
    elif declared != (width, height):
        sizes = f"{declared[0]:g}×{declared[1]:g}, but the photo is {width}×{height}"
        report("wrong_size", f"The declared size is {sizes}. The photo's size is used.")

    kept: dict[tuple[int, Corners], bool] = {}
    for name in dict.fromkeys(box.name for box in labels.boxes):
        if name in classes.variants:
            report("class_spelling", f"The class {name!r} is read as {classes.names[classes.ids[name]]!r}.")
    for number, (name, corners, ignored) in enumerate(labels.boxes, start=1):
        x1, y1, x2, y2 = _upright(corners, info) if sideways else corners
        (x1, x2), (y1, y2) = sorted((x1, x2)), sorted((y1, y2))  # it may have been drawn from any corner
        if labels.normalised:
            x1, y1, x2, y2 = x1 * width, y1 * height, x2 * width, y2 * height
        clipped = (max(x1, 0), max(y1, 0), min(x2, width), min(y2, height))
        if not math.isfinite(x1 + y1 + x2 + y2) or min(x2 - x1, y2 - y1) < _THINNEST_PIXELS:
            report("box_dropped", f"Box {number} ({name}) has no area. Dropped.")
        elif min(clipped[2] - clipped[0], clipped[3] - clipped[1]) < _THINNEST_PIXELS:
            report("box_dropped", f"Box {number} ({name}) lies outside the photo. Dropped.")
        elif (classes.ids[name], clipped) in kept:
            report("duplicate_box", f"Box {number} ({name}) repeats an earlier one. Dropped.")
        else:
            if (overhang := max(-x1, -y1, x2 - width, y2 - height)) > _ROUNDING_PIXELS:
                report(
                    "box_clipped", f"Box {number} ({name}) overhangs the photo by {overhang:.0f} px. Clipped."
                )
            kept[classes.ids[name], clipped] = ignored
    return Sample(
        root / image,
        width,
        height,
        as_boxes([corners for _, corners in kept]),
        np.array([class_id for class_id, _ in kept], np.int64),
        np.array(list(kept.values()), np.bool_),
        "train",
        pasted=PASTED_MARK in name_of(image).lower() or info.software == PASTED_MARK,
    )


def _upright(stored: Corners, info: PhotoInfo) -> Corners:
    """Orientations 5 to 8 swap the axes, and then mirror neither, x, both or y."""
    y1, x1, y2, x2 = stored
    if info.orientation in (6, 7):
        x1, x2 = info.width - x2, info.width - x1
    if info.orientation in (7, 8):
        y1, y2 = info.height - y2, info.height - y1
    return (x1, y1, x2, y2)

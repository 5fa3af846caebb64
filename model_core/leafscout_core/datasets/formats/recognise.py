"""Recognises a dataset's format by what its files label, and explains a dataset with no boxes."""

from collections import Counter
from collections.abc import Sequence

from leafscout_core.datasets.files import DatasetFiles
from leafscout_core.datasets.formats.coco import read_coco
from leafscout_core.datasets.formats.labels import Labels
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.formats.voc import read_voc
from leafscout_core.datasets.formats.yolo import read_yolo
from leafscout_core.datasets.formats.yolo_config import YoloConfig
from leafscout_core.datasets.problems import Problem
from leafscout_core.errors import DatasetError
from leafscout_core.imaging.decode import RAW_SUFFIXES
from leafscout_core.imaging.signatures import RAW


def read_labels(files: DatasetFiles, pairing: Pairing, configs: list[YoloConfig]) -> Labels:
    """The format that labels most photos. The others fill its gaps: LabelImg can switch format midway."""

    def coverage(labels: Labels) -> tuple[int, int, int]:
        with_boxes = sum(bool(photo.boxes) for photo in labels.photos.values())
        return (with_boxes, len(labels.photos), len(labels.problems))

    found = [read_voc(files, pairing), read_coco(files, pairing), read_yolo(files, pairing, configs)]
    main, *others = sorted(found, key=coverage, reverse=True)
    for other in others:
        for image, photo in other.photos.items():
            if image not in main.photos and (photo.boxes or other.format != "yolo" or not photo.problems):
                main.photos[image] = photo
    return main


def no_photos(files: DatasetFiles) -> DatasetError:
    if inner := files.with_suffix(".zip", ".rar", ".7z", ".tar", ".gz"):
        return DatasetError(f"The dataset holds no photos, only the archive {inner[0]}. Unpack it first.")
    if raw := files.with_suffix(*sorted(RAW_SUFFIXES)):
        return DatasetError(f"The dataset holds no photos. {raw[0]} {RAW}")
    return DatasetError(
        "The dataset holds no photos. CVAT and Label Studio leave them out of an export unless asked: "
        "export with images, or copy the photos into the folder."
    )


def no_boxes(files: DatasetFiles, labels: Labels, problems: Sequence[Problem]) -> DatasetError:
    causes = ("unreadable_image", "unreadable_label", "label_without_image", "bad_box", "box_dropped")
    counts = Counter(problem.kind for problem in problems if problem.kind in causes)
    if counts:
        kind, count = counts.most_common(1)[0]
        first = next(problem for problem in problems if problem.kind == kind)
        cause = f"{first.file}: {first.message}" + (
            f" There are {count:,} such problems." if count > 1 else ""
        )
        if kind == "label_without_image":
            cause += " A photo and its label file must have the same name, apart from the extension."
    elif labels.photos:
        cause = "Its labels are all empty. Draw boxes, and export them as object detection labels."
    elif others := files.with_suffix(".xml", ".json", ".csv", ".jsonl", ".tfrecord"):
        cause = f"{others[0]} is in another format. Export the labels as Pascal VOC, YOLO or COCO."
    else:
        cause = (
            "No label files were found. Add Pascal VOC (.xml), YOLO (.txt) or COCO (.json) labels, "
            "or sort the photos into a folder for each species."
        )
    return DatasetError(f"The dataset has no boxes. {cause}")

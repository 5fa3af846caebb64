"""COCO: one JSON file for each split, or for the whole dataset."""

import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any

from leafscout_core.datasets.files import DatasetFiles, split_named
from leafscout_core.datasets.formats.labels import Box, Corners, Labels, PhotoLabels, turned
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.datasets.problems import Problem
from leafscout_core.errors import DatasetError
from leafscout_core.paths import name_of, stem_of

MAX_JSON_BYTES = 512 * 2**20
_USUAL_NAME = re.compile(r"coco|annotation|instances|^(result|train|val|valid|test)\.json$")
_OTHER_TASKS = ("captions_", "person_keypoints_", "panoptic_", "stuff_", "image_info_", "labels_")
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError, OverflowError)


def read_coco(files: DatasetFiles, pairing: Pairing) -> Labels:
    labels = Labels("coco")
    found = files.with_suffix(".json")
    if any(name_of(file).startswith("instances_") for file in found):
        found = [file for file in found if not name_of(file).startswith(_OTHER_TASKS)]
    # The training file sets the order of the classes.
    for file in sorted(found, key=lambda file: "train" not in file.lower()):
        if document := _load(files, file):
            try:
                _read_document(files, pairing, file, document, labels)
            except _MALFORMED as error:
                raise DatasetError(
                    f"{file} is not valid COCO: each image needs an `id` and a `file_name`, each category an "
                    "`id` and a `name`, and each annotation an `image_id`."
                    + (f" One has no `{error.args[0]}`." if isinstance(error, KeyError) else "")
                ) from error
    return labels


def _load(files: DatasetFiles, file: str) -> dict[str, Any] | None:
    """None for a JSON file that is something else. A damaged one would turn its photos into background."""
    content = files.read_bytes(file, MAX_JSON_BYTES)
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if b'"images"' in content or b'"annotations"' in content or _USUAL_NAME.search(name_of(file).lower()):
            raise DatasetError(f"{file} {_fault(error)}") from error
        return None
    is_coco = (
        isinstance(document, dict) and "images" in document and {"annotations", "categories"} & set(document)
    )
    return document if is_coco else None


def _fault(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "is not UTF-8 text. Save it as UTF-8."
    place = (
        f" at line {error.lineno}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else ""
    )
    return f"is not valid JSON: it is cut short or mistyped{place}. Export it again."


def _key(identifier: object) -> str:
    """Tools write one id as 7, 7.0 and "7"."""
    return str(identifier).removesuffix(".0")


def _read_document(
    files: DatasetFiles, pairing: Pairing, file: str, document: dict[str, Any], labels: Labels
) -> None:
    categories = document.get("categories") or []
    names = {_key(category["id"]): str(category["name"]) for category in categories}
    if any(category["name"] in (None, "") for category in categories):
        raise DatasetError(f"A category in {file} has no name. Give it one.")
    annotations = defaultdict(list)
    for annotation in document.get("annotations") or []:
        annotations[_key(annotation["image_id"])].append(annotation)
    labels.declared_classes += _declared_classes(categories, document.get("annotations") or [])

    split = split_named(stem_of(file))
    # Label Studio declares a turned photo's stored size, though its boxes are in the upright frame.
    info = document.get("info")
    trust_sizes = not (isinstance(info, dict) and info.get("contributor") == "Label Studio")
    seen = set()
    for entry in document["images"]:
        if (key := _key(entry["id"])) in seen:
            raise DatasetError(
                f"{file} gives the id {key} to two images, so their boxes cannot be told apart."
            )
        seen.add(key)
        image = pairing.image_named(entry["file_name"], file, split)
        if image is None:
            labels.report_orphan(file, f"called {entry['file_name']}")
            continue
        photo = PhotoLabels(file, split=split)
        if trust_sizes:
            with suppress(*_MALFORMED):
                photo.declared_size = (float(entry["width"]), float(entry["height"]))
        for annotation in annotations.get(key, ()):
            try:
                name, corners = names[_key(annotation["category_id"])], _corners(annotation)
            except _MALFORMED:
                message = (
                    f"Annotation {annotation.get('id')} in {file} lacks a box or a known category. Dropped."
                )
                photo.problems.append(Problem("bad_box", image, message))
                continue
            photo.boxes.append(Box(name, corners, annotation.get("iscrowd") in (1, "1")))
        labels.add(image, photo)
    for key in annotations:
        if key not in seen:
            labels.report_orphan(file, f"with the id {key}")


def _declared_classes(categories: list[dict[str, Any]], annotations: list[dict[str, Any]]) -> list[str]:
    """Roboflow adds a parent category that no box has. It may share its name with a real class."""
    used = {_key(annotation.get("category_id")) for annotation in annotations}
    children = Counter(str(category.get("supercategory")) for category in categories)
    return [
        str(category["name"])
        for category in categories
        if _key(category["id"]) in used
        or children[str(category["name"])] <= (category.get("supercategory") == category["name"])
    ]


def _corners(annotation: dict[str, Any]) -> Corners:
    if box := annotation.get("bbox"):
        x, y, width, height = map(float, box)
        attributes = annotation.get("attributes")  # CVAT's
        rotation = (attributes if isinstance(attributes, dict) else annotation).get("rotation")
        return turned((x, y, x + width, y + height), float(rotation or 0))
    points = [float(value) for polygon in annotation["segmentation"] for value in polygon]
    return (min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2]))

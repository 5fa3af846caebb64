"""Pascal VOC: an XML file for each photo."""

import re
from collections.abc import Sequence
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from leafscout_core.datasets.files import DatasetFiles, name_of, path_parts, stem_of
from leafscout_core.datasets.formats.labels import Box, Corners, Labels, PhotoLabels
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.errors import DatasetError
from leafscout_core.text import fold

CORNER_TAGS = ("xmin", "ymin", "xmax", "ymax")
LABELMAP_HEADER = "# label:color_rgb:parts:actions"


def read_voc(files: DatasetFiles, pairing: Pairing) -> Labels:
    labels = Labels("voc")
    renamed = []
    pairs = pairing.pair_by_stem(files.with_suffix(".xml"))
    for file in files.with_suffix(".xml"):
        images = pairs.get(file, ())
        photo = PhotoLabels(file)
        try:
            root = ElementTree.fromstring(files.read_bytes(file).lstrip())
        except (ElementTree.ParseError, LookupError, ValueError, DatasetError) as error:
            photo.reject(f"It is not readable XML: {str(error).rstrip('.')}.")
            root = Element("annotation")
        if root.tag != "annotation":
            continue
        _read_annotation(root, photo)
        written_name = root.findtext("filename") or stem_of(file)
        for image in _prefer_named(images, written_name):
            labels.add(image, photo)
        if not images:
            renamed.append((photo, written_name))
    # `filename` is often stale, so it only pairs what the stems left unpaired.
    for photo, written_name in renamed:
        named = pairing.image_named(written_name, photo.file)
        if named and named not in labels.photos:
            labels.add(named, photo)
        else:
            labels.report_orphan(photo.file)
    labels.declared_classes = _read_labelmaps(files, labels)
    return labels


def _prefer_named(images: Sequence[str], written_name: str) -> Sequence[str]:
    """Chooses between `a.jpg` and `a.png`."""
    if len(images) < 2:
        return images
    return [image for image in images if [fold(name_of(image))] == path_parts(written_name)[-1:]] or images


def _number(element: Element, path: str) -> float:
    return float((element.findtext(path) or "").replace(",", "."))


def _read_annotation(root: Element, photo: PhotoLabels) -> None:
    with suppress(ValueError):
        photo.declared_size = (_number(root, "size/width"), _number(root, "size/height"))
    offset = _offset(root)
    for number, element in enumerate(root.iterfind("object"), start=1):
        name = element.findtext("name") or ""
        box = element.find("bndbox")
        try:
            if box is None or not name.strip():
                raise ValueError
            x1, y1, x2, y2 = (_number(box, tag) - by for tag, by in zip(CORNER_TAGS, offset, strict=True))
        except ValueError:
            photo.report("bad_box", f"Object {number} lacks a name or four numbers in `bndbox`. Dropped.")
            continue
        difficult = (element.findtext("difficult") or "").strip().lower() in ("1", "true")
        photo.boxes.append(Box(name, (x1, y1, x2, y2), difficult))


def _offset(root: Element) -> Corners:
    """LabelImg, CVAT and Label Studio count pixels from 0. The VOC challenge and Roboflow count from 1."""
    source = (root.findtext("source/database") or "").lower()
    if "roboflow" in source:
        return (1, 1, 1, 1)
    return (1, 1, 0, 0) if re.match(r"the voc\d{4} database", source) else (0, 0, 0, 0)


def _read_labelmaps(files: DatasetFiles, labels: Labels) -> list[str]:
    """CVAT's class list. It starts with a `background` that is no class."""
    names = [
        line.rsplit(":", 3)[0]
        for file in files.with_suffix(".txt")
        if name_of(file).lower() == "labelmap.txt"
        for line in files.read_lines(file)
        if line != LABELMAP_HEADER and line.count(":") >= 3
    ]
    if any(box.name == "background" for photo in labels.photos.values() for box in photo.boxes):
        return names
    return [name for name in names if name != "background"]

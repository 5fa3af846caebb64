"""Pascal VOC: an XML file for each photo."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from leafscout_core.charsets import decode_text, is_code_page
from leafscout_core.datasets.files import DatasetFiles, folded_parts
from leafscout_core.datasets.formats.labels import Box, Corners, Labels, PhotoLabels, about, turned
from leafscout_core.datasets.formats.pairing import Pairing
from leafscout_core.errors import DatasetError
from leafscout_core.paths import name_of, stem_of
from leafscout_core.text import fold

CORNER_TAGS = ("xmin", "ymin", "xmax", "ymax")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]{0,40}encoding\s*=\s*["']([\w-]{1,40})""")
LABELMAP_HEADER = "# label:color_rgb:parts:actions"


def read_voc(files: DatasetFiles, pairing: Pairing) -> Labels:
    labels = Labels("voc")
    renamed = []
    pairs = pairing.pair_by_stem(files.with_suffix(".xml"))
    for file in files.with_suffix(".xml"):
        images = pairs.get(file, ())
        photo = PhotoLabels(file)
        try:
            root = _parse(files.read_bytes(file))
        except DatasetError as error:
            photo.reject(str(error))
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


def _parse(data: bytes) -> Element:
    """With every tag in lower case. Python's XML parser cannot decode Asian code pages itself."""
    declaration = _DECLARED_ENCODING.match(data)
    encoding = declaration[1].decode() if declaration else "UTF-8"
    if not (decoded := decode_text(data, encoding if is_code_page(encoding) else "UTF-8")):
        raise DatasetError(f"It is not {encoding} text. Save it as UTF-8.")
    try:
        root = ElementTree.fromstring(decoded.text.lstrip())
    except ElementTree.ParseError as error:
        raise DatasetError(
            f"It is not readable XML from line {error.position[0]}. "
            "It may be cut short, or hold a name with & or < in it. Export it again."
        ) from error
    for element in root.iter():
        element.tag = element.tag.lower()
    return root


def _prefer_named(images: Sequence[str], written_name: str) -> Sequence[str]:
    """Chooses between `a.jpg` and `a.png`."""
    if len(images) < 2:
        return images
    return [image for image in images if [fold(name_of(image))] == folded_parts(written_name)[-1:]] or images


def _number(element: Element, path: str) -> float:
    return float((element.findtext(path) or "").replace(",", "."))


def _read_annotation(root: Element, photo: PhotoLabels) -> None:
    with suppress(ValueError):
        photo.declared_size = (_number(root, "size/width"), _number(root, "size/height"))
    offset = _offset(root)
    for number, element in enumerate(root.iterfind("object"), start=1):
        name = element.findtext("name") or ""
        try:
            if not name.strip():
                raise ValueError
            corners = _corners(element, offset)
        except ValueError:
            photo.report("bad_box", f"Object {number} lacks a name or four numbers in `bndbox`. Dropped.")
            continue
        difficult = (element.findtext("difficult") or "").strip().lower() in ("1", "true")
        photo.boxes.append(Box(name, corners, difficult))


def _corners(element: Element, offset: Corners) -> Corners:
    if element.find("robndbox") is not None:  # roLabelImg's
        x, y, width, height, angle = (
            _number(element, f"robndbox/{tag}") for tag in ("cx", "cy", "w", "h", "angle")
        )
        return turned(about(x, y, width, height), math.degrees(angle))
    x1, y1, x2, y2 = (
        _number(element, f"bndbox/{tag}") - by for tag, by in zip(CORNER_TAGS, offset, strict=True)
    )
    rotation = element.findtext("attributes/attribute[name='rotation']/value")  # CVAT's
    return turned((x1, y1, x2, y2), float(rotation or 0))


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

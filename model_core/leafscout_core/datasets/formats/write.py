"""Writes photos and labels as VOC, YOLO or COCO, one photo at a time and in constant memory for the boxes."""

import json
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import yaml
from numpy.typing import NDArray

from leafscout_core.archives import CHUNK_BYTES, file_chunks, safe_name
from leafscout_core.datasets.dataset import SPLITS, Dataset, DatasetFormat, Format, Split
from leafscout_core.datasets.formats.voc import CORNER_TAGS, LABELMAP_HEADER
from leafscout_core.datasets.formats.yolo_config import NAME_LISTS
from leafscout_core.errors import DatasetError, InputError
from leafscout_core.imaging.decode import PHOTO_SUFFIXES
from leafscout_core.paths import name_of, suffix_of, without_suffix
from leafscout_core.text import fold

Files = Iterator[tuple[str, Iterable[bytes]]]
_UNSPLIT = "default"  # CVAT's name for photos that are in no split
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\ud800-\udfff]")


@dataclass(frozen=True)
class LabelledPhoto:
    """`content` is the photo's file, read when its turn comes. Size and boxes are of the upright photo."""

    name: str
    width: int
    height: int
    boxes: NDArray[np.float32]
    class_ids: NDArray[np.int64]
    content: Iterable[bytes]
    ignored: NDArray[np.bool_] | None = None
    scores: NDArray[np.float32] | None = None
    split: Split | None = None
    species: str | None = None

    def rows(self) -> Iterator[tuple[int, list[float], bool]]:
        ignored = [False] * len(self.boxes) if self.ignored is None else self.ignored.tolist()
        return zip(self.class_ids.tolist(), self.boxes.tolist(), ignored, strict=True)


def dataset_files(format: Format, classes: Sequence[str], photos: Iterable[LabelledPhoto]) -> Files:
    """The name and content of each file. Read each content before asking for the next file."""
    writer = {"voc": _voc_files, "yolo": _yolo_files, "coco": _coco_files}[format]
    return writer(classes, with_unique_names(photos))


def labelled_photos(
    dataset: Dataset, read: Callable[[Path], Iterable[bytes]] = file_chunks
) -> Iterator[LabelledPhoto]:
    for sample in dataset.samples:
        yield LabelledPhoto(
            sample.path.name,
            sample.width,
            sample.height,
            sample.boxes,
            sample.class_ids,
            read(sample.path),
            ignored=sample.ignored,
            split=sample.split,
            species=sample.species,
        )


def require_label_files(format: DatasetFormat | None) -> None:
    if format == "species":
        raise DatasetError("A folder for each species has no boxes to write as VOC, YOLO or COCO.")


def require_new_folder(folder: Path) -> None:
    if folder.exists() and not (folder.is_dir() and next(folder.iterdir(), None) is None):
        raise InputError(f"{folder} already exists and is not empty. Choose a new folder.")


def write_files(files: Files, folder: Path) -> None:
    """The folder is filled only when all is written, and no other file is ever replaced."""
    require_new_folder(folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=folder.parent) as scratch:
        draft = Path(scratch, "dataset")
        for name, chunks in files:
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            with (draft / name).open("wb") as file:
                file.writelines(chunks)
        if not folder.exists():
            draft.rename(folder)
            return
        for child in draft.iterdir():
            shutil.move(child, folder)


def write_dataset(dataset: Dataset, format: Format, folder: Path) -> None:
    require_label_files(dataset.format)
    write_files(dataset_files(format, dataset.classes, labelled_photos(dataset)), folder)


def with_unique_names(photos: Iterable[LabelledPhoto]) -> Iterator[LabelledPhoto]:
    """Labels are paired by stem, so `a.jpg` and `a.png` cannot both keep theirs."""
    taken = {without_suffix(name) for name in NAME_LISTS}
    repeats: dict[str, int] = defaultdict(lambda: 1)
    for photo in photos:
        name = _CONTROL_CHARACTERS.sub("_", safe_name(photo.name))
        if suffix_of(name) not in PHOTO_SUFFIXES:
            name += ".jpg"
        stem = wanted = without_suffix(name)
        while fold(stem) in taken:
            repeats[fold(wanted)] += 1
            stem = f"{wanted}-{repeats[fold(wanted)]}"
        taken.add(fold(stem))
        yield replace(photo, name=stem + name[len(wanted) :])


def _lines(lines: Iterable[str]) -> list[bytes]:
    return ["".join(f"{line}\n" for line in lines).encode()]


def _voc_files(classes: Sequence[str], photos: Iterable[LabelledPhoto]) -> Files:
    lists = defaultdict(list)
    for photo in photos:
        stem = without_suffix(photo.name)
        lists[photo.split or _UNSPLIT].append(stem)
        yield f"JPEGImages/{photo.name}", photo.content
        yield f"Annotations/{stem}.xml", [_voc_annotation(classes, photo)]
    for split, stems in lists.items():
        yield f"ImageSets/Main/{split}.txt", _lines(stems)
    yield "labelmap.txt", _lines([LABELMAP_HEADER, *(f"{name}:::" for name in classes)])


def _voc_annotation(classes: Sequence[str], photo: LabelledPhoto) -> bytes:
    def add(parent: Element, **children: object) -> Element:
        for tag, value in children.items():
            SubElement(parent, tag).text = _CONTROL_CHARACTERS.sub(" ", str(value))
        return parent

    root = add(Element("annotation"), folder="JPEGImages", filename=name_of(photo.name))
    add(SubElement(root, "size"), width=photo.width, height=photo.height, depth=3)
    for class_id, (x1, y1, x2, y2), ignored in photo.rows():
        element = SubElement(root, "object")
        add(element, name=classes[class_id], pose="Unspecified", truncated=0, difficult=int(ignored))
        # Many VOC readers take only whole numbers. Rounding must not leave a thin box with no area.
        left, top = min(round(x1), photo.width - 1), min(round(y1), photo.height - 1)
        corners = (left, top, max(round(x2), left + 1), max(round(y2), top + 1))
        add(SubElement(element, "bndbox"), **dict(zip(CORNER_TAGS, corners, strict=True)))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode").encode() + b"\n"


def _yolo_files(classes: Sequence[str], photos: Iterable[LabelledPhoto]) -> Files:
    splits = set()
    for photo in photos:
        splits.add(folder := photo.split or "train")
        width, height = photo.width, photo.height
        rows = (
            f"{class_id} {(x1 + x2) / 2 / width:.6f} {(y1 + y2) / 2 / height:.6f} "
            f"{(x2 - x1) / width:.6f} {(y2 - y1) / height:.6f}"
            for class_id, (x1, y1, x2, y2), _ in photo.rows()
        )
        yield f"images/{folder}/{photo.name}", photo.content
        yield f"labels/{folder}/{without_suffix(photo.name)}.txt", _lines(rows)
    # CVAT takes every key but `names` for a subset, and needs each subset in a folder of its own.
    config: dict[str, object] = {split: f"images/{split}" for split in SPLITS if split in splits}
    config["names"] = list(classes)
    yield "data.yaml", [yaml.safe_dump(config, allow_unicode=True, sort_keys=False).encode()]
    yield "classes.txt", _lines(classes)


class _JsonList:
    """The items of a list, held in a temporary file once there are many."""

    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self.count = 0

    def append(self, item: dict[str, object]) -> int:
        """Gives the item the next id."""
        self._spool.write((",\n" * bool(self.count) + json.dumps({"id": self.count + 1, **item})).encode())
        self.count += 1
        return self.count

    def chunks(self) -> Iterator[bytes]:
        self._spool.seek(0)
        return iter(lambda: self._spool.read(CHUNK_BYTES), b"")


def _coco_files(classes: Sequence[str], photos: Iterable[LabelledPhoto]) -> Files:
    with ExitStack() as stack:

        def new_list() -> _JsonList:
            return _JsonList(stack.enter_context(tempfile.SpooledTemporaryFile(CHUNK_BYTES)))

        documents: dict[str, tuple[_JsonList, _JsonList]] = defaultdict(lambda: (new_list(), new_list()))
        for photo in photos:
            images, annotations = documents[photo.split or _UNSPLIT]
            image_id = images.append({"file_name": photo.name, "width": photo.width, "height": photo.height})
            for row, (class_id, (x1, y1, x2, y2), ignored) in enumerate(photo.rows()):
                annotation: dict[str, object] = {
                    "image_id": image_id,
                    "category_id": class_id + 1,
                    "bbox": [round(value, 2) for value in (x1, y1, x2 - x1, y2 - y1)],
                    "area": round((x2 - x1) * (y2 - y1), 2),
                    "segmentation": [],
                    "iscrowd": int(ignored),
                }
                if photo.scores is not None:
                    annotation["score"] = round(float(photo.scores[row]), 4)
                annotations.append(annotation)
            yield f"images/{photo.split or _UNSPLIT}/{photo.name}", photo.content
        for split in list(documents) or [_UNSPLIT]:
            yield f"annotations/instances_{split}.json", _coco_document(classes, *documents[split])


def _coco_document(classes: Sequence[str], images: _JsonList, annotations: _JsonList) -> Iterator[bytes]:
    categories = [{"id": id, "name": name, "supercategory": ""} for id, name in enumerate(classes, start=1)]
    yield f'{{"info": {{}}, "licenses": [],\n"categories": {json.dumps(categories)},\n"images": [\n'.encode()
    yield from images.chunks()
    yield b'],\n"annotations": [\n'
    yield from annotations.chunks()
    yield b"]}\n"

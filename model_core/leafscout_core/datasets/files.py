"""The files of a dataset. A path written in a dataset is only ever looked up here, never opened."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote

from leafscout_core.archives import is_litter
from leafscout_core.datasets.dataset import Split
from leafscout_core.errors import DatasetError
from leafscout_core.imaging.decode import PHOTO_SUFFIXES

MAX_TEXT_BYTES = 16 * 2**20

# VOC's masks are pictures with the photos' own names.
_MASK_FOLDERS = frozenset({"segmentationclass", "segmentationobject"})
_ROLE_WORDS = re.compile(
    r"jpegimages|images?|imgs?|photos?|pictures?|jpe?gs?|pngs?|annotations?|annots?|anns?|labels?|xmls?|txts?"
)
_SPLIT_NAME = re.compile(
    r"(?:(?:obj|instances|annotations?|images?|labels?|coco)[_ -])?"
    r"(?:(?P<train>train|training)|(?P<val>val|valid|validation)|(?P<test>test|testing))"
    r"(?:[_-]?\d{4})?(?:[_ .-]?(?:data|set|images?|imgs?|labels?|annotations?|coco))*"
)


def fold(name: str) -> str:
    """One spelling for names that differ in letter case or Unicode form."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name).casefold()


def split_named(name: str) -> Split | None:
    """The split that a folder or file stem stands for: `valid`, `train2017`, `obj_Test_data`."""
    match = _SPLIT_NAME.fullmatch(name.lower())
    if not match:
        return None
    return "train" if match["train"] else "val" if match["val"] else "test"


def folder_of(file: str) -> str:
    return file.rpartition("/")[0]


def name_of(file: str) -> str:
    return file.rpartition("/")[2]


def without_suffix(file: str) -> str:
    return file[: len(file) - len(suffix_of(file))]


def stem_of(file: str) -> str:
    return without_suffix(name_of(file))


def suffix_of(file: str) -> str:
    _, dot, suffix = name_of(file).rpartition(".")
    return f".{suffix}".lower() if dot else ""


def ancestors(file: str) -> Iterator[str]:
    """The folders that hold a file, nearest first, down to the root, which is ''."""
    while file:
        file = folder_of(file)
        yield file


def path_parts(written: str) -> list[str]:
    """The folded parts of a path from any system, without those that climb."""
    return [part for part in re.split(r"[/\\]", fold(written.strip())) if part not in ("", ".", "..")]


def _place(file: str) -> tuple[str, ...]:
    """What a photo and its label share: their path without the words that say which of the two it is."""
    *folders, stem = fold(without_suffix(file)).split("/")
    kept = (split_named(folder) or _ROLE_WORDS.sub("", folder).strip("_- ") for folder in folders)
    return (*filter(None, kept), stem)


def walk(root: Path) -> Iterator[str]:
    """Every file under a folder but litter, as a relative path."""
    visited = set()
    for folder, folders, names in os.walk(root, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not is_litter(name))
        prefix = Path(folder).relative_to(root).as_posix()
        for name in sorted(names):
            if not is_litter(name):
                yield name if prefix == "." else f"{prefix}/{name}"


def find_images(root: Path) -> list[Path]:
    return [root / file for file in walk(root) if suffix_of(file) in PHOTO_SUFFIXES]


class DatasetFiles:
    """Lists a dataset once, and then answers each question about it in constant time."""

    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise DatasetError(f"{root} is not a folder. Give the folder that holds the photos and labels.")
        self.root = root
        self._by_suffix: dict[str, list[str]] = defaultdict(list)
        self.images: list[str] = []
        for file in walk(root):
            if (suffix := suffix_of(file)) not in PHOTO_SUFFIXES:
                self._by_suffix[suffix].append(file)
            elif _MASK_FOLDERS.isdisjoint(file.lower().split("/")):
                self.images.append(file)

    def with_suffix(self, *suffixes: str) -> list[str]:
        return [file for suffix in suffixes for file in self._by_suffix.get(suffix, ())]

    def read_bytes(self, file: str, limit: int = MAX_TEXT_BYTES) -> bytes:
        path = self.root / file
        try:
            if path.stat().st_size > limit:
                raise DatasetError(f"{file} is larger than {limit // 2**20} MiB, the limit for such a file.")
            return path.read_bytes()
        except OSError as error:
            raise DatasetError(f"{file} cannot be opened: {error.strerror}.") from error

    def read_text(self, file: str) -> str:
        try:
            text = self.read_bytes(file).decode("utf-8-sig")
        except UnicodeDecodeError:
            text = "\0"
        if "\0" in text:
            raise DatasetError(f"{file} is not UTF-8 text. Save it as UTF-8.")
        return text

    def read_lines(self, file: str) -> list[str]:
        """The lines that are not blank."""
        return [text for line in self.read_text(file).splitlines() if (text := line.strip())]

    def images_for_label(self, label: str) -> Sequence[str]:
        """The photos with a label file's stem: in the matching place, or else the only one anywhere."""
        place = _place(label)
        if found := self._by_place.get(place):
            if len(found) == 1:
                return found
            return self._by_tail.get(("", *path_parts(without_suffix(label)))) or found[:8]
        return self._find_by_tail(path_parts(without_suffix(label)), self._by_tail)

    def image_named(self, written: str, source: str, split: Split | None = None) -> str | None:
        """The photo that a path written in the file `source` means, however stale its beginning is."""
        for parts in (path_parts(written), path_parts(unquote(written))):
            if not parts:
                return None
            name = parts[-1]
            if suffix_of(name) in PHOTO_SUFFIXES:
                parts[-1] = without_suffix(name)
            if found := self._find_near(parts, source, split) or self._find_by_tail(parts, self._by_tail):
                return next((file for file in found if fold(name_of(file)) == name), found[0])
        return None

    def _find_near(self, parts: list[str], source: str, split: Split | None) -> Sequence[str]:
        for folder in ancestors(source):
            base = path_parts(folder)
            if found := self._by_tail.get(("", *base, *parts)):
                return found
            for between in ([split], []) if split else ([],):
                if found := self._by_place.get(_place("/".join([*base, *between, *parts]) + ".jpg")):
                    return found
        return ()

    @staticmethod
    def _find_by_tail(parts: list[str], by_tail: dict[tuple[str, ...], list[str]]) -> Sequence[str]:
        """The photos that share the longest ending with a path, if they are all in one folder."""
        for start in range(max(len(parts) - 32, 0), len(parts)):
            if found := by_tail.get(tuple(parts[start:])):
                return found if folder_of(found[0]) == folder_of(found[-1]) else ()
        return ()

    @cached_property
    def _by_place(self) -> dict[tuple[str, ...], list[str]]:
        index = defaultdict(list)
        for image in self.images:
            index[_place(image)].append(image)
        return index

    @cached_property
    def _by_tail(self) -> dict[tuple[str, ...], list[str]]:
        """Photos by every ending of their path, without the suffix. '' stands for the root."""
        index = defaultdict(list)
        for image in self.images:
            parts = ("", *path_parts(without_suffix(image)))
            for start in range(len(parts)):
                index[parts[start:]].append(image)
        return index

"""The files of a dataset. A path written in a dataset is only ever looked up here, never opened."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path

from leafscout_core.charsets import decode_text
from leafscout_core.datasets.dataset import Split
from leafscout_core.errors import DatasetError
from leafscout_core.imaging.decode import PHOTO_SUFFIXES
from leafscout_core.paths import folder_of, path_parts, suffix_of, walk
from leafscout_core.text import fold

MAX_TEXT_BYTES = 16 * 2**20

# VOC's masks are pictures with the photos' own names.
_MASK_FOLDERS = frozenset({"segmentationclass", "segmentationobject"})
_SPLIT_NAME = re.compile(
    r"(?:(?:obj|instances|annotations?|images?|labels?|coco)[_ -])?"
    r"(?:(?P<train>train|training)|(?P<val>val|valid|validation)|(?P<test>test|testing))"
    r"(?:[_-]?\d{4})?(?:[_ .-]?(?:data|set|images?|imgs?|labels?|annotations?|coco))*"
)


def split_named(name: str) -> Split | None:
    """The split that a folder or file stem stands for: `valid`, `train2017`, `obj_Test_data`."""
    match = _SPLIT_NAME.fullmatch(name.lower())
    if not match:
        return None
    return "train" if match["train"] else "val" if match["val"] else "test"


def ancestors(file: str) -> Iterator[str]:
    """The folders that hold a file, nearest first, down to the root, which is ''."""
    while file:
        file = folder_of(file)
        yield file


def shared_depth(folders: Iterable[Sequence[str]]) -> int:
    """How many folders, from the top, wrap all of these."""
    return len(list(takewhile(lambda names: len(set(names)) == 1, zip(*folders, strict=False))))


def folded_parts(written: str) -> list[str]:
    """The parts of a path that a dataset gives, in one spelling and without those that climb."""
    return [part for part in path_parts(fold(written.strip())) if part != ".."]


class DatasetFiles:
    """A dataset's files, listed once, by their paths relative to `root`."""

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
        if not (decoded := decode_text(self.read_bytes(file))):
            raise DatasetError(f"{file} is not UTF-8 text. Save it as UTF-8.")
        return decoded.text

    def read_lines(self, file: str) -> list[str]:
        """The lines that are not blank."""
        return [text for line in self.read_text(file).splitlines() if (text := line.strip())]

"""Which of a user's files are photos. `detect`, surveys and training all ask here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import PHOTO_SUFFIXES, RAW_SUFFIXES, read_photo_info
from leafscout_core.paths import suffix_of, walk, without_suffix
from leafscout_core.text import fold

_OUR_PICTURES = (".annotated.jpg", ".heatmap.jpg")  # what `detect --save` writes
_CANDIDATES = PHOTO_SUFFIXES | RAW_SUFFIXES


@dataclass(frozen=True)
class FoundFiles:
    """Paths relative to the folder that was searched."""

    photos: list[str]
    raw_twins: list[str]
    others: list[str]


def find_photos(folder: Path) -> FoundFiles:
    files = [file for file in walk(folder) if not file.endswith(_OUR_PICTURES)]
    found, twins = FoundFiles([], [], []), raw_twins(files)
    for file in files:
        if file in twins:
            found.raw_twins.append(file)
        else:
            (found.photos if is_photo(file, folder / file) else found.others).append(file)
    return found


def is_photo(name: str, path: Path) -> bool:
    """By its name, so that a damaged photo fails instead of vanishing, or else by its content."""
    try:
        return suffix_of(name) in _CANDIDATES or (path.is_file() and read_photo_info(path).width > 0)
    except InputError:
        return False


def raw_twins(files: Collection[str]) -> set[str]:
    """The RAW files that a camera saved beside a JPEG of the same shot."""
    pictures = {fold(without_suffix(file)) for file in files if suffix_of(file) in PHOTO_SUFFIXES}
    return {
        file for file in files if suffix_of(file) in RAW_SUFFIXES and fold(without_suffix(file)) in pictures
    }


def skipped_notices(twins: Sequence[str], others: Sequence[str]) -> list[str]:
    kinds = {"RAW files beside their JPEG": twins, "Files that are not photos": others}
    return [
        f"{kind} are skipped: {len(files):,}, such as {files[0]!r}." for kind, files in kinds.items() if files
    ]

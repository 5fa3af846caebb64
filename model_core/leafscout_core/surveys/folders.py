"""The command line's folders: the photos that go in, and the results that come out."""

import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from leafscout_core.archives import is_litter
from leafscout_core.atomic import replacing
from leafscout_core.errors import InputError
from leafscout_core.imaging.decode import PHOTO_SUFFIXES, read_photo_info
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.results import EXPORT_FILES, ExportFormat
from leafscout_core.text import clean_text

_RESULT_NAMES = {name for _, name in EXPORT_FILES.values()}


@dataclass(frozen=True, kw_only=True)
class FolderSurvey:
    model: str
    name: str
    files: list[tuple[str, Path]]
    sheet: Path | None
    sheet_encoding: str | None
    action_thresholds: dict[str, float]
    confidence: float | None
    out: Path
    formats: list[ExportFormat]

    def save(self, write: Callable[[ExportFormat, Path], object]) -> None:
        """Each file appears whole or not at all."""
        for format in self.formats:
            with replacing(self.out / EXPORT_FILES[format][1]) as partial:
                write(format, partial)


def results_folder(folder: Path, out: Path | None, sheet: Path | None) -> Path:
    if out is None:
        name = f"{folder.stem if folder.is_file() else folder.resolve().name}-survey"
        candidates = (Path(name if number == 1 else f"{name}-{number}") for number in count(1))
        return next(candidate for candidate in candidates if not candidate.exists())
    if sheet and sheet.resolve() in ((out / name).resolve() for name in _RESULT_NAMES):
        raise InputError(f"The results would replace the sheet {sheet}. Choose another --out.")
    return out


def find_files(folder: Path, sheet: Path | None) -> list[tuple[str, Path]]:
    """Photos and zips, each with its name relative to the folder, in natural order."""
    if folder.is_file():
        return [(clean_text(folder.name), folder)]
    files, others = [], []
    for path in _walk(folder):
        if path.suffix.lower() in {*PHOTO_SUFFIXES, ".zip"} or _is_photo(path):
            files.append((clean_text(path.relative_to(folder).as_posix()), path))
        elif not (sheet and sheet.resolve() == path.resolve()):
            others.append(path)
    if not files:
        raise InputError(f"{folder} holds no photos. Give a folder or zip of JPEG, HEIC or other photos.")
    if others:
        print(
            f"Files that are not photos are skipped: {len(others):,}, such as {others[0].name!r}.",
            file=sys.stderr,
        )
    return sorted(files, key=lambda file: natural_key(file[0]))


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error  # a plot that is silently left out would look free of pests

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(parent)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not is_litter(name))
        # An earlier run's zips hold these same photos again.
        results = _RESULT_NAMES if EXPORT_FILES["geojson"][1] in names else ()
        yield from (Path(parent, name) for name in names if not is_litter(name) and name not in results)


def _is_photo(path: Path) -> bool:
    try:
        return path.is_file() and read_photo_info(path).width > 0
    except InputError:
        return False

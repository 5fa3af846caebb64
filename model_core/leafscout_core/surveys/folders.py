"""The command line's folders: the photos that go in, and the results that come out."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from leafscout_core.atomic import replacing
from leafscout_core.errors import InputError
from leafscout_core.imaging.finding import find_photos, skipped_notices
from leafscout_core.paths import folder_of, name_of, suffix_of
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
    zip_encoding: str | None = None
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
    found = find_photos(folder)
    # An earlier run's zips hold these same photos again.
    earlier = {folder_of(file) for file in found.others if name_of(file) == EXPORT_FILES["geojson"][1]}
    others = [
        file
        for file in found.others
        if not (folder_of(file) in earlier and name_of(file) in _RESULT_NAMES)
        and not (sheet and sheet.resolve() == (folder / file).resolve())
    ]
    zips = [file for file in others if suffix_of(file) == ".zip"]
    if not found.photos and not zips:
        raise InputError(f"{folder} holds no photos. Give a folder or zip of JPEG, HEIC or other photos.")
    for notice in skipped_notices(found.raw_twins, [file for file in others if suffix_of(file) != ".zip"]):
        print(notice, file=sys.stderr)
    files = [(clean_text(file), folder / file) for file in (*found.photos, *zips)]
    return sorted(files, key=lambda file: natural_key(file[0]))

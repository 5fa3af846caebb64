"""Turns the files that a user gives, photos and zips alike, into a survey's photos."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from leafscout_core.archives import Archive, ArchiveLimits, safe_name, size_in_words
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.imaging.finding import is_photo, raw_twins, skipped_notices
from leafscout_core.paths import folder_of, is_litter, suffix_of
from leafscout_core.surveys.names import MAX_NAME_LENGTH
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.sheets import Sheet, match_rows
from leafscout_core.text import clean_text

MAX_PHOTOS = 100_000
_DOCUMENTS = (".xlsx", ".docx", ".pptx", ".ods", ".odt", ".kmz")  # zips inside, but not of photos


@dataclass(frozen=True)
class _File:
    name: str
    size: int
    path: Path
    error: str | None = None
    is_wanted: bool = True


def list_photos(
    files: Iterable[tuple[str, Path]],
    scratch: Path,
    limits: ArchiveLimits,
    max_photo_bytes: int,
    *,
    unwrap: bool = False,
    zip_encoding: str | None = None,
    room_for: Callable[[int], AbstractContextManager[object]] = nullcontext,
    on_notice: Callable[[str], None] = lambda notice: None,
) -> list[PhotoRecord]:
    """A record for each photo, numbered from 1. `on_notice` is told which files were skipped.

    Zips are unpacked into `scratch`, each inside `room_for` its size in bytes.
    """
    found: list[_File] = []
    unpacked_bytes = 0
    for index, (given_name, path) in enumerate(files):
        name = safe_name(clean_text(given_name))
        if is_litter(name, typed=True):
            continue
        if not _is_zip(name, path):
            found.append(_File(name, path.stat().st_size, path))
            continue
        with Archive(path, limits, name=name, encoding=zip_encoding) as archive:
            check_photo_count(len(found) + len(archive.entries))
            unpacked_bytes += archive.unpacked_bytes
            if unpacked_bytes > limits.max_unpacked_bytes:
                raise LimitExceeded(
                    f"With {name}, the zips unpack to more than {size_in_words(limits.max_unpacked_bytes)}. "
                    "Send them in several parts."
                )
            with room_for(sum(entry.size for entry in archive.entries if entry.size <= max_photo_bytes)):
                found += _unpack(archive, scratch / str(index), max_photo_bytes, unwrap)
    twins = raw_twins([file.name for file in found])
    for notice in skipped_notices(sorted(twins), [file.name for file in found if not file.is_wanted]):
        on_notice(notice)
    return _records((file for file in found if file.is_wanted and file.name not in twins), max_photo_bytes)


def _records(files: Iterable[_File], max_photo_bytes: int) -> list[PhotoRecord]:
    photos: list[PhotoRecord] = []
    for number, file in enumerate(files, 1):
        check_photo_count(number)
        if len(file.name) > MAX_NAME_LENGTH:
            raise InputError(
                f"The path {file.name[:80]!r} has over {MAX_NAME_LENGTH} characters. Shorten it."
            )
        error = file.error
        if file.size > max_photo_bytes:
            error = f"{file.name} is larger than the limit of {size_in_words(max_photo_bytes)}. Reduce it."
        source = "" if error else str(file.path)
        photos.append(PhotoRecord(number, file.name, folder_of(file.name), source, file.size, error=error))
    return photos


def check_photo_count(count: int) -> None:
    if count > MAX_PHOTOS:
        raise LimitExceeded(f"A survey holds at most {MAX_PHOTOS:,} photos. Split it into several.")


def apply_sheet(
    sheet: Sheet, photos: Sequence[PhotoRecord], *, photos_are_missing: bool = False
) -> list[PhotoRecord]:
    """Give photos what the sheet says of them, and return those that it names."""
    rows = match_rows(
        sheet.rows,
        {index: photo.file for index, photo in enumerate(photos)},
        sheet.notices,
        photos_are_missing=photos_are_missing,
    )
    for index, row in rows.items():
        photo = photos[index]
        photo.plot = row.plot or photo.plot
        photo.latitude, photo.longitude = row.location or (None, None)
        photo.taken_at = row.taken_at.isoformat() if row.taken_at else None
        photo.extra = row.extra
    return [photos[index] for index in rows]


def _unpack(archive: Archive, folder: Path, max_photo_bytes: int, unwrap: bool) -> Iterator[_File]:
    """As in a folder, a zip's sheets, notes and videos are not photos. A zip inside it fails as one."""
    folder.mkdir()
    wrapper = _wrapper([entry.name for entry in archive.entries]) if unwrap else ""
    for position, entry in enumerate(archive.entries):
        name = clean_text(f"{folder_of(archive.name)}/{entry.name.removeprefix(wrapper)}".lstrip("/"))
        target, error = folder / str(position), None
        try:
            if entry.size <= max_photo_bytes:
                with target.open("wb") as file:
                    file.writelines(archive.chunks(entry))
        except InputError as damage:
            error = str(damage)
        yield _File(name, entry.size, target, error, suffix_of(name) == ".zip" or is_photo(name, target))


def _wrapper(names: Sequence[str]) -> str:
    """The folder that holds everything, unless it has no folders inside and so is itself the plot."""
    tops = {"".join(name.partition("/")[:2]) for name in names}
    return tops.pop() if len(tops) == 1 and any(name.count("/") > 1 for name in names) else ""


def _is_zip(name: str, path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06") and not name.lower().endswith(_DOCUMENTS)

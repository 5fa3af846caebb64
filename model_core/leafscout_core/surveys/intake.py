"""Turns the files that a user gives, photos and zips alike, into a survey's photos."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from leafscout_core.archives import Archive, ArchiveLimits, is_litter, safe_name
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.surveys.names import MAX_NAME_LENGTH, folder_of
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


def list_photos(
    files: Iterable[tuple[str, Path]],
    scratch: Path,
    limits: ArchiveLimits,
    max_photo_bytes: int,
    *,
    unwrap: bool = False,
) -> list[PhotoRecord]:
    """A record for each named file, numbered from 1. Zips are unpacked into `scratch`."""
    photos: list[PhotoRecord] = []
    for number, file in enumerate(_unpack(files, scratch, limits, max_photo_bytes, unwrap), 1):
        check_photo_count(number)
        if len(file.name) > MAX_NAME_LENGTH:
            raise InputError(
                f"The path {file.name[:80]!r} has over {MAX_NAME_LENGTH} characters. Shorten it."
            )
        error = file.error
        if file.size > max_photo_bytes:
            error = f"{file.name} is larger than the limit of {max_photo_bytes:,} bytes. Reduce it."
        source = "" if error else str(file.path)
        photos.append(PhotoRecord(number, file.name, folder_of(file.name), source, file.size, error=error))
    return photos


def check_photo_count(count: int) -> None:
    if count > MAX_PHOTOS:
        raise LimitExceeded(f"A survey holds at most {MAX_PHOTOS:,} photos. Split it into several.")


def apply_sheet(sheet: Sheet, photos: Sequence[PhotoRecord]) -> list[PhotoRecord]:
    """Give photos what the sheet says of them, and return those that it names."""
    rows = match_rows(sheet.rows, {index: photo.file for index, photo in enumerate(photos)})
    for index, row in rows.items():
        photo = photos[index]
        photo.plot = row.plot or photo.plot
        photo.latitude, photo.longitude = row.location or (None, None)
        photo.taken_at = row.taken_at.isoformat() if row.taken_at else None
        photo.extra = row.extra
    return [photos[index] for index in rows]


def _unpack(
    files: Iterable[tuple[str, Path]],
    scratch: Path,
    limits: ArchiveLimits,
    max_photo_bytes: int,
    unwrap: bool,
) -> Iterator[_File]:
    unpacked_bytes = 0
    for index, (given_name, path) in enumerate(files):
        name = safe_name(clean_text(given_name))
        if is_litter(name):
            continue
        if not _is_zip(name, path):
            yield _File(name, path.stat().st_size, path)
            continue
        with Archive(path, limits, name=name) as archive:
            check_photo_count(len(archive.entries))
            unpacked_bytes += sum(entry.size for entry in archive.entries)
            if unpacked_bytes > limits.max_unpacked_bytes:
                raise LimitExceeded(
                    f"With {name}, the zips unpack to more than {limits.max_unpacked_bytes:,} bytes. "
                    "Send them in several parts."
                )
            wrapper = _wrapper([entry.name for entry in archive.entries]) if unwrap else ""
            for position, entry in enumerate(archive.entries):
                inner_name = clean_text(f"{folder_of(name)}/{entry.name.removeprefix(wrapper)}".lstrip("/"))
                target, error = scratch / f"{index}-{position}", None
                try:
                    if entry.size <= max_photo_bytes:
                        with target.open("wb") as file:
                            file.writelines(archive.chunks(entry))
                except InputError as damage:
                    error = str(damage)
                yield _File(inner_name, entry.size, target, error)


def _wrapper(names: Sequence[str]) -> str:
    """The folder that holds everything, unless it has no folders inside and so is itself the plot."""
    tops = {"".join(name.partition("/")[:2]) for name in names}
    return tops.pop() if len(tops) == 1 and any(name.count("/") > 1 for name in names) else ""


def _is_zip(name: str, path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06") and not name.lower().endswith(_DOCUMENTS)

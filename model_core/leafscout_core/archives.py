"""Reads zips that users send, and writes zips as a stream."""

import io
import re
import stat
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any, Self

from leafscout_core.errors import InputError, LimitExceeded

CHUNK_BYTES = 2**20
_LITTER = frozenset({"__macosx", "thumbs.db", "desktop.ini", "@eadir", "$recycle.bin"})
_MAX_NAME_BYTES, _MAX_PATH_BYTES, _MAX_DEPTH = 255, 1024, 32
_DIRECTORY_BYTES_PER_ENTRY = 512
_ZIP64_END_BYTES = 76
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
# zipfile inflates bzip2 and LZMA without a bound, so a few bytes could fill the memory.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_TEXT_SUFFIXES = frozenset({".csv", ".geojson", ".json", ".txt", ".xml", ".yaml"})


@dataclass(frozen=True)
class ArchiveLimits:
    max_entries: int = 200_000
    max_unpacked_bytes: int = 50 * 2**30


DEFAULT_LIMITS = ArchiveLimits()


@dataclass(frozen=True)
class Entry:
    """A file in an archive. Its name is relative, and cannot leave the folder it is joined to."""

    name: str
    size: int
    info: zipfile.ZipInfo


def is_litter(name: str) -> bool:
    """Whether a path is hidden, or something that a file manager left behind."""
    return any(
        (part.startswith(".") and part not in (".", "..")) or part.lower() in _LITTER
        for part in name.split("/")
    )


def safe_name(name: str) -> str:
    """A relative path with forward slashes, in composed Unicode form."""
    path = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if ".." in parts or re.match(r"/|[A-Za-z]:/", path):
        raise InputError(f"The name {name!r} points outside its folder. Use relative names without '..'.")
    if not parts or "\0" in path:
        raise InputError(f"{name!r} is not a usable file name. Rename the file.")
    sizes = [len(part.encode(errors="replace")) for part in parts]
    if max(sizes) > _MAX_NAME_BYTES or sum(sizes) > _MAX_PATH_BYTES or len(parts) > _MAX_DEPTH:
        raise InputError(f"The path {name[:100]!r} is too long or too deep. Shorten it.")
    return "/".join(parts)


class Archive:
    """A zip whose names and sizes were checked when it was opened."""

    def __init__(
        self, source: Path | IO[bytes], limits: ArchiveLimits = DEFAULT_LIMITS, *, name: str = "The archive"
    ) -> None:
        self.name = name
        self._limits = limits
        try:
            with source.open("rb") if isinstance(source, Path) else nullcontext(source) as file:
                self._check_directory(file)
            self._zip = zipfile.ZipFile(source)
        except _DAMAGE as error:
            raise InputError(f"{name} is not a zip, or is cut short. Zip the folder again.") from error
        try:
            self.entries = self._list()
        except InputError:
            self._zip.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._zip.close()

    def chunks(self, entry: Entry) -> Iterator[bytes]:
        """The entry's content. zipfile stops at the declared size, so a false one cannot pass the limit."""
        try:
            with self._zip.open(entry.info) as stream:
                while chunk := stream.read(CHUNK_BYTES):
                    yield chunk
        except _DAMAGE as error:
            raise InputError(f"{entry.name} in {self.name} is damaged. Zip the folder again.") from error

    def read(self, entry: Entry) -> bytes:
        return b"".join(self.chunks(entry))

    def extract(self, folder: Path, on_file: Callable[[], None] = lambda: None) -> None:
        """Unpacks into a folder that holds none of the entries yet."""
        folder.mkdir(parents=True, exist_ok=True)
        made = {folder}
        for entry in self.entries:
            target = folder / entry.name
            try:
                if target.parent not in made:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    made.add(target.parent)
                with target.open("xb") as file:
                    file.writelines(self.chunks(entry))
            except (FileExistsError, NotADirectoryError, IsADirectoryError) as error:
                raise InputError(
                    f"{self.name} holds two files or folders called {entry.name}. Rename one."
                ) from error
            on_file()

    def _too_many(self) -> LimitExceeded:
        return LimitExceeded(
            f"{self.name} holds more than {self._limits.max_entries:,} files and folders. Send it in parts."
        )

    def _check_directory(self, file: IO[bytes]) -> None:
        """zipfile parses the whole directory before anything can be counted, so look at it first."""
        if not (end := zipfile._EndRecData(file)):  # type: ignore[attr-defined]
            return
        _, _, _, _, claimed, size, *_, location = end
        most = self._limits.max_entries
        if claimed > most or size > max(most * _DIRECTORY_BYTES_PER_ENTRY, CHUNK_BYTES):
            raise self._too_many()
        # The claim may be false. The few headers that this count is out by are settled after parsing.
        file.seek(max(location - size - _ZIP64_END_BYTES, 0))
        if sum(chunk.count(b"PK\1\2") for chunk in iter(lambda: file.read(CHUNK_BYTES), b"")) > most + 2:
            raise self._too_many()

    def _list(self) -> list[Entry]:
        if len(self._zip.infolist()) > self._limits.max_entries:
            raise self._too_many()
        entries = []
        for info in self._zip.infolist():
            written = _entry_name(info).replace("\\", "/")
            if written.endswith("/") or is_litter(written):
                continue
            try:
                name = safe_name(written)
            except InputError as error:
                raise InputError(f"{self.name}: {error}") from error
            if stat.S_ISLNK(info.external_attr >> 16):
                raise InputError(f"{name} in {self.name} is a link. Zip the file that it points to.")
            if info.flag_bits & _ENCRYPTED_FLAG:
                raise InputError(f"{self.name} is protected by a password. Zip it without one.")
            if info.compress_type not in _BOUNDED_METHODS:
                raise InputError(f"{name} in {self.name} has an unusual compression. Zip it with Deflate.")
            entries.append(Entry(name, info.file_size, info))
        if (size := sum(entry.size for entry in entries)) > self._limits.max_unpacked_bytes:
            raise LimitExceeded(
                f"{self.name} unpacks to {size:,} bytes; the limit is {self._limits.max_unpacked_bytes:,}. "
                "Send it in several parts."
            )
        return entries


def _entry_name(info: zipfile.ZipInfo) -> str:
    """macOS and Info-ZIP write UTF-8 names without saying so, and zipfile then reads them as cp437."""
    if not info.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            return info.filename.encode("cp437").decode()
    return info.filename


def file_chunks(path: Path) -> Iterator[bytes]:
    """A file's content, opened only when it is first asked for."""
    with path.open("rb") as file:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk


class _Pipe(io.RawIOBase):
    """Collects what zipfile writes. It cannot seek, so zipfile never goes back."""

    def __init__(self) -> None:
        self.held = bytearray()

    def write(self, data: Any) -> int:
        self.held += data
        return len(data)

    def drain(self) -> bytes:
        data, self.held = bytes(self.held), bytearray()
        return data


def stream_zip(files: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    """A zip of named contents, made as it is read. Only text is compressed: photos already are."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w") as archive:
        for name, chunks in files:
            info = zipfile.ZipInfo(name, time.localtime()[:6])
            info.external_attr = (stat.S_IFREG | 0o644) << 16
            if PurePosixPath(name).suffix in _TEXT_SUFFIXES:
                info.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(info, "w") as entry:
                for chunk in chunks:
                    entry.write(chunk)
                    if len(pipe.held) >= CHUNK_BYTES:
                        yield pipe.drain()
            if len(pipe.held) >= CHUNK_BYTES:
                yield pipe.drain()
    yield pipe.drain()

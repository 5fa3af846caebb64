"""Reads zips that users send, and writes zips as a stream."""

import io
import re
import stat
import struct
import time
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Any, Self, cast

from leafscout_core.charsets import is_code_page
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.paths import is_litter

CHUNK_BYTES = 2**20
_MAX_NAME_BYTES, _MAX_PATH_BYTES, _MAX_DEPTH = 255, 1024, 32
_DIRECTORY_BYTES_PER_ENTRY = 512
_UNICODE_PATH_FIELD = 0x7075
# The standard's code page is cp437. In it, other alphabets come out as symbols or runs of accents.
_NOT_LATIN = re.compile("[^ -~ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß]|[^ -~]{3}")
_UTF8_FLAG, _ENCRYPTED_FLAG = 0x800, 0x1
# zipfile inflates bzip2 and LZMA without a bound, so a few bytes could fill the memory.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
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


class _DirectoryGuard:
    """A file that refuses to give out too large a directory, which zipfile would parse uncounted."""

    def __init__(self, file: IO[bytes], most_entries: int, refusal: LimitExceeded) -> None:
        self._file, self._most_entries, self._refusal = file, most_entries, refusal
        self.is_on = True

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)

    def read(self, size: int = -1) -> bytes:
        if self.is_on and size > max(self._most_entries * _DIRECTORY_BYTES_PER_ENTRY, CHUNK_BYTES):
            raise self._refusal
        data = self._file.read(size)
        if self.is_on and data.count(b"PK\1\2") > self._most_entries:
            raise self._refusal
        return data


class Archive:
    """A zip whose names and sizes were checked when it was opened.

    `encoding` is that of the names, in a zip that does not have them in Unicode.
    """

    def __init__(
        self,
        source: Path | IO[bytes],
        limits: ArchiveLimits = DEFAULT_LIMITS,
        *,
        name: str = "The archive",
        encoding: str | None = None,
    ) -> None:
        if encoding and not is_code_page(encoding):
            raise InputError(f"`zip_encoding`: {encoding!r} is no encoding. Give one such as gbk or cp866.")
        self.name = name
        self._limits, self._encoding = limits, encoding
        too_many = f"{name} holds more than {limits.max_entries:,} files and folders. Send it in parts."
        with ExitStack() as stack:
            try:
                file = stack.enter_context(source.open("rb")) if isinstance(source, Path) else source
                guard = _DirectoryGuard(file, limits.max_entries, LimitExceeded(too_many))
                self._zip = stack.enter_context(zipfile.ZipFile(cast(IO[bytes], guard)))
            except _DAMAGE as error:
                raise InputError(f"{name} is not a zip, or is cut short. Zip the folder again.") from error
            guard.is_on = False
            self.entries = self._list()
            self.unpacked_bytes = sum(entry.size for entry in self.entries)
            if self.unpacked_bytes > limits.max_unpacked_bytes:
                raise LimitExceeded(
                    f"{name} unpacks to {size_in_words(self.unpacked_bytes)}; the limit is "
                    f"{size_in_words(limits.max_unpacked_bytes)}. Send it in several parts."
                )
            self._open_files = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._open_files.close()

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

    def _list(self) -> list[Entry]:
        entries = []
        is_utf8 = all(map(_is_utf8, map(_raw_name, self._zip.infolist())))
        for info in self._zip.infolist():
            written = self._entry_name(info, "utf-8" if is_utf8 else self._encoding).replace("\\", "/")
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
            if info.compress_type not in BOUNDED_METHODS:
                raise InputError(f"{name} in {self.name} has an unusual compression. Zip it with Deflate.")
            entries.append(Entry(name, info.file_size, info))
        return entries

    def _entry_name(self, info: zipfile.ZipInfo, encoding: str | None) -> str:
        if (raw := _raw_name(info)).isascii():
            return info.filename
        with suppress(UnicodeError):
            if encoding:
                return raw.decode(encoding)
            if name := _unicode_path(info.extra):
                return name.decode()
        if encoding or _NOT_LATIN.search(info.filename):
            raise InputError(
                f"The names in {self.name} are not in {encoding or 'Unicode'}, so one reads "
                f"{info.filename[:80]!r}. Set `zip_encoding` to that of the computer that made the zip, such "
                "as gbk (Chinese), cp932 (Japanese), cp866 (Russian), cp852 (Central European) or cp850."
            )
        return info.filename


def _raw_name(info: zipfile.ZipInfo) -> bytes:
    """The name's bytes, unless zipfile knew their encoding."""
    is_known = info.flag_bits & _UTF8_FLAG or info.filename != info.orig_filename
    return b"" if is_known else info.filename.encode("cp437")


def _is_utf8(name: bytes) -> bool:
    """macOS and Info-ZIP write UTF-8 without saying so."""
    return name.decode(errors="ignore").encode() == name


def _unicode_path(fields: bytes) -> bytes:
    """WinRAR and 7-Zip add the name in UTF-8, which zipfile reads only from Python 3.12."""
    position = 0
    while position + 4 <= len(fields):
        kind, size = struct.unpack_from("<HH", fields, position)
        if kind == _UNICODE_PATH_FIELD:
            return fields[position + 9 : position + 4 + size]  # after a version and a checksum
        position += 4 + size
    return b""


def size_in_words(size: int) -> str:
    for unit, power in (("GiB", 30), ("MiB", 20)):
        if size >= 2**power:
            return f"{round(size / 2**power, 1):,g} {unit}"
    return f"{size:,} bytes"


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

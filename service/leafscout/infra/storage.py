"""Files by key. A file appears whole or not at all, and outlasts a power cut."""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from leafscout.infra.disk import FULL_DISK, keep_private, private_folder, require_room
from leafscout.infra.errors import DiskFull, StoredFileMissing, Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.settings import MIB
from leafscout_core.atomic import replacing

PARALLEL_FILES = 8


class Storage(ABC):
    """A missing file raises `StoredFileMissing`, and a storage that is down raises `Unavailable`."""

    def __init__(self, scratch: Scratch) -> None:
        self._scratch = scratch

    def put(self, key: str, content: bytes) -> None:
        with self._scratch.folder() as folder:
            (folder / "content").write_bytes(content)
            self.put_file(key, folder / "content", move=True)

    def put_file(self, key: str, path: Path, *, move: bool = False) -> None:
        self.put_files([(key, path)], move=move)

    @abstractmethod
    def put_files(self, files: Iterable[tuple[str, Path]], *, move: bool = False) -> None:
        """With `move`, the caller has no further use for the paths, which can save a copy."""

    @abstractmethod
    def copy_files(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Copy each first key to the second. Deleting either leaves the other."""

    @abstractmethod
    def read(self, key: str) -> bytes: ...

    @abstractmethod
    def stream(self, key: str) -> Iterator[bytes]:
        """The file in chunks. A missing file raises now, before a response has begun."""

    def download(self, key: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._scratch.room_for(self.size(key)), replacing(path) as partial, partial.open("wb") as file:
            file.writelines(self.stream(key))

    @abstractmethod
    def local_file(self, key: str) -> AbstractContextManager[Path]:
        """A path to read the file from, valid inside the block."""

    @abstractmethod
    def size(self, key: str) -> int: ...

    @abstractmethod
    def keys(self, prefix: str) -> list[str]: ...

    @abstractmethod
    def delete(self, key: str) -> None: ...

    @abstractmethod
    def delete_folder(self, prefix: str) -> None: ...


class FolderStorage(Storage):
    def __init__(self, root: Path, scratch: Scratch) -> None:
        super().__init__(scratch)
        self._root = root
        # The root may be the operator's own folder, so only what Leafscout made inside it is closed.
        for name in ("jobs", "models"):
            keep_private(root / name)

    def put_files(self, files: Iterable[tuple[str, Path]], *, move: bool = False) -> None:
        self._flush([self._place(key, path, os.replace if move else None) for key, path in files])

    def copy_files(self, pairs: Iterable[tuple[str, str]]) -> None:
        # A stored file is replaced, never changed, so two keys can share one.
        self._flush([self._place(target, self._existing(source), os.link) for source, target in pairs])

    def _place(self, key: str, source: Path, shortcut: Callable[[Path, Path], None] | None) -> str:
        target = self._path(key)
        with _explained_failures():
            if not target.parent.exists():
                private_folder(self._root / key.partition("/")[0] if "/" in key else self._root)
                target.parent.mkdir(parents=True, exist_ok=True)
            if shortcut:
                with suppress(OSError):  # as across disks, or on one without links
                    shortcut(source, target)
                    return key
            require_room(target.parent, source.stat().st_size + self._scratch.min_free_bytes)
            with replacing(target) as partial:
                shutil.copyfile(source, partial)
        return key

    def _flush(self, keys: list[str]) -> None:
        """Files and their folders must reach the disk before the database row that names them does."""
        paths = {self._root / part for key in keys for part in (Path(key), *Path(key).parents)}
        # Flushes that wait together share one commit of the file system's journal.
        with _explained_failures(), ThreadPoolExecutor(PARALLEL_FILES) as pool:
            list(pool.map(_flush_path, paths))

    def read(self, key: str) -> bytes:
        with _explained_failures(key):
            return self._path(key).read_bytes()

    def stream(self, key: str) -> Iterator[bytes]:
        path = self._existing(key)

        def chunks() -> Iterator[bytes]:
            with _explained_failures(key), path.open("rb") as file:
                while chunk := file.read(MIB):
                    yield chunk

        return chunks()

    @contextmanager
    def local_file(self, key: str) -> Iterator[Path]:
        yield self._existing(key)

    def size(self, key: str) -> int:
        with _explained_failures(key):
            return self._path(key).stat().st_size

    def keys(self, prefix: str) -> list[str]:
        with _explained_failures():
            # A name that starts with a dot is a file that is still being written.
            files = filter(Path.is_file, self._path(prefix.removesuffix("/")).rglob("[!.]*"))
            return sorted(file.relative_to(self._root).as_posix() for file in files)

    def delete(self, key: str) -> None:
        with _explained_failures():
            self._path(key).unlink(missing_ok=True)

    def delete_folder(self, prefix: str) -> None:
        shutil.rmtree(self._path(prefix.removesuffix("/")), ignore_errors=True)

    def _existing(self, key: str) -> Path:
        self.size(key)
        return self._path(key)

    def _path(self, key: str) -> Path:
        if {"", ".", ".."} & set(key.split("/")):
            raise ValueError(f"{key!r} is not a storage key")
        return self._root / key


def _flush_path(path: Path) -> None:
    with suppress(FileNotFoundError):  # its job was deleted meanwhile
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explained_failures(key_read: str | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if key_read and isinstance(error, FileNotFoundError):
            raise StoredFileMissing(key_read) from error
        if error.errno in FULL_DISK:
            raise DiskFull from error
        raise Unavailable(f"Leafscout cannot use its storage folder: {error.strerror}.", 5) from error

"""Files by key, in a folder or an S3 bucket. A file appears whole or not at all, and outlasts a power cut."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from leafscout.infra.errors import ConfigurationError, DiskFull, Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.settings import MIB, Settings
from leafscout_core.atomic import replacing

if TYPE_CHECKING:
    from obstore.store import LocalStore, S3Store

PARALLEL_UPLOADS = 8


class Storage:
    def __init__(self, settings: Settings, scratch: Scratch) -> None:
        self._settings = settings
        self._scratch = scratch
        url = settings.storage_url or str(settings.data_dir / "storage")
        self._folder = None
        if not url.startswith("s3://"):
            if "://" in url.removeprefix("file://"):
                raise ConfigurationError("LEAFSCOUT_STORAGE_URL must be s3://bucket/prefix or a folder.")
            self._folder = Path(url.removeprefix("file://")).resolve()

    @cached_property
    def _store(self) -> "LocalStore | S3Store":
        from obstore.store import LocalStore, S3Store

        if self._folder:
            return LocalStore(self._folder, mkdir=True)
        settings = self._settings
        secret = settings.s3_secret_access_key
        options: dict[str, Any] = {
            "endpoint": settings.s3_endpoint,
            "region": settings.s3_region,
            "access_key_id": settings.s3_access_key_id,
            "secret_access_key": secret and secret.get_secret_value(),
        }
        return S3Store.from_url(
            str(settings.storage_url),
            client_options={
                "allow_http": (settings.s3_endpoint or "").startswith("http://"),
                # The default bounds a whole download to 30 s, which a large dataset exceeds.
                "timeout": timedelta(hours=2),
                "read_timeout": timedelta(seconds=20),
            },
            retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=10)},
            **{name: value for name, value in options.items() if value},
        )

    def put(self, key: str, content: bytes) -> None:
        with _explained_failures():
            self._store.put(key, content)
        self._flush([key])

    def put_file(self, key: str, path: Path, *, move: bool = False) -> None:
        """Store a file. With `move`, the caller has no further use for `path`, which saves a copy."""
        self._flush([self._put_file(key, path, move=move)])

    def put_files(self, files: Iterable[tuple[str, Path]], *, move: bool = False) -> None:
        if self._folder:
            self._flush([self._put_file(key, path, move=move) for key, path in files])
            return
        with ThreadPoolExecutor(PARALLEL_UPLOADS) as pool:
            # `map` cancels the uploads that have not begun once one fails.
            list(pool.map(lambda file: self.put_file(*file), files))

    def _put_file(self, key: str, path: Path, *, move: bool) -> str:
        with _explained_failures():
            if not (move and self._renamed(path, key)):
                self._store.put(key, path, max_concurrency=4)
        return key

    def _flush(self, keys: list[str]) -> None:
        """Files and their folders must reach the disk before the database row that names them does."""
        if self._folder:
            paths = {self._folder / part for key in keys for part in (Path(key), *Path(key).parents)}
            # Flushes that wait together share one commit of the file system's journal.
            with _explained_failures(), ThreadPoolExecutor(PARALLEL_UPLOADS) as pool:
                list(pool.map(_flush_path, paths))

    def _renamed(self, path: Path, key: str) -> bool:
        if self._folder is None:
            return False
        target = self._path(key)
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.replace(target)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            return False
        return True

    def _path(self, key: str) -> Path:
        assert self._folder is not None
        if {"", ".", ".."} & set(key.split("/")):
            raise ValueError(f"{key!r} is not a storage key")
        return self._folder / key

    def read(self, key: str) -> bytes:
        with _explained_failures():
            if self._folder:
                return self._path(key).read_bytes()
            return self._store.get(key).bytes().to_bytes()

    def stream(self, key: str) -> Iterator[bytes]:
        """The file in chunks. A missing file raises now, before a response has begun."""
        with _explained_failures():
            chunks = self._store.get(key).stream(min_chunk_size=MIB)

        def read() -> Iterator[bytes]:
            with _explained_failures():
                yield from map(bytes, chunks)

        return read()

    def download(self, key: str, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as partial, _explained_failures(), partial.open("wb") as file:
            file.writelines(self.stream(key))

    @contextmanager
    def local_file(self, key: str) -> Iterator[Path]:
        """A path to read the file from, valid inside the block."""
        if self._folder:
            self.size(key)
            yield self._path(key)
            return
        with self._scratch.folder() as folder:
            path = folder / key.rpartition("/")[2]
            self.download(key, path)
            yield path

    def size(self, key: str) -> int:
        with _explained_failures():
            return self._store.head(key)["size"]

    def keys(self, prefix: str) -> list[str]:
        with _explained_failures():
            return sorted(file["path"] for page in self._store.list(prefix) for file in page)

    def delete(self, key: str) -> None:
        with suppress(FileNotFoundError), _explained_failures():
            self._store.delete(key)

    def delete_folder(self, prefix: str) -> None:
        prefix = prefix.removesuffix("/")
        if self._folder:
            shutil.rmtree(self._path(prefix), ignore_errors=True)
            return
        with _explained_failures():
            for page in self._store.list(prefix, chunk_size=1000):
                self._store.delete([file["path"] for file in page])


def _flush_path(path: Path) -> None:
    with suppress(FileNotFoundError):  # its job was deleted meanwhile
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _explained_failures() -> Iterator[None]:
    from obstore.exceptions import BaseError, NotFoundError, PermissionDeniedError, UnauthenticatedError

    try:
        yield
    except FileNotFoundError:
        raise
    except NotFoundError as error:
        raise FileNotFoundError(str(error)) from error
    except (PermissionDeniedError, UnauthenticatedError, PermissionError) as error:
        raise Unavailable(
            "The file storage refuses Leafscout. Check its credentials and rights.", 30
        ) from error
    except (BaseError, OSError) as error:
        # obstore passes the operating system's error on only as text.
        if any(os.strerror(code) in str(error) for code in (errno.ENOSPC, errno.EDQUOT)):
            raise DiskFull from error
        raise Unavailable("The file storage is not answering. Try again shortly.", 5) from error

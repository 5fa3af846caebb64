"""Storage in an S3 bucket."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any

from obstore.exceptions import BaseError, NotFoundError, PermissionDeniedError, UnauthenticatedError
from obstore.store import S3Store

from leafscout.infra.errors import StoredFileMissing, Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import PARALLEL_FILES, Storage
from leafscout.settings import MIB, Settings

SILENCE = timedelta(seconds=20)
# Files go up in parts of 5 MiB, eight at a time, which takes this long at 0.6 Mbit/s.
LONGEST_PART = timedelta(minutes=10)

# obstore passes on a server's answer only as text.
CAUSES = {
    ("NoSuchBucket",): "The S3 bucket does not exist. Make it, or correct LEAFSCOUT_STORAGE_URL.",
    ("PermanentRedirect", "AuthorizationHeaderMalformed", "IllegalLocationConstraint", "configured region"): (
        "The S3 bucket is in another region. Correct LEAFSCOUT_S3_REGION."
    ),
    ("RequestTimeTooSkewed",): "The S3 server refuses this machine's clock. Set the clock right.",
    ("InvalidCertificate", "invalid peer certificate"): "The S3 server's TLS certificate is not trusted.",
}


class S3Storage(Storage):
    def __init__(self, settings: Settings, scratch: Scratch) -> None:
        super().__init__(scratch)
        # The default limit of 30 s covers a whole download, which a large dataset exceeds.
        self._store = _connect(settings, timeout=timedelta(hours=2), read_timeout=SILENCE)
        # Sending counts as silence, so `read_timeout` would end every upload on a slow link.
        self._uploads = _connect(settings, timeout=LONGEST_PART)

    def put_files(self, files: Iterable[tuple[str, Path]], *, move: bool = False) -> None:
        files = list(files)
        parts_at_once = max(1, PARALLEL_FILES // max(1, len(files)))
        with _explained_failures(), ThreadPoolExecutor(PARALLEL_FILES) as pool:
            # This finds out a silent server in seconds, and its answer names a wrong bucket or region.
            self._store.list_with_delimiter("probe")
            # `map` cancels the uploads that have not begun once one fails.
            list(pool.map(lambda file: self._uploads.put(*file, max_concurrency=parts_at_once), files))

    def copy_files(self, pairs: Iterable[tuple[str, str]]) -> None:
        def copy(pair: tuple[str, str]) -> None:
            self.size(pair[0])  # servers differ in how they answer a copy of a missing file
            with _explained_failures():
                self._store.copy(*pair)

        with ThreadPoolExecutor(PARALLEL_FILES) as pool:
            list(pool.map(copy, pairs))

    def read(self, key: str) -> bytes:
        with _explained_failures(key):
            return self._store.get(key).bytes().to_bytes()

    def stream(self, key: str) -> Iterator[bytes]:
        with _explained_failures(key):
            answer = self._store.get(key).stream(min_chunk_size=MIB)

        def chunks() -> Iterator[bytes]:
            with _explained_failures(key):
                yield from map(bytes, answer)

        return chunks()

    @contextmanager
    def local_file(self, key: str) -> Iterator[Path]:
        with self._scratch.folder() as folder:
            path = folder / key.rpartition("/")[2]
            self.download(key, path)
            yield path

    def size(self, key: str) -> int:
        with _explained_failures(key):
            return self._store.head(key)["size"]

    def keys(self, prefix: str) -> list[str]:
        with _explained_failures():
            return sorted(file["path"] for page in self._store.list(prefix) for file in page)

    def delete(self, key: str) -> None:
        with suppress(StoredFileMissing), _explained_failures(key):
            self._store.delete(key)

    def delete_folder(self, prefix: str) -> None:
        with _explained_failures():
            for page in self._store.list(prefix.removesuffix("/"), chunk_size=1000):
                self._store.delete([file["path"] for file in page])


def _connect(settings: Settings, **timeouts: timedelta) -> S3Store:
    secret = settings.s3_secret_access_key
    options: dict[str, Any] = {
        "endpoint": settings.s3_endpoint,
        "region": settings.s3_region,
        "access_key_id": settings.s3_access_key_id,
        "secret_access_key": secret and secret.get_secret_value(),
    }
    client: Any = {"allow_http": (settings.s3_endpoint or "").startswith("http://"), **timeouts}
    return S3Store.from_url(
        str(settings.storage_url),
        client_options=client,
        retry_config={"max_retries": 3, "retry_timeout": timedelta(seconds=10)},
        **{name: value for name, value in options.items() if value},
    )


@contextmanager
def _explained_failures(key_read: str | None = None) -> Iterator[None]:
    try:
        yield
    except (BaseError, OSError) as error:
        for signs, cause in CAUSES.items():
            if any(sign in str(error) for sign in signs):
                raise Unavailable(cause, 30) from error
        if key_read and isinstance(error, NotFoundError | FileNotFoundError):
            raise StoredFileMissing(key_read) from error
        refused = isinstance(error, PermissionDeniedError | UnauthenticatedError | PermissionError)
        if refused or "403 Forbidden" in str(error):
            raise Unavailable(
                "The file storage refuses Leafscout. Check its credentials and rights.", 30
            ) from error
        raise Unavailable("The file storage is not answering. Try again shortly.", 5) from error

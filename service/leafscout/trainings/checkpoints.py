"""A run's checkpoints in storage, from where any worker can resume it."""

from pathlib import Path

from leafscout.infra.storage import Storage
from leafscout.trainings.specs import checkpoints_folder


class Checkpoints:
    """Each start writes under its own number, so a worker that lost its lease overwrites nothing newer."""

    def __init__(self, storage: Storage, job_id: str, start: int, local: Path) -> None:
        self._storage, self._folder, self._local = storage, checkpoints_folder(job_id), local
        self._key = f"{self._folder}/{start:09}"
        self._stored: tuple[int, int] | None = None
        self._earlier: list[str] = []

    def restore(self) -> None:
        self._earlier = [key for key in self._storage.keys(self._folder) if key < self._key]
        if self._earlier:
            self._storage.download(self._earlier[-1], self._local)
            self._stored = self._version()

    def store_if_new(self) -> bool:
        if (version := self._version()) == self._stored:
            return False
        self._storage.put_file(self._key, self._local)
        self._stored = version
        while self._earlier:
            self._storage.delete(self._earlier.pop())
        return True

    def _version(self) -> tuple[int, int] | None:
        if not self._local.exists():
            return None
        status = self._local.stat()
        return status.st_ino, status.st_mtime_ns

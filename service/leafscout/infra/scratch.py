"""Temporary folders that do not outlive a crash for long."""

import fcntl
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from leafscout.infra.disk import private_folder, require_room
from leafscout.infra.errors import Unavailable

# A new folder is unlocked for an instant.
GRACE_SECONDS = 10


class Scratch:
    """One folder for each process, locked while the process lives, so that others can tell it is in use."""

    def __init__(self, parent: Path, min_free_bytes: int = 0) -> None:
        self.min_free_bytes = min_free_bytes
        self._promised_bytes = 0
        self._promising = threading.Lock()
        self.root = Path(tempfile.mkdtemp(dir=private_folder(parent)))
        self._lock = os.open(self.root, os.O_RDONLY)
        fcntl.flock(self._lock, fcntl.LOCK_EX)

    @contextmanager
    def folder(self) -> Iterator[Path]:
        if not self.root.exists():
            raise Unavailable("The data folder was deleted. Restore it, and restart Leafscout.", 30)
        with tempfile.TemporaryDirectory(dir=self.root, ignore_cleanup_errors=True) as name:
            yield Path(name)

    def require_room(self, size: int) -> None:
        """Raises `DiskFull` unless the database and running jobs keep their room after so many more bytes."""
        require_room(self.root, size + self._promised_bytes + self.min_free_bytes)

    @contextmanager
    def room_for(self, size: int) -> Iterator[None]:
        """Like `require_room`, and no other writer in this process gets that room during the block."""
        with self._promising:
            self.require_room(size)
            self._promised_bytes += size
        try:
            yield
        finally:
            with self._promising:
                self._promised_bytes -= size

    def remove_abandoned(self) -> None:
        for folder in self.root.parent.iterdir():
            with suppress(BlockingIOError, FileNotFoundError):
                _remove_if_unlocked(folder)

    def close(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)
        os.close(self._lock)


def _remove_if_unlocked(folder: Path) -> None:
    if time.time() - folder.stat().st_mtime < GRACE_SECONDS:
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(folder, ignore_errors=True)
    finally:
        os.close(descriptor)

"""Compiled CPU graphs on disk, in `$XDG_CACHE_HOME/leafscout/graphs`. Losing them costs only time."""

import hashlib
import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from leafscout_core.atomic import replacing

MAX_CACHE_BYTES = 2**30
_CHECKSUM_BYTES = 4


class Entry(NamedTuple):
    facts: Any  # JSON
    graph: bytes


def recall(key: object) -> Entry | None:
    """What was remembered under an equal `repr`, unless it has been damaged since."""
    with suppress(OSError, RuntimeError):
        path = _path(key)
        with path.open("rb", buffering=0) as file:
            checksum, facts, graph = file.read(_CHECKSUM_BYTES), file.readline(), file.readall()
        if checksum == _checksum(path, facts, graph):
            with suppress(OSError):
                os.utime(path)
            return Entry(json.loads(facts), graph)
    return None


def remember(key: object, facts: object, graph: bytes | memoryview = b"") -> None:
    """Keep an entry, and drop what was used longest ago."""
    with suppress(OSError, RuntimeError):  # a read-only or full disk, or no home folder
        path = _path(key)
        line = f"{json.dumps(facts)}\n".encode()
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with replacing(path) as partial, partial.open("wb") as file:
            file.writelines([_checksum(path, line, graph), line, graph])
        total = 0
        for kept in sorted(path.parent.iterdir(), key=lambda kept: -kept.stat().st_mtime):
            total += kept.stat().st_size
            if total > MAX_CACHE_BYTES:
                kept.unlink()


def _checksum(path: Path, facts: bytes, graph: bytes | memoryview) -> bytes:
    """It covers the name, so that one graph cannot pass for another."""
    return zlib.crc32(graph, zlib.crc32(path.name.encode() + facts)).to_bytes(_CHECKSUM_BYTES)


def _path(key: object) -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return home / "leafscout" / "graphs" / hashlib.sha256(repr(key).encode()).hexdigest()

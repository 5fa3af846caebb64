"""Compiled CPU graphs on disk, in `$XDG_CACHE_HOME/leafscout/graphs`. Losing them costs only time."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from leafscout_core.atomic import replacing
from leafscout_core.inference.openvino_import import ov

MAX_CACHE_BYTES = 2**30


def load_compiled(core: ov.Core, key: str, config: dict[str, Any]) -> ov.CompiledModel | None:
    with suppress(OSError, RuntimeError):
        path = _folder() / key
        compiled = core.import_model(path.read_bytes(), "CPU", config)
        with suppress(OSError):
            os.utime(path)
        return compiled
    return None


def store_compiled(compiled: ov.CompiledModel, key: str) -> None:
    """Keep a graph, and drop those that were used longest ago."""
    with suppress(OSError, RuntimeError):  # a read-only or full disk, or no home folder
        folder = _folder()
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        with replacing(folder / key) as partial, partial.open("wb") as file:
            file.write(compiled.export_model().getbuffer())
            file.flush()
            os.fsync(file.fileno())
        total = 0
        for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime):
            total += path.stat().st_size
            if total > MAX_CACHE_BYTES:
                path.unlink()


def _folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "leafscout" / "graphs"

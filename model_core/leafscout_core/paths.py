"""Relative paths as text with forward slashes, as zips and uploads name files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_LITTER = frozenset(
    {"__macosx", "thumbs.db", "desktop.ini", "@eadir", "$recycle.bin", "system volume information"}
    | {".appledouble", ".git", ".ipynb_checkpoints", ".thumbnails", ".trash", ".trashes"}
)
_HIDDEN_FOLDER = re.compile(r"\.(?!\.?$|\d)")  # but `.5 ha field` is a plot


def folder_of(file: str) -> str:
    return file.rpartition("/")[0]


def name_of(file: str) -> str:
    return file.rpartition("/")[2]


def suffix_of(file: str) -> str:
    _, dot, suffix = name_of(file).rpartition(".")
    return f".{suffix}".lower() if dot else ""


def without_suffix(file: str) -> str:
    return file.rpartition(".")[0] if "." in name_of(file) else file


def stem_of(file: str) -> str:
    return without_suffix(name_of(file))


def path_parts(path: str) -> list[str]:
    """The folders and name in a path from any system."""
    return [part for part in re.split(r"[/\\]", path) if part not in ("", ".")]


def is_litter(file: str, *, typed: bool = False) -> bool:
    """Whether a file is hidden, or something that a file manager left behind.

    Folders that someone has `typed` as a plot's name are not hidden, whatever they begin with.
    """
    *folders, name = file.split("/")
    return (
        name.startswith(".")
        or not _LITTER.isdisjoint(file.lower().split("/"))
        or (not typed and any(map(_HIDDEN_FOLDER.match, folders)))
    )


def walk(root: Path) -> Iterator[str]:
    """Every file under a folder but litter. Links are followed, and each folder is visited once."""

    def refuse(error: OSError) -> None:
        raise error  # a plot that is silently left out would look free of pests

    visited = set()
    for folder, folders, names in os.walk(root, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not is_litter(f"{name}/"))
        prefix = Path(folder).relative_to(root).as_posix()
        for name in sorted(names):
            if not is_litter(name):
                yield name if prefix == "." else f"{prefix}/{name}"

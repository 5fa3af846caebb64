"""Older manifests, rewritten in today's format as they are read. Stored files are never changed.

A new field with a default needs nothing here. Any other change takes a new version, and a step from the last.
"""

from collections.abc import Callable
from typing import Any, Final

Document = dict[str, Any]

FORMAT_VERSION: Final = 2


def _from_1(document: Document) -> Document:
    """Format 1 described a detector alone, among the model's own fields."""
    moved = ("architecture", "network", "classes", "anchors", "image_size", "tiling", "weights_sha256", "cpu")
    kept = {name: value for name, value in document.items() if name not in moved}
    return kept | {"detector": {name: document[name] for name in moved if name in document}}


_STEPS: dict[int, Callable[[Document], Document]] = {1: _from_1}


def upgrade(document: Document) -> Document:
    # Format 1 could leave its version out.
    version = document.get("format_version", 1 if "weights_sha256" in document else FORMAT_VERSION)
    if not isinstance(version, int) or version < 1:
        return document
    if version > FORMAT_VERSION:
        raise ValueError(f"its format_version is {version}, from a newer Leafscout. Upgrade this one")
    for older in range(version, FORMAT_VERSION):
        document = _STEPS[older](document)
    return document | {"format_version": FORMAT_VERSION}

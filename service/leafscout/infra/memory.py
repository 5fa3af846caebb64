"""Keeps a long-running process small."""

import ctypes
from contextlib import suppress

M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call before threads start. With glibc, each would get its own heap and keep tens of megabytes."""
    with suppress(AttributeError):  # another C library
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)

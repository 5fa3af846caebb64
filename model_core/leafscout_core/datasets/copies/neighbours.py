"""Finds similar vectors without comparing each with every other."""

import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from leafscout_core.datasets.copies.fingerprints import Floats, product

_BUCKET_ROWS = 192
_BLOCK_ROWS = 4096
_UNIT = 127**2


def similar_rows(
    codes: NDArray[np.int8],
    owners: NDArray[np.intp],
    least_cosine: float,
    rounds: int,
    on_step: Callable[[], None],
) -> NDArray[np.intp]:
    """Pairs of rows, `(N, 2)`: for each row and round, the closest row of another owner in its bucket."""
    rng = np.random.default_rng(0)
    found = [np.zeros(0, np.intp)]
    for _ in range(rounds if len(codes) > _BUCKET_ROWS else 1):
        on_step()
        for rows in _buckets(codes, rng):
            vectors, own = codes[rows].astype(np.float32), owners[rows].astype(np.int32)
            cosines = product(vectors, vectors.T.copy())
            np.copyto(cosines, -_UNIT, where=own[:, None] == own)
            closest = cosines.argmax(axis=1)
            close = cosines[np.arange(len(rows)), closest] >= least_cosine * _UNIT
            first, second = rows[close], rows[closest[close]]
            found.append(np.minimum(first, second) * len(codes) + np.maximum(first, second))
    pairs = np.sort(np.concatenate(found))
    return np.stack(np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], max(len(codes), 1)), axis=1)


def _buckets(codes: NDArray[np.int8], rng: np.random.Generator) -> Iterator[NDArray[np.intp]]:
    """Halves the rows along one random direction after another, until each part is one bucket."""
    if not len(codes):
        return
    heights = _heights(codes, math.ceil(len(codes) / _BUCKET_ROWS).bit_length(), rng)
    pending = [(np.arange(len(codes)), 0)]
    while pending:
        rows, depth = pending.pop()
        if len(rows) <= _BUCKET_ROWS:
            yield rows
            continue
        middle = math.ceil(len(rows) / _BUCKET_ROWS) // 2 * _BUCKET_ROWS
        rows = rows[np.argpartition(heights[depth, rows], middle)]
        pending += [(rows[:middle], depth + 1), (rows[middle:], depth + 1)]


def _heights(codes: NDArray[np.int8], count: int, rng: np.random.Generator) -> Floats:
    """Along perpendicular directions in which the codes are spread out, `(count, N)`."""
    first, second = codes[rng.integers(len(codes), size=(2, count))].astype(np.float32)
    directions = np.linalg.qr((first - second).T)[0].astype(np.float32)
    heights = np.empty((count, len(codes)), np.float32)
    for start in range(0, len(codes), _BLOCK_ROWS):
        block = slice(start, start + _BLOCK_ROWS)
        heights[:, block] = product(codes[block].astype(np.float32), directions).T
    return heights

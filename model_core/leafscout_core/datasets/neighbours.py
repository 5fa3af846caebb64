"""Finds similar vectors without comparing each with every other."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

_BUCKET_ROWS = 256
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
            vectors = codes[rows].astype(np.float32)
            cosines = vectors @ vectors.T.copy()
            np.putmask(cosines, owners[rows, None] == owners[rows], -_UNIT)
            closest = cosines.argmax(axis=1)
            close = cosines[np.arange(len(rows)), closest] >= least_cosine * _UNIT
            first, second = rows[close], rows[closest[close]]
            found.append(np.minimum(first, second) * len(codes) + np.maximum(first, second))
    return np.stack(np.divmod(np.unique(np.concatenate(found)), max(len(codes), 1)), axis=1)


def _buckets(codes: NDArray[np.int8], rng: np.random.Generator) -> Iterator[NDArray[np.intp]]:
    """Halves the rows along random directions until each part is small."""
    pending = [np.arange(len(codes))] if len(codes) else []
    while pending:
        rows = pending.pop()
        if len(rows) <= _BUCKET_ROWS:
            yield rows
            continue
        first, second = codes[rows[rng.integers(len(rows), size=2)]].astype(np.int16)
        heights = np.einsum("ij,j->i", codes[rows], first - second, dtype=np.int32)
        order = np.argpartition(heights, len(rows) // 2)
        pending += [rows[order[: len(rows) // 2]], rows[order[len(rows) // 2 :]]]

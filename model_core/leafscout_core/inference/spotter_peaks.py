"""From a spotter's maps to boxes. Positions stay out of the graph, where bf16 would round them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from leafscout_core.boxes import Boxes
from leafscout_core.detections import Detections
from leafscout_core.model.spotter_layout import BOX_CHANNELS, STRIDE, TYPICAL_BOX

Maps = NDArray[np.float32]

_NEIGHBOURS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
_MAX_LOG_SIZE = 3


def logit(scores: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(2 * np.arctanh(2 * np.clip(np.asarray(scores, float), 1e-9, 1 - 1e-9) - 1))


def sigmoid(logits: ArrayLike) -> NDArray[np.float32]:
    return np.asarray((1 + np.tanh(np.asarray(logits, float) / 2)) / 2, np.float32)


def boxes_around(centres: NDArray[np.floating], sizes: NDArray[np.floating]) -> Boxes:
    return np.concatenate([centres - sizes / 2, centres + sizes / 2], axis=1, dtype=np.float32)


def find_peaks(maps: Maps, min_score: float, within: tuple[slice, slice] = np.s_[:, :]) -> Detections:
    """A box, in input pixels, for each cell that beats its eight neighbours. `maps` is (classes + 4, H, W).

    A cell has one class, its likeliest, so that no insect is counted as two.
    """
    logits = maps[:-BOX_CHANNELS]
    best = np.pad(logits.max(axis=0), 1, constant_values=-np.inf)
    passes = np.zeros(logits.shape[1:], bool)
    passes[within] = best[1:-1, 1:-1][within] >= np.float32(logit(min_score))
    rows, columns = np.unravel_index(np.flatnonzero(passes), passes.shape)
    values = best[rows + 1, columns + 1]
    is_peak = np.ones(len(values), bool)
    for down, right in _NEIGHBOURS:
        neighbours = best[rows + 1 + down, columns + 1 + right]
        # Of two equal cells, which are common in bf16, the first wins.
        is_peak &= values > neighbours if (down, right) < (0, 0) else values >= neighbours
    rows, columns = rows[is_peak], columns[is_peak]
    offsets, log_sizes = np.split(maps[-BOX_CHANNELS:, rows, columns].T, 2, axis=1)
    centres = (np.stack([columns, rows], axis=1) + 0.5 + offsets) * STRIDE
    sizes = TYPICAL_BOX * np.exp(log_sizes.clip(-_MAX_LOG_SIZE, _MAX_LOG_SIZE))
    boxes = boxes_around(centres, sizes)
    return Detections(boxes, sigmoid(values[is_peak]), logits[:, rows, columns].argmax(axis=0))

"""Decides whether two fingerprints show one photo, by laying one thumbnail over the other."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.datasets.copies.fingerprints import SIDE, SKETCH_SIDE, Fingerprint, blur

LEAST_SPOTS = 3
_CELL = 12
_FAINTEST_DETAIL = 1.0  # grey levels; below this a cell holds only compression noise
_AGREEMENT = 0.75
_LEAST_CELLS = 14  # any two discs or squares match once one is moved and scaled
_LEAST_CELLS_IF_PLAIN = 24


def _turn(square: NDArray[Any], pose: int) -> NDArray[Any]:
    """One of a square's eight poses."""
    return np.rot90(square.T if pose >= 4 else square, pose % 4)


_TURNED_SKETCH = np.array(
    [_turn(np.arange(SKETCH_SIDE**2).reshape(SKETCH_SIDE, -1), pose).ravel() for pose in range(8)]
)


def is_turned_copy(first: Fingerprint, second: Fingerprint) -> bool:
    """The same frame, perhaps flipped or turned by quarters."""
    correlations = second.sketch.astype(np.float32)[_TURNED_SKETCH] @ first.sketch.astype(np.float32)
    best = int(correlations.argmax())
    if correlations[best] < 0.85:
        return False
    agreeing, detailed = _compare(
        first.thumbnail, _turn(second.thumbnail, best), np.ones((SIDE, SIDE), np.bool_)
    )
    if detailed < _LEAST_CELLS:
        return bool(0 < agreeing == detailed and correlations[best] > 0.99)
    return agreeing >= 0.8 * detailed


def is_moved_copy(first: Fingerprint, second: Fingerprint, spots: NDArray[np.intp]) -> bool:
    """Cropped, scaled, sheared or turned by any angle. `spots` pairs spots that look alike, `(N, 2)`."""
    transform = _find_transform(first, second, spots)
    if transform is None:
        return False
    # Pillow measures from the pixels' corners, and the spots from their centres.
    transform[:, 2] += 0.5 - transform[:, :2].sum(axis=1) / 2
    moved = Image.fromarray(np.maximum(second.thumbnail, 1)).transform(
        (SIDE, SIDE), Image.Transform.AFFINE, transform.ravel().tolist(), Image.Resampling.BILINEAR
    )
    laid = np.asarray(moved)
    agreeing, detailed = _compare(first.thumbnail, laid, laid > 0)
    shared_cells = np.count_nonzero(laid) / _CELL**2
    # Smooth outlines agree by chance more often than texture does, so a mostly blank scene must show more.
    least = _LEAST_CELLS if detailed >= 0.7 * shared_cells else _LEAST_CELLS_IF_PLAIN
    return agreeing >= max(0.6 * detailed, least)


def _find_transform(
    first: Fingerprint, second: Fingerprint, spots: NDArray[np.intp]
) -> NDArray[np.float64] | None:
    """Each pair of spots proposes a transform. The one that most others agree with is fitted to them."""
    mine, theirs = spots.T
    mirrored = first.spot_mirrored[mine] != second.spot_mirrored[theirs]
    sources, targets, arrows = first.spot_places[mine], second.spot_places[theirs], first.spot_arrows[mine]
    offsets = (sources - sources[:, None]) / arrows[:, None]
    expected = np.where(mirrored[:, None], offsets.conj(), offsets) * second.spot_arrows[theirs, None]
    agree = np.abs(targets - targets[:, None] - expected) <= 1.5 + 0.3 * np.abs(expected)
    agree &= mirrored == mirrored[:, None]
    chosen = agree[agree.sum(axis=1).argmax()]
    if chosen.sum() < LEAST_SPOTS:
        return None
    transform = _fit(sources[chosen], targets[chosen])
    # With a rough transform, more spots find a partner near where it puts them.
    for reach in (4, 2):
        places = first.spot_places
        x, y = transform @ np.stack([places.real, places.imag, np.ones(len(places))])
        distances = np.abs((x + 1j * y)[:, None] - second.spot_places)
        near = distances.min(axis=1) <= reach
        if near.sum() <= LEAST_SPOTS:
            return None
        transform = _fit(places[near], second.spot_places[distances.argmin(axis=1)[near]])
    stretches = np.linalg.svd(transform[:, :2], compute_uv=False)
    return transform if stretches.min() > 0.4 and stretches.max() < 2.5 else None


def _fit(sources: NDArray[np.complex64], targets: NDArray[np.complex64]) -> NDArray[np.float64]:
    """The affine transform, `(2, 3)`, by least squares."""
    points = np.stack([sources.real, sources.imag, np.ones(len(sources))], axis=1)
    return np.array(np.linalg.lstsq(points, np.stack([targets.real, targets.imag], axis=1))[0].T, np.float64)


def _compare(
    first: NDArray[np.uint8], second: NDArray[np.uint8], shared: NDArray[np.bool_]
) -> tuple[int, int]:
    """The cells whose fine detail agrees, and those that have any. Cells keep one object from deciding."""
    weights = shared.astype(np.float32)
    fine, coarse = blur(weights, 0.9) + 1e-6, blur(weights, 2.5) + 1e-6
    mine, theirs = (
        blur(grey, 0.9) / fine - blur(grey, 2.5) / coarse for grey in (first * weights, second * weights)
    )
    products = np.stack([mine * mine, theirs * theirs, mine * theirs, weights]) * weights
    cells = SIDE // _CELL
    my_energy, their_energy, common, covered = products.reshape(4, cells, _CELL, cells, _CELL).mean(
        axis=(2, 4)
    )
    detailed = (covered > 0.7) & (np.maximum(my_energy, their_energy) > _FAINTEST_DETAIL**2)
    agreeing = detailed & (common > _AGREEMENT * np.sqrt(my_energy * their_energy))
    return int(agreeing.sum()), int(detailed.sum())

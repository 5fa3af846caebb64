"""What is left of a photo after flipping, turning, cropping, relighting and saving it again."""

import hashlib
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float32]

SIDE = 96
SKETCH_SIDE = 16
DECODED_SIDE = 128
MAX_SPOTS = 48
_SCALES = tuple(1.3 * 1.35**step for step in range(5))
_RING_RADII = np.array([1.5, 3.0, 4.5, 6.0])  # in units of a spot's scale
_RING_ANGLES = np.arange(16) * np.pi / 8
_HARMONICS = np.arange(1, 6)
_WEAKEST_SPOT = 1.0
_ONE_THREAD_OPERATIONS = 250_000


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """`layout` describes the whole photo, and each row of `spot_codes` the surroundings of one blob."""

    digest: bytes
    thumbnail: NDArray[np.uint8]
    sketch: NDArray[np.float16]  # mid-sized features, for a quick look before the thumbnail
    layout: NDArray[np.int8]
    spot_codes: NDArray[np.int8]
    spot_places: NDArray[np.complex64]  # x + iy
    spot_arrows: NDArray[np.complex64]  # each spot's scale and direction
    spot_mirrored: NDArray[np.bool_]


def take_fingerprint(image: Image.Image) -> Fingerprint:
    """The photo is stretched to a square, as exports often are."""
    small = image.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    thumbnail = np.asarray(small.convert("L"))
    grey = thumbnail.astype(np.float32)
    levels = np.stack([blur(grey, scale) for scale in _SCALES])
    digest = hashlib.sha256(small.tobytes()).digest()
    step = SIDE // SKETCH_SIDE
    sketch = (
        (levels[1] - levels[-1]).reshape(SKETCH_SIDE, step, SIDE).sum(axis=1).reshape(-1, step).sum(axis=1)
    )
    sketch = (sketch / (np.linalg.norm(sketch) + 1e-3)).astype(np.float16)
    return Fingerprint(
        digest, thumbnail, sketch, _layout(grey), *_describe_spots(levels, *_find_spots(levels))
    )


@cache
def _blur_matrix(scale: float) -> Floats:
    positions = np.arange(SIDE)
    weights = np.exp(-0.5 * ((positions[:, None] - positions) / scale) ** 2)
    weights[weights < 1e-6] = 0  # denormal numbers would slow every product
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def blur(grey: Floats, scale: float) -> Floats:
    return product(product(_blur_matrix(scale), grey), _blur_matrix(scale).T)


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, in strips too small for OpenBLAS to start its threads, which would fight with ours."""
    strip = max(_ONE_THREAD_OPERATIONS // right.size, 1)
    result = np.empty((len(left), right.shape[1]), np.float32)
    whole = len(left) // strip * strip
    strips = left[:whole].reshape(-1, strip, left.shape[1])
    np.matmul(strips, right, out=result[:whole].reshape(-1, strip, right.shape[1]))
    np.matmul(left[whole:], right, out=result[whole:])
    return result


def _as_codes(vectors: NDArray[np.floating]) -> NDArray[np.int8]:
    """Unit vectors, times 127."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-6
    return np.asarray(np.rint(vectors * (127 / lengths)), np.int8)


@cache
def _cosines() -> Floats:
    return np.cos(np.pi * np.arange(10)[:, None] * (np.arange(SIDE) + 0.5) / SIDE).astype(np.float32)


def _layout(grey: Floats) -> NDArray[np.int8]:
    """Flips change only the signs of cosine coefficients, and quarter turns transpose them."""
    frequencies = np.arange(len(_cosines()))
    strengths = np.abs(_cosines() @ grey @ _cosines().T) * np.hypot(frequencies[:, None], frequencies)
    upper = np.triu_indices(len(frequencies))
    values = np.concatenate([(strengths + strengths.T)[upper], np.abs(strengths - strengths.T)[upper]])
    values[: len(upper[0])] -= values[: len(upper[0])].mean()
    return _as_codes(values)


def _find_spots(levels: Floats) -> tuple[NDArray[np.intp], ...]:
    """The level, row and column of the strongest peaks of the Hessian's determinant."""
    twice = 2 * levels[:, 1:-1, 1:-1]
    xx = levels[:, 1:-1, 2:] + levels[:, 1:-1, :-2] - twice
    yy = levels[:, 2:, 1:-1] + levels[:, :-2, 1:-1] - twice
    slopes = levels[:, :, 2:] - levels[:, :, :-2]
    xy = (slopes[:, 2:] - slopes[:, :-2]) / 4
    strength = (xx * yy - xy * xy) * np.array(_SCALES, np.float32)[:, None, None] ** 4
    highest = np.maximum(np.maximum(strength[:, :, :-2], strength[:, :, 2:]), strength[:, :, 1:-1])
    highest = np.maximum(np.maximum(highest[:, :-2], highest[:, 2:]), highest[:, 1:-1])
    inner = strength[:, 1:-1, 1:-1]
    level, row, column = np.unravel_index(
        np.flatnonzero(inner >= np.maximum(highest, _WEAKEST_SPOT)), inner.shape
    )
    found = inner[level, row, column]
    finer, coarser = np.maximum(level - 1, 0), np.minimum(level + 1, len(_SCALES) - 1)
    best_scale = (found >= highest[finer, row, column]) & (found >= highest[coarser, row, column])
    from_edge = SIDE / 2 - np.maximum(np.abs(row + 2.5 - SIDE / 2), np.abs(column + 2.5 - SIDE / 2))
    usable = np.flatnonzero(best_scale & (from_edge >= 4 * np.take(_SCALES, level)))
    chosen = usable[np.argsort(-found[usable], kind="stable")[:MAX_SPOTS]]
    return level[chosen], row[chosen] + 2, column[chosen] + 2


def _describe_spots(
    levels: Floats, *spots: NDArray[np.intp]
) -> tuple[NDArray[np.int8], NDArray[np.complex64], NDArray[np.complex64], NDArray[np.bool_]]:
    """Brightness round each spot as harmonics on rings, turned and mirrored to a standard pose."""
    level, row, column = spots
    places, scales = column + 1j * row, np.take(_SCALES, level)
    rings = _RING_RADII[:, None] * np.exp(1j * _RING_ANGLES)
    points = places[:, None, None] + scales[:, None, None] * rings
    rows, columns = (np.rint(axis).astype(np.intp).clip(0, SIDE - 1) for axis in (points.imag, points.real))
    harmonics = np.fft.rfft(levels[level[:, None, None], rows, columns])[..., _HARMONICS]
    direction = -np.angle(harmonics[..., 0].sum(axis=1))
    harmonics *= np.exp(1j * direction[:, None, None] * _HARMONICS) * _HARMONICS**0.75
    mirrored = harmonics[..., 1].imag.sum(axis=1) < 0
    harmonics[mirrored] = harmonics[mirrored].conj()
    values = np.concatenate([harmonics.real, harmonics.imag], axis=1)
    codes = _as_codes(values.reshape(len(level), 2 * len(_RING_RADII) * len(_HARMONICS)))
    arrows = scales * np.exp(1j * direction)
    return codes, places.astype(np.complex64), arrows.astype(np.complex64), mirrored

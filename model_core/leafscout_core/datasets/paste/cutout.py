"""Cuts a leaf out of a photo on plain paper, and tells its blade from its stalk."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

from leafscout_core.errors import DatasetError

Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]

WORKING_SIDE = 800
_NEIGHBOURS = np.ones((3, 3), np.bool_)
_FAINTEST_LEAF = 0.035  # in shares of a pixel's brightness
_DEEPEST_SHADOW = 0.8  # as the logarithm of a ratio of brightness
_STALK_RADIUS = 0.036  # of the side of a square with the leaf's area


@dataclass(frozen=True)
class Cutout:
    """`image` is RGBA and includes the stalk. `outline` is the blade's edge, as `x + iy` from the centre."""

    image: Image.Image
    outline: NDArray[np.complex64]


def cut_out(photo: Image.Image) -> Cutout:
    """Raises DatasetError unless the photo shows a leaf clear of its edges, on a plain background."""
    photo = photo.copy()
    photo.thumbnail((WORKING_SIDE, WORKING_SIDE))
    if min(photo.size) < 48:
        raise DatasetError("It is too small.")
    pixels = np.asarray(photo, np.float32)
    leaf = _find_leaf(_unlike_paper(pixels))
    rows, columns = ndimage.find_objects(leaf.astype(np.int8))[0]
    leaf = np.pad(leaf[rows, columns], 2)
    pixels = np.pad(pixels[rows, columns], ((2, 2), (2, 2), (0, 0)), "edge")

    depth = ndimage.distance_transform_edt(leaf)
    blade = leaf & ~_find_stalk(leaf, depth)
    y, x = np.nonzero(blade & ~ndimage.binary_erosion(blade))
    outline = (x + 0.5 - leaf.shape[1] / 2) + 1j * (y + 0.5 - leaf.shape[0] / 2)

    # The edge is tinted by the paper, which a model would learn to look for. It takes the colour inside it.
    inside = leaf & (depth >= np.minimum(ndimage.maximum_filter(depth, 7), 3.5))
    nearest = ndimage.distance_transform_edt(~inside, return_distances=False, return_indices=True)
    image = Image.fromarray(pixels[tuple(nearest)].astype(np.uint8))
    image.putalpha(Image.fromarray(leaf).convert("L").filter(ImageFilter.GaussianBlur(0.7)))
    return Cutout(image, outline.astype(np.complex64))


def _paper(pixels: Floats) -> Floats:
    """The paper's colour everywhere: a smooth surface fitted to the photo's rim, since light is uneven."""
    height, width, _ = pixels.shape
    y, x = np.meshgrid(
        np.linspace(-1, 1, height, dtype=np.float32),
        np.linspace(-1, 1, width, dtype=np.float32),
        indexing="ij",
    )
    terms = np.stack([np.ones_like(x), x, y, x * y, x * x, y * y], axis=-1)
    known, colours = terms[::8, ::8].reshape(-1, 6), pixels[::8, ::8].reshape(-1, 3)
    rim = np.abs(known[:, 1:3]).max(axis=1) > 0.85
    plain = rim
    for _ in range(4):
        weights = np.linalg.lstsq(known[plain], colours[plain])[0]
        errors = np.abs(known @ weights - colours).max(axis=1)
        plain = errors <= 3 * np.median(errors[rim]) + 2
    if np.median(errors[rim]) > 14:
        raise DatasetError("Its background is not plain.")
    return np.asarray((terms @ weights).clip(0, 255), np.float32)


def _unlike_paper(pixels: Floats) -> Floats:
    """How far each pixel is from the paper, in light or in shadow."""
    colour, paper = (np.moveaxis(rgb, -1, 0).copy() + 12 for rgb in (pixels, _paper(pixels)))
    brightness, paper_brightness = colour.sum(axis=0), paper.sum(axis=0)
    change = colour / brightness - paper / paper_brightness
    # A shadow on coloured paper is lit by the paper, so it has more of the paper's own tint.
    tint = paper / paper_brightness - 1 / 3
    tint_strength = np.sqrt((tint * tint).sum(axis=0))
    neutral = np.exp(-((tint_strength / 0.08) ** 2))
    direction = tint / (tint_strength + 1e-6)
    deepening = (1 - neutral) * (change * direction).sum(axis=0).clip(0, None)
    recolouring = np.sqrt(((change - direction * deepening) ** 2).sum(axis=0)) - 0.6 * deepening
    # On white, grey or black paper, a leaf may differ in brightness alone.
    contrast = neutral * (np.abs(np.log(brightness / paper_brightness)) - _DEEPEST_SHADOW).clip(0, None)
    return np.asarray(ndimage.gaussian_filter(recolouring.clip(0, None) + 0.2 * contrast, 0.7))


def _find_leaf(unlike: Floats) -> Mask:
    rough = _largest_inner_part(unlike > _FAINTEST_LEAF * 1.5)
    leaf = _largest_inner_part(unlike > max(0.3 * float(np.median(unlike[rough])), _FAINTEST_LEAF))
    # Small holes are glints and spots. Large ones are the paper between lobes.
    gaps, _ = ndimage.label(~leaf)
    return np.asarray(leaf | (np.bincount(gaps.ravel()) < 0.004 * leaf.sum())[gaps])


def _largest_inner_part(mask: Mask) -> Mask:
    """Leaves out the table beyond the paper. A stalk may reach the photo's edge."""
    parts, count = ndimage.label(mask, _NEIGHBOURS)
    edge = np.concatenate([parts[0], parts[-1], parts[:, 0], parts[:, -1]])
    sizes = np.bincount(parts.ravel())
    sizes[np.bincount(edge, minlength=count + 1) > 0.02 * len(edge)] = 0
    sizes[0] = 0
    if sizes.max() < 0.003 * mask.size:
        raise DatasetError("No leaf stands out from the background, clear of the photo's edges.")
    return np.asarray(parts == sizes.argmax())


def _find_stalk(leaf: Mask, depth: NDArray[np.float64]) -> Mask:
    """The longest thin part, unless it widens gradually into the leaf, as a tip does."""
    radius = min(_STALK_RADIUS * np.sqrt(leaf.sum()), 0.6 * depth.max())
    cores, _ = ndimage.label(depth > radius)
    # The swollen end of a stalk is no blade.
    broad = (cores > 0) & (np.bincount(cores.ravel()) > 0.01 * np.count_nonzero(cores))[cores]
    reach = ndimage.distance_transform_edt(~broad) - radius
    parts, count = ndimage.label(leaf & (reach > 1), _NEIGHBOURS)
    lengths = np.atleast_1d(ndimage.maximum(reach, parts, np.arange(1, count + 1))) if count else np.zeros(0)
    for part in np.argsort(-lengths):
        if lengths[part] < 2 * radius:
            break
        thin = parts == part + 1
        near_base = ndimage.distance_transform_edt(~(thin & (reach < 3))) < 5 * radius
        if depth[near_base].max() > 3.1 * radius or lengths[part] > 10 * radius:
            return np.asarray(thin)
    return np.zeros_like(leaf)

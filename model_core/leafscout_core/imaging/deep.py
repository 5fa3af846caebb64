"""Photos of more than 8 bits or 4 bands, which Pillow darkens, garbles or refuses."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.ExifTags import Base

MAX_BYTES = 2**30
_GREY, _RGB = 1, 2  # TIFF's photometric interpretations
_ALPHA = (1, 2)  # kinds of extra sample
_BRIGHTEST_FRACTION = 4  # highlights may pass 1, but beyond this the floats are levels


def eight_bits(levels: NDArray[Any]) -> NDArray[np.uint8]:
    """A 10, 12 or 14-bit sensor fills only part of 16 bits, so the brightest level shows the depth."""
    if levels.dtype.kind == "f":
        levels = np.nan_to_num(levels, posinf=0)
        if levels.max() <= _BRIGHTEST_FRACTION:
            levels *= 255
            return np.asarray(levels.round(out=levels).clip(0, 255, out=levels), np.uint8)
    depth = max(int(levels.max()), 255).bit_length()
    scaled = levels // 2 ** (depth + depth % 2 - 8) if depth > 8 else levels
    return np.asarray(scaled.clip(0, 255), np.uint8)


def bands_of(tags: Mapping[int, Any]) -> int:
    return int(tags.get(Base.SamplesPerPixel, 1))


def is_deep_tiff(tags: Mapping[int, Any]) -> bool:
    """Whether a TIFF with these tags is beyond Pillow. GIS programs mark colour photos as grey bands."""
    bands, kind = bands_of(tags), tags.get(Base.PhotometricInterpretation)
    return (kind == _GREY and bands > 1) or (kind == _RGB and (bands > 4 or _bits(tags) > 8))


def shows_a_picture(tags: Mapping[int, Any]) -> bool:
    """Whether a deep TIFF's bands are grey or red, green and blue."""
    is_rgb = tags[Base.PhotometricInterpretation] == _RGB
    return is_rgb or bands_of(tags) - _has_alpha(tags) in (1, 3)


def decoded_bytes(tags: Mapping[int, Any]) -> int:
    width = max(tags[Base.ImageWidth], tags.get(Base.TileWidth, 0))
    height = max(tags[Base.ImageLength], tags.get(Base.TileLength, 0))
    depth = tags.get(32997, 1)  # SGI's stacks of pictures
    return int(width * height * depth * bands_of(tags)) * math.ceil(_bits(tags) / 8)


def decode_deep_tiff(data: bytes, tags: Mapping[int, Any]) -> Image.Image:
    import imagecodecs  # slow to import, and few photos need it

    levels = imagecodecs.tiff_decode(data)
    if tags.get(Base.PlanarConfiguration) == 2:
        levels = np.moveaxis(levels, 0, -1)
    return _picture(levels, _has_alpha(tags))


def decode_deep_png(data: bytes) -> Image.Image:
    import imagecodecs  # slow to import, and few photos need it

    levels = imagecodecs.png_decode(data)
    return _picture(levels, levels.shape[2] in (2, 4))


def _bits(tags: Mapping[int, Any]) -> int:
    return int(np.max(tags.get(Base.BitsPerSample, 1)))


def _has_alpha(tags: Mapping[int, Any]) -> bool:
    return np.ravel(tags.get(Base.ExtraSamples, 0))[-1] in _ALPHA


def _picture(levels: NDArray[Any], has_alpha: bool) -> Image.Image:
    colours = levels[..., :3] if levels.shape[2] >= 3 else levels[..., 0]
    image = Image.fromarray(eight_bits(colours))
    if has_alpha:
        image.putalpha(Image.fromarray(eight_bits(levels[..., -1])))
    return image

"""The one photo decoder, for serving, surveys and training."""

import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image, UnidentifiedImageError

from leafscout_core.errors import ImageDecodeError, LeafscoutError, LimitExceeded
from leafscout_core.imaging.exif import Location, read_metadata

MAX_PIXELS = 250_000_000
MAX_SIDE = 65_535
PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif"}
    | {".webp", ".png", ".tif", ".tiff", ".bmp"}
)

# Only these of Pillow's many parsers ever see an upload. JPEG covers MPO.
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF", "HEIF")
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_HUGE_PIXELS = 60_000_000
_BAND_PIXELS = 4_000_000
_READ_BYTES = 2**20  # after each read, a decoding thread must wait for its turn at the interpreter
# Decoding a huge photo can take a gigabyte, so they go one at a time.
_huge_photo_lock = threading.Lock()


@dataclass(frozen=True)
class PhotoInfo:
    """`width` and `height` are those of the upright, full-size photo."""

    width: int
    height: int
    taken_at: datetime | None
    location: Location | None
    software: str | None
    format: str
    orientation: int  # EXIF's: from 5 to 8, the stored rows are the upright photo's columns


@dataclass(frozen=True)
class Photo(PhotoInfo):
    image: Image.Image  # upright RGB without metadata, perhaps smaller than `width` × `height`

    @classmethod
    def from_image(cls, image: Image.Image) -> "Photo":
        """Wrap pixels that are already upright."""
        return cls(image.width, image.height, None, None, None, image.format or "", 1, _as_rgb(image))


def read_photo_info(source: bytes | Path, *, name: str | None = None) -> PhotoInfo:
    """Read the header alone. A photo that passes may still be cut short."""
    with _open(source, name) as image:
        return _info(image)


def decode_photo(source: bytes | Path, *, longest_side: int | None = None, name: str | None = None) -> Photo:
    """Decode to upright RGB, at a reduced scale that keeps at least `longest_side` pixels.

    `name` is what error messages call the photo.
    """
    with _open(source, name) as stored:
        info = _info(stored)
        with _huge_photo_lock if info.width * info.height > _HUGE_PIXELS else nullcontext():
            image = _load(stored, longest_side or MAX_SIDE)
        # Pillow turns a TIFF upright by itself.
        if info.orientation in _UPRIGHT and info.format != "TIFF":
            image = image.transpose(_UPRIGHT[info.orientation])
    image.info = {}
    return Photo(**vars(info), image=image)


@cache
def _prepare_pillow() -> None:
    import pillow_heif

    pillow_heif.register_heif_opener(depth_images=False, aux_images=False)
    for plugin in ("Jpeg", "Png", "WebP", "Bmp", "Tiff", "Avif"):
        import_module(f"PIL.{plugin}ImagePlugin")
    # Pillow's own limit would refuse a 200-megapixel phone photo.
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
    warnings.filterwarnings("ignore", f".* limit of {MAX_PIXELS} pixels", Image.DecompressionBombWarning)


@contextmanager
def _open(source: bytes | Path, name: str | None) -> Iterator[Image.Image]:
    """Open a photo, and turn whatever goes wrong while it is open into a message for its owner."""
    _prepare_pillow()
    name = name or (source.name if isinstance(source, Path) else "The photo")
    too_large = (
        f"{name} is larger than the limit of {MAX_PIXELS // 10**6} megapixels "
        f"and {MAX_SIDE:,} pixels a side. Reduce or split it."
    )
    try:
        stream = source.open("rb") if isinstance(source, Path) else io.BytesIO(source)
    except OSError as error:
        raise ImageDecodeError(f"{name} cannot be opened: {error.strerror}.") from error
    with stream:
        try:
            if not stream.read(1):
                raise ImageDecodeError(f"{name} is empty (0 bytes). Copy or upload it again.")
            image = Image.open(stream, formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
                raise LimitExceeded(too_large)
            yield image
        except (LeafscoutError, MemoryError):
            raise
        except Image.DecompressionBombError as error:
            raise LimitExceeded(too_large) from error
        except UnidentifiedImageError as error:
            raise ImageDecodeError(
                f"{name} is not an image, or is truncated or damaged in its header. "
                "Use JPEG, HEIC, AVIF, WebP, PNG, TIFF or BMP."
            ) from error
        except Exception as error:  # each codec has its own kinds of exception
            raise ImageDecodeError(
                f"{name} is truncated or damaged ({str(error).strip()}). Copy or upload it again."
            ) from error


def _info(image: Image.Image) -> PhotoInfo:
    metadata = read_metadata(image)
    width, height = image.size
    if 5 <= metadata.orientation <= 8 and image.format != "TIFF":
        width, height = height, width
    return PhotoInfo(
        width,
        height,
        metadata.taken_at,
        metadata.location,
        metadata.software,
        image.format or "",
        metadata.orientation,
    )


def _load(image: Image.Image, longest_side: int) -> Image.Image:
    longest = max(image.size)
    if longest > longest_side:
        width, height = (max(1, side * longest_side // longest) for side in image.size)
        image.draft(None, (width, height))
    image.decodermaxblock = _READ_BYTES  # type: ignore[attr-defined]
    image.load()
    factor = max(image.size) // longest_side
    if factor < 2:
        return _as_rgb(image)
    if image.mode == "RGB" and not image.has_transparency_data:
        return image.reduce(factor)
    # Convert band by band, so that there is never a second full-size copy.
    reduced = Image.new("RGB", (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    rows = factor * math.ceil(_BAND_PIXELS / image.width / factor)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        reduced.paste(_as_rgb(band).reduce(factor), (0, top // factor))
    return reduced


def _as_rgb(image: Image.Image) -> Image.Image:
    """The 8-bit rendering, on white where the photo is transparent."""
    if image.mode.startswith("I") or image.mode == "F":
        # Pillow's `convert` clamps deep greys to white instead of scaling them.
        scale = np.float32(255 if image.mode == "F" else 1 / 257)
        levels = np.nan_to_num(np.asarray(image, np.float32) * scale)
        image = Image.fromarray(levels.round().clip(0, 255).astype(np.uint8))
    if image.has_transparency_data:
        image = image.convert("RGBA")
        flattened = Image.new("RGB", image.size, "white")
        flattened.paste(image, mask=image)
        return flattened
    return image if image.mode == "RGB" else image.convert("RGB")

"""The one photo decoder, for serving, surveys and training."""

import io
import math
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import IO

import numpy as np
from PIL import Image, UnidentifiedImageError
from PIL.ExifTags import Base
from PIL.TiffImagePlugin import TiffImageFile

from leafscout_core.errors import ImageDecodeError, LeafscoutError, LimitExceeded
from leafscout_core.imaging import deep
from leafscout_core.imaging.exif import Location, read_metadata
from leafscout_core.imaging.gaps import has_gap
from leafscout_core.imaging.jpeg import MAX_SCANS, TooManyScans, decode_jpeg, tidy_jpeg
from leafscout_core.imaging.signatures import RAW, is_raw, unknown_kind

MAX_PIXELS = 250_000_000
MAX_SIDE = 65_535
PHOTO_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".jpe", ".jfif", ".mpo", ".heic", ".heif", ".hif", ".avif"}
    | {".webp", ".png", ".tif", ".tiff", ".bmp", ".gif"}
)
RAW_SUFFIXES = frozenset(
    {".dng", ".nef", ".nrw", ".cr2", ".cr3", ".arw", ".orf", ".rw2", ".raf", ".pef", ".srw"}
)

# Only these of Pillow's many parsers ever see an upload. JPEG covers MPO.
_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF", "HEIF", "GIF")
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")
_DEEP_PNG = (b"\x10\x02", b"\x10\x04", b"\x10\x06")  # 16 bits, and more than one band
_PNG_TAIL_BYTES = 2**18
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
_PREVIEW_MARGIN = 2  # a HEIC's preview is compressed hard, which shows unless it is reduced further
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
        return cls(
            image.width, image.height, None, None, None, image.format or "", 1, _as_rgb(_as_eight_bits(image))
        )


def read_photo_info(source: bytes | Path, *, name: str | None = None) -> PhotoInfo:
    """Read the header alone. A photo that passes may still be cut short."""
    with _open(source, name) as (image, _):
        return _info(image)


def decode_photo(source: bytes | Path, *, longest_side: int | None = None, name: str | None = None) -> Photo:
    """Decode to upright RGB, at a reduced scale that keeps at least `longest_side` pixels.

    `name` is what error messages call the photo.
    """
    with _open(source, name) as (stored, stream):
        info = _info(stored)
        turn = _turn(stored, info.orientation)
        with _one_at_a_time(info.width * info.height):
            image = _reduce(_load(stored, stream, longest_side or MAX_SIDE), longest_side or MAX_SIDE)
        if turn is not None:
            image = image.transpose(turn)
    if image.format == "WEBP":  # Pillow's reader needs its `info` at every later use; a copy does not
        image = image.copy()
    image.info = {}
    return Photo(**vars(info), image=image)


@cache
def _prepare_pillow() -> None:
    import pillow_heif

    pillow_heif.register_heif_opener(depth_images=False, aux_images=False)
    for plugin in ("Jpeg", "Png", "WebP", "Bmp", "Tiff", "Avif", "Gif"):
        import_module(f"PIL.{plugin}ImagePlugin")
    # Pillow's own limit would refuse a 200-megapixel phone photo.
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
    warnings.filterwarnings("ignore", f".* limit of {MAX_PIXELS} pixels", Image.DecompressionBombWarning)


def _one_at_a_time(pixels: int) -> AbstractContextManager[object]:
    return _huge_photo_lock if pixels > _HUGE_PIXELS else nullcontext()


@contextmanager
def _open(source: bytes | Path, name: str | None) -> Iterator[tuple[Image.Image, IO[bytes]]]:
    """Open a photo, and turn whatever goes wrong while it is open into a message for its owner."""
    _prepare_pillow()
    name = name or (source.name if isinstance(source, Path) else "The photo")
    try:
        stream = source.open("rb") if isinstance(source, Path) else io.BytesIO(source)
    except OSError as error:
        raise ImageDecodeError(f"{name} cannot be opened: {error.strerror}.") from error
    with stream:
        try:
            yield _identify(stream, name), stream
        except (LeafscoutError, MemoryError):
            raise
        except Image.DecompressionBombError as error:
            raise LimitExceeded(
                f"{name} is larger than the limit of {MAX_PIXELS // 10**6} megapixels "
                f"and {MAX_SIDE:,} pixels a side. Reduce or split it."
            ) from error
        except TooManyScans as error:
            raise LimitExceeded(
                f"{name} has more than the {MAX_SCANS} scans that a JPEG may have. Save it again."
            ) from error
        except Exception as error:  # each codec has its own kinds of exception
            raise ImageDecodeError(f"{name} is truncated or damaged. Copy or upload it again.") from error


def _identify(stream: IO[bytes], name: str) -> Image.Image:
    if not (start := stream.read(32)):
        raise ImageDecodeError(f"{name} is empty (0 bytes). Copy or upload it again.")
    tags = Image.Exif()
    if start.startswith(_TIFF_STARTS):
        tags.bigtiff = b"+" in start[2:4]
        tags.endian = "<" if start.startswith(b"II") else ">"
        first = struct.unpack_from(f"{tags.endian}{'8xQ' if tags.bigtiff else '4xL'}", start)[0]
        tags.load_from_fp(stream, first)
    if is_raw(start, tags):
        raise ImageDecodeError(f"{name} {RAW}")
    if deep.is_deep_tiff(tags):
        return _open_deep_tiff(stream, tags, name)
    try:
        image = Image.open(stream, formats=_FORMATS)
    except UnidentifiedImageError as error:
        raise ImageDecodeError(f"{name} {unknown_kind(start)}") from error
    _check_size(*image.size)
    if image.format == "PNG":
        _read_late_exif(image, stream)
    return image


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise Image.DecompressionBombError


def _open_deep_tiff(stream: IO[bytes], tags: Image.Exif, name: str) -> Image.Image:
    if not deep.shows_a_picture(tags):
        raise ImageDecodeError(
            f"{name} has {deep.bands_of(tags)} bands, and does not say which are red, green and blue. "
            "Export those three as an RGB picture."
        )
    _check_size(tags[Base.ImageWidth], tags[Base.ImageLength])
    if (size := deep.decoded_bytes(tags)) > deep.MAX_BYTES:
        raise LimitExceeded(f"{name} unpacks to over {deep.MAX_BYTES >> 20:,} MiB. Export it as 8-bit RGB.")
    with _one_at_a_time(size // 4):
        image = deep.decode_deep_tiff(_content(stream), tags)
    image.format = "TIFF"
    with suppress(Exception):  # broken metadata costs only itself
        image.info["exif"] = tags.tobytes()
    return image


def _read_late_exif(image: Image.Image, stream: IO[bytes]) -> None:
    """ImageMagick puts a PNG's EXIF after the pixels, where Pillow finds it only by decoding them."""
    stream.seek(max(stream.seek(0, io.SEEK_END) - _PNG_TAIL_BYTES, 0))
    tail = stream.read()
    if "exif" not in image.info and (b"eXIf" in tail or b"Raw profile type" in tail):
        with _one_at_a_time(image.width * image.height):
            image.load()
    if "Raw profile type APP1" in image.info:
        image.info.setdefault("Raw profile type exif", image.info["Raw profile type APP1"])


def _content(stream: IO[bytes]) -> bytes:
    stream.seek(0)
    return stream.read()


def _turn(image: Image.Image, orientation: int) -> Image.Transpose | None:
    """What makes the stored pixels upright. Pillow turns the TIFFs that it opens by itself."""
    return None if isinstance(image, TiffImageFile) else _UPRIGHT.get(orientation)


def _info(image: Image.Image) -> PhotoInfo:
    metadata = read_metadata(image)
    width, height = image.size
    if 5 <= metadata.orientation <= 8 and _turn(image, metadata.orientation) is not None:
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


def _load(image: Image.Image, stream: IO[bytes], longest_side: int) -> Image.Image:
    """The stored pixels, at the smallest scale that the format offers and that keeps `longest_side`."""
    if image.format in ("JPEG", "MPO"):
        return _load_jpeg(image, _content(stream), longest_side)
    if image.format in ("HEIF", "AVIF", "WEBP") and has_gap(_content(stream), image):
        raise ValueError("part of its picture is zeros")
    if image.format == "PNG" and (data := _content(stream))[24:26] in _DEEP_PNG:
        return deep.decode_deep_png(data)
    _draft(image, longest_side * _PREVIEW_MARGIN)
    image.load()
    return image


def _load_jpeg(image: Image.Image, data: bytes, longest_side: int) -> Image.Image:
    _draft(image, longest_side)
    decoded = decode_jpeg(data, image.size)
    if decoded is None or image.mode == "CMYK":  # only Pillow knows which way round the inks are stored
        decoded = Image.open(io.BytesIO(tidy_jpeg(data)), formats=["JPEG"])
        _draft(decoded, longest_side)
        decoded.load()
    return decoded


def _draft(image: Image.Image, longest_side: int) -> None:
    if (longest := max(image.size)) > longest_side:
        width, height = (max(1, side * longest_side // longest) for side in image.size)
        image.draft(None, (width, height))


def _reduce(image: Image.Image, longest_side: int) -> Image.Image:
    image = _as_eight_bits(image)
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


def _as_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's `convert` clamps deep greys to white instead of scaling them."""
    if image.mode.startswith("I") or image.mode == "F":
        return Image.fromarray(deep.eight_bits(np.asarray(image)))
    return image


def _as_rgb(image: Image.Image) -> Image.Image:
    """On white, where the photo is transparent."""
    if image.has_transparency_data:
        image = image.convert("RGBA")
        flattened = Image.new("RGB", image.size, "white")
        flattened.paste(image, mask=image)
        return flattened
    return image if image.mode == "RGB" else image.convert("RGB")

"""Finds the stretch of zeros that a failing card or a broken download leaves in a HEIC, AVIF or WebP.

Their decoders paint over it without a word. Compressed pixels never hold one, though metadata may.
"""

from collections.abc import Iterator

from PIL import Image

_GAP = bytes(8192)
_MOST_BOXES = 64


def has_gap(data: bytes, image: Image.Image) -> bool:
    if image.format == "WEBP":
        return any(data.find(_GAP, start, end) >= 0 for start, end in _webp_pixels(data))
    metadata = (image.info.get(key) for key in ("exif", "xmp", "icc_profile"))
    excused = sum(part.count(_GAP) for part in metadata if isinstance(part, bytes))
    return sum(data.count(_GAP, start, end) for start, end in _media_boxes(data)) > excused


def _webp_pixels(data: bytes) -> Iterator[tuple[int, int]]:
    start = 12
    for _ in range(_MOST_BOXES):
        size = int.from_bytes(data[start + 4 : start + 8], "little")
        if data[start : start + 4] == b"VP8 ":
            yield start, start + 8 + size
        start += 8 + size + size % 2


def _media_boxes(data: bytes) -> Iterator[tuple[int, int]]:
    start = 0
    for _ in range(_MOST_BOXES):
        size = int.from_bytes(data[start : start + 4])
        size = int.from_bytes(data[start + 8 : start + 16]) if size == 1 else size or len(data)
        if data[start + 4 : start + 8] == b"mdat":
            yield start, start + size
        start += size

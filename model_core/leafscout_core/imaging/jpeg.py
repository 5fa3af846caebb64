"""JPEG, decoded strictly. Pillow hides libjpeg's warnings, and they alone tell of damaged pixels."""

import re
from collections.abc import Iterator
from contextlib import suppress

import simplejpeg
from PIL import Image

MAX_SCANS = 64  # each is a pass over the whole picture, however few bytes it has; encoders write about ten
_MAX_SEGMENTS = 10_000
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd9-\xfe]")
_START, _END = b"\xff\xd8", b"\xff\xd9"
_SCAN, _FIRST_METADATA, _ADOBE = 0xDA, 0xE0, 0xEE
_EVERYTHING = b"\0\x3f\0"  # a scan's frequencies and bits, which some phones leave at 0
_SEQUENTIAL, _PROGRESSIVE, _ARITHMETIC = (0xC0, 0xC1), (0xC2, 0xCA), (0xC9,)
_LOST_DATA = re.compile(r"Corrupt JPEG data|Premature end|Inconsistent progression")
_LEFT_OVER = re.compile(r"(\d+) extraneous bytes")
_LEAST_SLACK_BYTES = 64


class TooManyScans(Exception):
    """The JPEG would take far longer to decode than its size suggests."""


def decode_jpeg(data: bytes, size: tuple[int, int]) -> Image.Image | None:
    """The picture at `size`, which is a scale that libjpeg has. Raises `ValueError` if pixels are lost.

    `None` stands for a sound JPEG that only Pillow can read.
    """
    frames = (*_SEQUENTIAL, *_PROGRESSIVE, *_ARITHMETIC)
    if next((marker for marker, _, _ in _segments(data) if marker in frames), None) in _SEQUENTIAL:
        with suppress(ValueError):
            return _decode_strictly(data, size)
    # libjpeg tells only its first complaint, so a harmless one would hide those that matter.
    tidied = tidy_jpeg(data)
    try:
        return _decode_strictly(tidied, size)
    except ValueError as error:
        if _tells_of_damage(error, tidied):
            raise ValueError("part of its picture is lost") from error
    return None


def _tells_of_damage(error: ValueError, data: bytes) -> bool:
    """Cameras leave padding or a few bytes after the pixels. Many mean that the decoder lost its place."""
    if not (left_over := _LEFT_OVER.search(str(error))):
        return bool(_LOST_DATA.search(str(error)))
    slack = max(_LEAST_SLACK_BYTES, len(data) // 1000)
    padding = len(data) - len(data[: -len(_END)].rstrip(b"\0"))
    return int(left_over[1]) > slack and abs(int(left_over[1]) - padding) > _LEAST_SLACK_BYTES


def _decode_strictly(data: bytes, size: tuple[int, int]) -> Image.Image:
    pixels = simplejpeg.decode_jpeg(data, "RGBX", min_width=size[0], min_height=size[1], strict=True)
    size = (pixels.shape[1], pixels.shape[0])
    # Pillow keeps RGB in four bytes a pixel, and these two steps let it use ours without a copy.
    return Image.fromarrow(Image.frombuffer("RGBX", size, pixels, "raw", "RGBX", 0, 1), "RGB", size)


def _segments(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """Each segment's marker, the segment itself, and what follows it before the next."""
    found = _MARKER.search(data, len(_START))
    for _ in range(_MAX_SEGMENTS):
        if found is None or found[0] == _END:
            return
        start = found.start()
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        found = _MARKER.search(data, end)
        yield data[start + 1], data[start:end], data[end : found.start() if found else None]
    raise TooManyScans


def tidy_jpeg(data: bytes) -> bytes:
    """The same picture without metadata and cameras' slips, and with an end marker."""
    kept, scans, progressive = [_START], [], False
    for marker, segment, following in _segments(data):
        progressive |= marker in _PROGRESSIVE
        if marker == _SCAN:
            scans.append(segment)
            if len(scans) > MAX_SCANS:
                raise TooManyScans
            kept += [segment if progressive else segment[:-3] + _EVERYTHING, following]
        elif marker < _FIRST_METADATA or marker == _ADOBE:
            kept.append(segment)
    if progressive and not any(_finishes_brightness(scan, scans[0]) for scan in scans):
        raise ValueError("its last scans are missing")
    return b"".join([*kept, _END])


def _finishes_brightness(scan: bytes, first: bytes) -> bool:
    """Whether a scan holds the last bit of the highest frequency of the first component."""
    return scan[5:6] == first[5:6] and scan[-2] == _EVERYTHING[1] and not scan[-1] & 0x0F

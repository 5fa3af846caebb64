"""What a file that we do not decode really is, by its first bytes, and what to do about it."""

import re
from collections.abc import Mapping
from typing import Any

from PIL.ExifTags import Base

RAW = "is a camera's RAW file, which is not yet a picture. Use the camera's JPEG, or export one."
_NOT_AN_IMAGE = "is not an image, or is truncated or damaged in its header."
_ACCEPTED = "Use JPEG, HEIC, AVIF, WebP, PNG, TIFF, BMP or GIF."
_RAW_START = re.compile(rb"II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILM|....ftypcrx ", re.DOTALL)
_SENSOR_DATA = (32803, 34892)  # TIFF's photometric interpretations
_OTHERS = {
    rb"%PDF": "is a PDF, not an image.",
    rb"PK\x03\x04": "is a zip or an office document, not an image.",
    rb"\xff\x0a|....JXL ": "is JPEG XL, which is not read.",
    rb"....jP  |\xff\x4f\xff\x51": "is JPEG 2000, which is not read.",
    rb"8BPS": "is a Photoshop document, which is not read.",
    rb"....ftyp(qt|mp4|isom|3gp|M4V)|RIFF....AVI|\x1aE\xdf\xa3": "is a video, not an image.",
    rb"(?i)\s*<(!doctype|html|\?xml|svg)": "is a web page or a drawing, not an image.",
}


def is_raw(start: bytes, tags: Mapping[int, Any]) -> bool:
    """Most RAW files are TIFFs whose first picture is a thumbnail. `tags` are that picture's."""
    return bool(
        _RAW_START.match(start)
        or Base.DNGVersion in tags
        or tags.get(Base.PhotometricInterpretation) in _SENSOR_DATA
        or (tags.get(Base.NewSubfileType) == 1 and Base.SubIFDs in tags)
    )


def unknown_kind(start: bytes) -> str:
    """The rest of a sentence that begins with the file's name."""
    kinds = (kind for pattern, kind in _OTHERS.items() if re.match(pattern, start, re.DOTALL))
    return f"{next(kinds, _NOT_AN_IMAGE)} {_ACCEPTED}"

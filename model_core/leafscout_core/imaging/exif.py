"""When, where and which way up a photo was taken. Whatever cannot be read is None."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base


@dataclass(frozen=True)
class Location:
    """Degrees; south and west are negative."""

    latitude: float
    longitude: float


@dataclass(frozen=True)
class Metadata:
    orientation: int = 1
    taken_at: datetime | None = None
    location: Location | None = None
    software: str | None = None


def read_metadata(image: Image.Image) -> Metadata:
    """Read each field by itself, so that one broken tag costs only its own value."""
    orientation, taken_at, location, software = 1, None, None, None
    # Damaged EXIF makes Pillow raise almost any exception.
    with suppress(Exception):
        # PNG's own `getexif` would decode the whole picture to look behind it.
        exif = Image.Image.getexif(image)
        with suppress(Exception):
            orientation = int(exif[Base.Orientation])
        with suppress(Exception):
            taken_at = _taken_at(exif.get_ifd(IFD.Exif))
        with suppress(Exception):
            location = _location(exif.get_ifd(IFD.GPSInfo))
        with suppress(Exception):
            software = str(exif[Base.Software])
    return Metadata(orientation, taken_at, location, software)


def _taken_at(tags: dict[int, Any]) -> datetime:
    """The camera's own clock, which has no time zone."""
    text = tags.get(Base.DateTimeOriginal) or tags[Base.DateTimeDigitized]
    return datetime.fromisoformat(text[:10].replace(":", "-") + text[10:19])


def _location(tags: dict[int, Any]) -> Location | None:
    latitude = _degrees(tags[GPS.GPSLatitude], tags[GPS.GPSLatitudeRef], {"N": 1, "S": -1})
    longitude = _degrees(tags[GPS.GPSLongitude], tags[GPS.GPSLongitudeRef], {"E": 1, "W": -1})
    # Android hides a location by writing 0, or 0/0, which reads as NaN and fails these comparisons.
    if abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude):
        return Location(latitude, longitude)
    return None


def _degrees(parts: tuple[Any, ...], hemisphere: str, signs: dict[str, int]) -> float:
    degrees, minutes, seconds = map(float, parts)
    return round(signs[hemisphere[:1].upper()] * (abs(degrees) + minutes / 60 + seconds / 3600), 7)

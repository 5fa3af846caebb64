"""Finds the columns that hold a sheet's places, under the names that field apps give them."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from leafscout_core.errors import InputError
from leafscout_core.surveys.sheet_values import parse_degrees, parse_place

_LATITUDE = {"lat", "latitude", "latitud", "latitudine", "breitengrad"}
_LONGITUDE = {"lon", "lng", "long", "longitude", "longitud", "longitudine", "längengrad"}
_ABOUT_A_PLACE = {"ref", "error", "accuracy", "precision", "sd"}
_PLACE = {"gps", "geopoint", "location", "coordinates", "coords", "position", "geometry", "wkt", "latlng"}
_AXIS_WORDS = {"point", "coord", "coordinate", "gps"}  # beside x and y
_FINE = re.compile(r"[.,]\d{3}")
_SAMPLE, _LONGEST = 20, 100


def find_places(headers: Mapping[int, str], values: Callable[[int], Sequence[str]]) -> dict[str, int]:
    """The columns of `latitude` and `longitude`, or of a `place` with both. `values` gives filled cells."""
    words = {index: own for index, header in headers.items() if not _ABOUT_A_PLACE & (own := _words(header))}
    pairs = _pairs(words, _LATITUDE, _LONGITUDE) or [
        (y, x)
        for y, x in _pairs(words, {"y", "ycoord"}, {"x", "xcoord"})
        if len(words[y] - _AXIS_WORDS) == 1
        and _are_degrees(values(y), "NS")
        and _are_degrees(values(x), "EW")
    ]
    found = [{"latitude": latitude, "longitude": longitude} for latitude, longitude in pairs] or [
        {"place": index}
        for index in words
        if words[index] & (_PLACE | _LATITUDE) and _are_places(values(index))
    ]
    if len(found) > 1:
        first, second = (headers[next(iter(columns.values()))] for columns in found[:2])
        raise InputError(
            f"The sheet has places in both {first[:80]!r} and {second[:80]!r}. "
            "Name the right columns `latitude` and `longitude`, or remove the others."
        )
    return found[0] if found else {}


def _words(header: str) -> set[str]:
    """`_gps_latitude`, `GPSLatitude` and `GPS latitude` have the same."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", header[-_LONGEST:])
    return set(re.findall(r"[^\W_]+", spaced.casefold()))


def _pairs(words: Mapping[int, set[str]], north: set[str], east: set[str]) -> list[tuple[int, int]]:
    """Columns whose names differ only in the axis, and in a compass letter."""
    return [
        (first, second)
        for first in words
        for second in words
        if words[first] & north
        and words[second] & east
        and words[first] - north - {"n", "s", "y"} == words[second] - east - {"e", "w", "x"}
    ]


def _are_degrees(values: Sequence[str], hemispheres: str) -> bool:
    """`x` and `y` may as well be metres, or a greenhouse's rows and benches."""
    with suppress(ValueError):
        for value in values[:_SAMPLE]:
            parse_degrees(value[:_LONGEST], hemispheres)
        return any(map(_FINE.search, values[:_SAMPLE]))
    return False


def _are_places(values: Sequence[str]) -> bool:
    """A `location` may as well be words, or a bed's number."""
    for value in values[:_SAMPLE]:
        with suppress(ValueError):
            parse_place(value[:_LONGEST])
            if _FINE.search(value) or "°" in value:
                return True
    return False

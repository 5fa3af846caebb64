"""Coordinates and times as people type them. Each function raises `ValueError` with the remedy."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

from dateutil import parser

_NUMBER = r"\d+(?:[.,]\d+)?"
_DEGREES = re.compile(
    rf"(?P<before>[NSEW]?) ?(?P<sign>[-+]?) ?(?P<degrees>(?:{_NUMBER}|[.,]\d+)(?:E[-+]?\d+)?)"
    rf"(?:[ -](?P<minutes>{_NUMBER})(?:[ -](?P<seconds>{_NUMBER}))?)? ?(?P<after>[NSEW]?)"
)
_LOOKALIKES = str.maketrans("−–—º˚´`’‘”“", "---°°''''\"\"")  # noqa: RUF001
_LETTER_UNITS = re.compile(rf"(\d) ?M(?:IN)? ?({_NUMBER}) ?S(?:EC)?")  # where S is not south
_UNITS = re.compile(r"DEG(?:REES)?|MIN|SEC|(?<=\d)[DM]|[°*:'′\"]")  # noqa: RUF001
_COMPASS = re.compile(r"NORTH|SOUTH|EAST|WEST")
_WELL_KNOWN_POINT = re.compile(r"POINT ?Z? ?\((\S+) (\S+)(?: \S+)?\)")
_DECIMAL_PAIR = re.compile(r"(?:GEO:|\()?(-?\d+\.\d+)[,; ] ?(-?\d+\.\d+)(?:[,; ] ?-?[\d.]+){0,2}\)?")
_COMMA_PAIR = re.compile(r"(-?\d+,\d+)(?:[,;] |[; ])(-?\d+,\d+)")
_COMPASS_PAIR = re.compile(r"([NS][^NSEW]+?|[^NSEW]+[NS])[,; ]*([EW][^NSEW]+|(?<=[NS,; ])\d[^NSEW]*[EW])")
_NAMED_OFFSET = re.compile(r" ?\(?(?:GMT|UTC) ?([-+])(\d\d?):?(\d\d)?\b\)?", re.IGNORECASE)
_DOTTED_TIME = re.compile(r"(?<=\d\d[ T])(\d\d?)\.(\d\d)(?:\.(\d\d))?(?![\d.])")
_YEAR_FIRST = re.compile(r"\d{4}[/.-](\d{1,2})")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d{1,2})([/.,_\s-])\s?(\d{1,2})\2\s?(\d{2,4})")


def parse_degrees(text: str, hemispheres: str) -> float:
    """A latitude (`hemispheres` is "NS") or a longitude ("EW")."""
    limit = 90 if hemispheres == "NS" else 180
    bare = _UNITS.sub(" ", _LETTER_UNITS.sub(r"\1 \2 ", _regular_place(text)))
    # A GPS receiver's NMEA form runs degrees and minutes together: 4330.60 N, 01153.10 E.
    bare = re.sub(rf"^(\d{{{len(str(limit))}}})(\d\d\.\d+),?(?= ?[NSEW]$)", r"\1 \2", bare)
    if match := _DEGREES.fullmatch(" ".join(bare.split())):
        parts = [
            float(part.replace(",", ".")) for part in match.group("degrees", "minutes", "seconds") if part
        ]
        side, minus = match["before"] + match["after"], match["sign"] == "-"
        value = sum(part / (1, 60, 3600)[place] for place, part in enumerate(parts))
        fits = side in ("", *hemispheres) and not (minus and side == hemispheres[0])
        is_sexagesimal = max(parts[1:], default=0) < 60 and all(map(float.is_integer, parts[:-1]))
        if fits and is_sexagesimal and value <= limit:
            return -value if minus or side == hemispheres[1] else value
    raise ValueError(f"Give degrees between -{limit} and {limit}, such as 43.467, or leave it empty.")


def parse_place(text: str) -> tuple[float, float]:
    """A latitude and a longitude in one cell, as maps, field apps and GIS programs give them."""
    text = _regular_place(text)
    if match := _WELL_KNOWN_POINT.fullmatch(text):
        return parse_degrees(match[2], "NS"), parse_degrees(match[1], "EW")
    if match := _DECIMAL_PAIR.fullmatch(text) or _COMMA_PAIR.fullmatch(text) or _COMPASS_PAIR.fullmatch(text):
        return parse_degrees(match[1], "NS"), parse_degrees(match[2], "EW")
    raise ValueError("Give a latitude and a longitude, such as 43.467, 11.885, or leave it empty.")


def _regular(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).split())


def _regular_place(text: str) -> str:
    return _COMPASS.sub(lambda word: word[0][0], _regular(text).upper())


def _regular_time(text: str) -> str:
    # EXIF's form and East Asia's, then that of a phone's file names.
    text = re.sub(r"^(\d{4})[:年년] ?(\d\d?)[:月월] ?(\d\d?)[日일]? ?", r"\1-\2-\3 ", _regular(text)).strip()
    text = re.sub(r"^(\d{8})_(\d{6})$", r"\1T\2", text)
    text = re.sub(r"(?<=\d\d:\d\d|[-+]\d{4}) ?(\([A-Za-z ]+\)|\[[\w/]+])$", "", text)  # a zone's name
    text = _DOTTED_TIME.sub(lambda time: ":".join(filter(None, time.groups())), text)
    # To people GMT+3 is east of Greenwich. dateutil would follow POSIX, where it is west.
    return _NAMED_OFFSET.sub(lambda zone: f" {zone[1]}{zone[2].zfill(2)}:{zone[3] or '00'}", text)


def day_comes_first(dates: Iterable[str]) -> bool | None:
    """The order that a column's dates prove, as 25/04/2026 does; `None` if they prove neither or both."""
    orders = set()
    for match in filter(None, map(_YEAR_LAST.search, dates)):
        first, second = int(match[1]), int(match[3])
        if max(first, second) > 12:
            orders.add(first > 12)
    return orders.pop() if len(orders) == 1 else None


def parse_time(text: str, day_first: bool | None) -> datetime:
    text = _regular_time(text)
    if re.fullmatch(r"1\d{9}(\d{3})?", text):  # seconds or milliseconds since 1970, as field apps store them
        return datetime.fromtimestamp(int(text[:10]), UTC)
    if re.fullmatch(r"[3-5]\d{4}([.,]\d+)?", text):
        raise ValueError(
            "It is a spreadsheet's count of days, not a complete date. Format the column as dates."
        )
    with suppress(ValueError):
        if text[4:5] == "-":
            return datetime.fromisoformat(text)
    if match := _YEAR_LAST.search(text):
        first, second = int(match[1]), int(match[3])
        if first > 12 and len(match[4]) == 2 and match[2] != ".":
            raise ValueError("It is ambiguous: the day or the year may come first. Write it as 2026-06-01.")
        if max(first, second) > 12 or first == second:
            day_first = first > 12
        elif day_first is None and match[2] == ".":
            day_first = True  # nowhere are dotted dates written month first
        elif day_first is None:
            raise ValueError("It is ambiguous: the day or the month may come first. Write it as 2026-06-01.")
    with suppress(ValueError, ArithmeticError):
        if not re.fullmatch(_NUMBER, text) or re.fullmatch(r"(19|20)\d{6}", text):
            # The parser fills in what is missing, so a complete date is one that two defaults agree on.
            one, other = (
                parser.parse(text, default=default, dayfirst=bool(match and day_first), tzinfos=_given_offset)
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
            )
            # It also swaps a day and a month that do not fit, which a year written first rules out.
            year_first = _YEAR_FIRST.match(text)
            if one == other and (not year_first or int(year_first[1]) == one.month):
                return datetime.fromisoformat(one.isoformat())  # which refuses an impossible offset
    raise ValueError("It is not a complete date. Write it as 2026-06-01 or 2026-06-01 09:30.")


def _given_offset(_name: str | None, seconds: int | None) -> int | None:
    """A zone's name alone, such as CST, means different things in different countries, so it is left out."""
    return seconds

"""Coordinates and times as people type them. Each function raises `ValueError` with the remedy."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from dateutil import parser

_NUMBER = r"\d+(?:[.,]\d+)?"
_DEGREES = re.compile(
    rf"(?P<before>[NSEW])?\s*(?P<sign>[-+−])?(?P<degrees>{_NUMBER}(?:E[-+]?\d+)?)\s*"
    rf"(?:°\s*(?:(?P<minutes>{_NUMBER})\s*['′’]\s*(?:(?P<seconds>{_NUMBER})\s*(?:\"|”|['′]{{2}}))?)?)?"  # noqa: RUF001
    r"\s*(?P<after>[NSEW])?"
)
_YEAR_FIRST = re.compile(r"\d{4}[/.-](\d{1,2})")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d{1,2})([/.,_\s-])\s?(\d{1,2})\2\s?(\d{2,4})")


def parse_degrees(text: str, hemispheres: str) -> float:
    """A latitude (`hemispheres` is "NS") or a longitude ("EW")."""
    limit = 90 if hemispheres == "NS" else 180
    if match := _DEGREES.fullmatch(unicodedata.normalize("NFKC", text).upper()):
        degrees, minutes, seconds = (
            float((match[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds")
        )
        side = (match["before"] or "") + (match["after"] or "")
        value = degrees + minutes / 60 + seconds / 3600
        minus = match["sign"] in ("-", "−")
        fits = side in ("", *hemispheres) and not (minus and side == hemispheres[0])
        if fits and value <= limit and max(minutes, seconds) < 60:
            return -value if minus or side == hemispheres[1] else value
    raise ValueError(f"Give degrees between -{limit} and {limit}, such as 43.467, or leave it empty.")


def day_comes_first(dates: Iterable[str]) -> bool | None:
    """The order that a column's dates prove, as 25/04/2026 does; `None` if they prove neither or both."""
    orders = set()
    for match in filter(None, map(_YEAR_LAST.search, dates)):
        first, second = int(match[1]), int(match[3])
        if max(first, second) > 12:
            orders.add(first > 12)
    return orders.pop() if len(orders) == 1 else None


def parse_time(text: str, day_first: bool | None) -> datetime:
    text = re.sub(r"^(\d{4}):(\d\d):(\d\d)", r"\1-\2-\3", unicodedata.normalize("NFKC", text))  # EXIF's form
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
                parser.parse(text, default=default, dayfirst=bool(match and day_first))
                for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
            )
            # It also swaps a day and a month that do not fit, which a year written first rules out.
            year_first = _YEAR_FIRST.match(text)
            if one == other and (not year_first or int(year_first[1]) == one.month):
                return datetime.fromisoformat(one.isoformat())  # which refuses an impossible offset
    raise ValueError("It is not a complete date. Write it as 2026-06-01 or 2026-06-01 09:30.")

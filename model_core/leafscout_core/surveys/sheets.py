"""A survey's sheet: which plot each photo belongs to, where and when it was taken, and the user's notes."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from typing import TypeVar

from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.paths import path_parts
from leafscout_core.surveys.names import MAX_NAME_LENGTH, unique_names
from leafscout_core.surveys.sheet_files import header_key, read_rows
from leafscout_core.surveys.sheet_places import find_places
from leafscout_core.surveys.sheet_tables import MAX_COLUMNS, UNCALCULATED
from leafscout_core.surveys.sheet_values import day_comes_first, parse_degrees, parse_place, parse_time
from leafscout_core.text import clean_text

MAX_ROWS = 100_000
MAX_CHARACTERS = 50_000_000
_PROBLEMS_SHOWN = 10
_FIELDS = {
    "file": ("file", "filename"),
    "plot": ("plot",),
    "latitude": ("latitude", "lat"),
    "longitude": ("longitude", "lon", "lng", "long"),
    "taken_at": ("takenat",),
}
_AS_SHOWN = ("file", "plot")  # names. Places and times are read from the exact values
_ERROR_VALUE = re.compile(rf"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)|{UNCALCULATED}")
_NO_VALUE = re.compile(
    r"n/?a|nan|null|none|-", re.IGNORECASE
)  # as R, databases and people leave a cell empty

Value = TypeVar("Value")


@dataclass(frozen=True)
class SheetRow:
    number: int
    file: str
    plot: str | None
    location: tuple[float, float] | None  # latitude, longitude
    taken_at: datetime | None
    extra: dict[str, str]


@dataclass(frozen=True)
class Sheet:
    extra_columns: list[str]
    rows: list[SheetRow]
    notices: list[str]  # what was assumed in reading it


def read_sheet(data: bytes, encoding: str | None = None) -> Sheet:
    table = read_rows(data, encoding)
    header = table.header
    fields, extras = _columns(table.header_number, header)
    body: list[tuple[int, dict[int, str], dict[int, str]]] = []
    problems, characters = [], 0
    for number, (row, exact_row) in table.rows:
        # Each cell is stored with its header, and an xlsx file can repeat a long text at no cost in size.
        characters += sum(len(name) + len(cell) for name, cell in zip(header, row, strict=False) if cell)
        if characters > MAX_CHARACTERS:
            raise LimitExceeded(f"The sheet holds over {MAX_CHARACTERS:,} characters. Remove some columns.")
        if len(body) == MAX_ROWS:
            raise LimitExceeded(f"The sheet has more than {MAX_ROWS:,} rows. Split the survey.")
        if any(row[len(header) :]):
            problems.append(
                f"Row {number} has more cells than the header. Name every column, "
                "and put quotes around values that hold the separator."
            )
        shown = _filled_cells(row)
        body.append((number, shown, shown if exact_row == row else _filled_cells(exact_row)))
    _refuse(problems)

    def values(index: int) -> list[str]:
        return [exact[index] for _, _, exact in body if index in exact]

    used = {index for _, shown, _ in body for index in shown}
    extras = {index: name for index, name in extras.items() if header[index] or index in used}
    if not ("latitude" in fields and "longitude" in fields):
        names = {fields.get(field) for field in _AS_SHOWN}
        fields |= find_places({index: header[index] for index in sorted(used - names)}, cache(values))
    day_first = day_comes_first(values(fields.get("taken_at", -1)))
    parsed = []
    for number, shown, exact in body:
        known = {
            field: (shown if field in _AS_SHOWN else exact)[index]
            for field, index in fields.items()
            if index in (shown if field in _AS_SHOWN else exact)
        }
        extra = {name: shown[index] for index, name in extras.items() if index in shown}
        try:
            parsed.append(_parse_row(number, known, extra, day_first))
        except ValueError as error:
            problems.append(f"Row {number} {error}")
    _refuse(problems)
    notice = (
        f"The sheet is not Unicode, so it was read as {table.code_page}. If its letters look wrong, "
        "save it as 'CSV UTF-8', or set `sheet_encoding`, such as cp1250."
    )
    return Sheet(list(extras.values()), parsed, [notice] if table.code_page else [])


def _filled_cells(row: Sequence[str]) -> dict[int, str]:
    return {index: clean_text(cell) for index, cell in enumerate(row) if cell}


def _columns(number: int, header: Sequence[str]) -> tuple[dict[str, int], dict[int, str]]:
    """The index of each field that we know, and a name for each other column."""
    if any(header[MAX_COLUMNS:]):
        raise LimitExceeded(f"The sheet has more than {MAX_COLUMNS} columns. Remove some.")
    keys = [header_key(cell) for cell in header[:MAX_COLUMNS]]
    fields = {}
    for field, spellings in _FIELDS.items():
        if key := next((spelling for spelling in spellings if spelling in keys), None):
            if keys.count(key) > 1:
                _refuse([f"Row {number} has two columns named '{field}'. Rename one."])
            fields[field] = keys.index(key)
    others = [index for index in range(len(keys)) if index not in fields.values()]
    names = unique_names(clean_text(header[index]) or f"column {index + 1}" for index in others)
    return fields, dict(zip(others, names, strict=True))


def _parse_row(
    number: int, known: Mapping[str, str], extra: dict[str, str], day_first: bool | None
) -> SheetRow:
    def parsed(field: str, parse: Callable[[str], Value]) -> Value | None:
        try:
            return parse(known[field]) if field in known and not _NO_VALUE.fullmatch(known[field]) else None
        except ValueError as error:
            raise ValueError(f"has {field} {known[field][:80]!r}. {error}") from None

    if "file" not in known:
        raise ValueError("names no file. Fill it in, or remove the row.")
    if max(map(len, known.values())) > MAX_NAME_LENGTH:
        raise ValueError(f"has a file, plot, place or time longer than {MAX_NAME_LENGTH} characters.")
    for field, cell in known.items():
        if _ERROR_VALUE.fullmatch(cell):
            raise ValueError(f"has a formula that gives no {field} ({cell}). Correct it in a spreadsheet.")
    latitude = parsed("latitude", partial(parse_degrees, hemispheres="NS"))
    longitude = parsed("longitude", partial(parse_degrees, hemispheres="EW"))
    if "place" in known:
        latitude, longitude = parsed("place", parse_place) or (None, None)
    if (latitude is None) != (longitude is None):
        raise ValueError("has only one of latitude and longitude. Give both or neither.")
    location = (latitude or 0.0, longitude or 0.0) if latitude or longitude else None
    taken_at = parsed("taken_at", partial(parse_time, day_first=day_first))
    plot = " ".join(known.get("plot", "").split())  # a no-break space must not make a second plot
    return SheetRow(number, known["file"], plot or None, location, taken_at, extra)


def match_rows(
    rows: Iterable[SheetRow],
    files: Mapping[int, str],
    notices: Sequence[str] = (),
    *,
    photos_are_missing: bool = False,
) -> dict[int, SheetRow]:
    """Pair rows with photos, given by id. Every row must name one photo, or none if `photos_are_missing`.

    The sheet's `notices` end a refusal, since a wrong encoding may be its cause.
    """
    finder = _PhotoFinder(files)
    matched: dict[int, SheetRow] = {}
    problems = []
    for row in rows:
        found = finder.find(row.file)
        if not found and photos_are_missing:
            continue
        if not found:
            problems.append(f"Row {row.number}: {row.file!r} matches no photo. Correct or remove the row.")
        elif len(found) > 1:
            problems.append(
                f"Row {row.number}: {row.file!r} matches {len(found)} photos, such as {files[found[0]]!r} "
                f"and {files[found[1]]!r}. Write its folder too."
            )
        elif _content(first := matched.setdefault(found[0], row)) != _content(row):
            problems.append(f"Rows {first.number} and {row.number} both name {row.file!r}. Remove one.")
    _refuse(problems, notices)
    return matched


def _content(row: SheetRow) -> tuple[object, ...]:
    return row.plot, row.location, row.taken_at, row.extra


class _PhotoFinder:
    """A row may give a photo's path, the end of it, or a longer path from the user's own disk."""

    def __init__(self, files: Mapping[int, str]) -> None:
        self._exact: defaultdict[str, list[int]] = defaultdict(list)
        self._whole: defaultdict[str, list[int]] = defaultdict(list)
        self._endings: defaultdict[str, list[int]] = defaultdict(list)
        for photo_id, file in files.items():
            self._exact[file].append(photo_id)
            endings = _endings(file)
            self._whole[endings[0]].append(photo_id)
            stems = [ending.rpartition(".")[0] for ending in endings] if "." in endings[-1] else []
            for ending in endings + stems:
                self._endings[ending].append(photo_id)

    def find(self, file: str) -> list[int]:
        endings = _endings(file)
        if not endings:
            return []
        exact = self._exact.get("/".join(path_parts(file)))
        longer = (self._whole[ending] for ending in endings[1:] if ending in self._whole)
        return exact or self._whole.get(endings[0]) or self._endings.get(endings[0]) or next(longer, [])


def _endings(file: str) -> list[str]:
    parts = [part.strip() for part in path_parts(unicodedata.normalize("NFKC", file).casefold())]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _refuse(problems: Sequence[str], notices: Sequence[str] = ()) -> None:
    if problems:
        more = len(problems) - _PROBLEMS_SHOWN
        ending = [f"There are {more:,} more such problems."] if more > 0 else []
        raise InputError(
            " ".join(["The sheet cannot be used.", *problems[:_PROBLEMS_SHOWN], *ending, *notices])
        )

"""A CSV or xlsx file as numbered rows of text, from its header down."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from leafscout_core.charsets import decode_text, is_code_page
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.surveys.sheet_tables import MAX_COLUMNS, MAX_LINES, Cells, Table

MAX_SHEET_BYTES = 20 * 2**20
USUAL_CODE_PAGE = "Windows-1252"
_MAX_TITLE_ROWS = 50
_END = "\uffff"
_FILE_HEADERS = ("file", "filename")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class HeadedRows:
    """Rows are numbered as a spreadsheet shows them, and empty ones are left out."""

    header_number: int
    header: list[str]
    rows: Iterator[tuple[int, Cells]]
    code_page: str | None


def header_key(cell: str) -> str:
    """`Taken At `, `taken_at` and `TAKEN-AT` are one header."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell)).casefold()


def read_sheet_file(path: Path) -> bytes:
    """Enough of the file to read it, or to find it too large."""
    with path.open("rb") as file:
        return file.read(MAX_SHEET_BYTES + 1)


def read_rows(data: bytes, encoding: str | None = None) -> HeadedRows:
    if len(data) > MAX_SHEET_BYTES:
        raise LimitExceeded(f"The sheet is larger than {MAX_SHEET_BYTES >> 20} MiB. Split the survey.")
    for table in _tables(data, encoding):
        rows = enumerate(table.rows, 1)
        for number, cells in islice(rows, _MAX_TITLE_ROWS):
            if _is_header(cells.shown):
                header = [cell.strip() for cell in cells.shown]
                return HeadedRows(number, header, _filled(rows, table), table.code_page)
    raise InputError(
        "The sheet has no column named 'file'. Give a CSV or xlsx file with a header row "
        "in which 'file' heads the photos' names."
    )


def _tables(data: bytes, encoding: str | None) -> Iterable[Table]:
    if data.startswith(_OLD_OFFICE):
        raise InputError("The sheet is an old xls file, or has a password. Save it as xlsx without one.")
    if data.startswith(_ZIP):
        from leafscout_core.surveys.sheet_workbooks import read_workbook  # slow to import

        return read_workbook(data)
    if encoding:
        with suppress(UnicodeError):
            if is_code_page(encoding):
                return [Table(_csv_rows(data.decode(encoding)))]
        raise InputError(f"The sheet is not text in {encoding!r}. Correct `sheet_encoding`, or leave it out.")
    if decoded := decode_text(data, USUAL_CODE_PAGE):
        return [Table(_csv_rows(decoded.text), code_page=None if decoded.is_unicode else USUAL_CODE_PAGE)]
    raise InputError(
        f"The sheet is not an xlsx workbook, nor text in Unicode or {USUAL_CODE_PAGE}. "
        "Save it as 'CSV UTF-8' or xlsx, or set `sheet_encoding`, such as cp1251."
    )


def _filled(rows: Iterator[tuple[int, Cells]], table: Table) -> Iterator[tuple[int, Cells]]:
    """A cell that is merged over several rows belongs to each of them."""
    merges: dict[int, tuple[int, str, str]] = {}  # by column: the last row, and the cell as shown and exact
    for number, cells in rows:
        if not "".join(cells.exact).strip():
            continue
        shown, exact = ([cell.strip() for cell in form] for form in cells)
        for column in range(len(shown) if table.merged else 0):
            if last := table.merged.get((number, column)):
                merges[column] = (last, shown[column], exact[column])
        for column, (last, *forms) in merges.items():
            for row, cell in zip((shown, exact), forms, strict=True) if number <= last else ():
                row += [""] * (column + 1 - len(row))
                row[column] = cell
        yield number, Cells(shown, exact)


def _is_header(cells: Iterable[str]) -> bool:
    return any(header_key(cell) in _FILE_HEADERS for cell in cells)


def _csv_rows(text: str) -> Iterator[Cells]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise LimitExceeded(f"The sheet has more than {MAX_LINES:,} lines. Remove the empty ones.")
    # Titles and decimal commas mislead a sniffer, but only one separator splits the header.
    header = next(filter(_looks_like_header, islice(io.StringIO(text, newline=""), _MAX_TITLE_ROWS)), "")
    separator = max(",;\t|", key=re.sub(r'"[^"]*"', "", header).count)
    if separator not in header:
        separator = "\t"  # a single column, whose cells may hold commas
    # A quote that is never closed would swallow the rest of the file, and with it this last line.
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 0
    with suppress(csv.Error):  # a cell past the reader's size limit
        for row in reader:
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                break
            number += 1
            if any(row[MAX_COLUMNS:]):
                raise LimitExceeded(f"Row {number} has more than {MAX_COLUMNS} columns. Remove some.")
            yield Cells(row[:MAX_COLUMNS], row[:MAX_COLUMNS])
    raise InputError(f"Row {number + 1} of the sheet has a quote that is never closed, or too long a cell.")


def _looks_like_header(line: str) -> bool:
    return _is_header(re.split(r"[,;\t|]", line, maxsplit=MAX_COLUMNS))

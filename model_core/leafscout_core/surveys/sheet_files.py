"""A CSV or xlsx file as numbered rows of text, from its header down."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from leafscout_core.errors import InputError, LimitExceeded

MAX_SHEET_BYTES = 20 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_COLUMNS = 100
_MAX_TITLE_ROWS = 50
_EXCEL_ROWS = 2**20
# What other code pages' words look like in Windows-1252: a run of accents, or a symbol for a letter.
_NOT_WESTERN = re.compile(r"[^\x00-\x7f\xa0«»]{4}|[£¥¯³¹¼¾][a-z]")
_END = "\uffff"
_CODE_PAGES = ("ascii", "big5", "cp", "euc", "gb", "iso", "koi8", "mac", "shift_jis", "tis", "utf")
_FILE_HEADERS = ("file", "filename")

Rows = Iterator[tuple[int, list[str]]]


def header_key(cell: str) -> str:
    """`Taken At `, `taken_at` and `TAKEN-AT` are one header."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell)).casefold()


def read_sheet_file(path: Path) -> bytes:
    """Enough of the file to read it, or to find it too large."""
    with path.open("rb") as file:
        return file.read(MAX_SHEET_BYTES + 1)


def read_rows(data: bytes, encoding: str | None = None) -> Rows:
    """The header, then each row that is not empty, numbered as a spreadsheet shows them."""
    if len(data) > MAX_SHEET_BYTES:
        raise LimitExceeded(f"The sheet is larger than {MAX_SHEET_BYTES >> 20} MiB. Split the survey.")
    tables = _worksheets(data) if data.startswith(b"PK\x03\x04") else [_csv_table(data, encoding)]
    for table in tables:
        rows = enumerate(([cell.strip() for cell in row] for row in table), 1)
        for header in islice(rows, _MAX_TITLE_ROWS):
            if _is_header(header[1]):
                yield from (row for row in chain([header], rows) if any(row[1]))
                return
    raise InputError(
        "The sheet has no column named 'file'. Give a CSV or xlsx file with a header row "
        "in which 'file' heads the photos' names."
    )


def _is_header(cells: Iterable[str]) -> bool:
    return any(header_key(cell) in _FILE_HEADERS for cell in cells)


def _csv_table(data: bytes, encoding: str | None) -> Iterator[list[str]]:
    try:
        if encoding and not codecs.lookup(encoding).name.startswith(_CODE_PAGES):
            raise LookupError("no spreadsheet writes it")
        text = data.decode(encoding) if encoding else _text(data)
    except (LookupError, ValueError) as error:
        raise InputError(f"The sheet cannot be read as {encoding!r}: {error}. Check its encoding.") from None
    # Titles and decimal commas mislead a sniffer, but only one separator splits the header.
    header = next((line for line in text.splitlines()[:_MAX_TITLE_ROWS] if _looks_like_header(line)), "")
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
            yield row
    raise InputError(f"Row {number + 1} of the sheet has a quote that is never closed, or too long a cell.")


def _looks_like_header(line: str) -> bool:
    return _is_header(re.split(r"[,;\t|]", line, maxsplit=MAX_COLUMNS))


def _text(data: bytes) -> str:
    # Left to choose among all code pages, the library misreads the few accents of a short sheet.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=float("inf")).best()
    if match is None:
        raise InputError("The sheet is not CSV text or an xlsx workbook. Save it as 'CSV UTF-8' or xlsx.")
    if match.encoding == "cp1252" and (garbled := _NOT_WESTERN.search(str(match))):
        raise InputError(
            f"The sheet is in neither Unicode nor Windows-1252, which gives {garbled[0]!r}. "
            "Save it as 'CSV UTF-8' or xlsx, or set `sheet_encoding`, such as cp1251."
        )
    return str(match)


def _worksheets(data: bytes) -> Iterator[Iterator[list[str]]]:
    import openpyxl  # slow to import, and most sheets are CSV

    try:
        if (
            sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > MAX_UNPACKED_BYTES
        ):
            raise LimitExceeded(f"The sheet unpacks to more than {MAX_UNPACKED_BYTES >> 20} MiB. Use CSV.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we never read
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except LimitExceeded:
        raise
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        raise _damaged(error) from None
    return (_worksheet_table(worksheet) for worksheet in workbook.worksheets)


def _worksheet_table(worksheet: Any) -> Iterator[list[str]]:
    worksheet.reset_dimensions()  # some programs declare a wrong size
    try:
        for row in islice(worksheet.iter_rows(), _EXCEL_ROWS):
            yield [_as_shown(cell) for cell in row[: MAX_COLUMNS + 1]]
    except Exception as error:
        raise _damaged(error) from None


def _damaged(error: Exception) -> InputError:
    return InputError(f"The sheet is not a readable xlsx workbook ({error}). Save it again, as xlsx or CSV.")


def _as_shown(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool) and cell.value % 1 == 0:
        # The number 7 in a cell formatted 000 is plot 007 to the person who typed it.
        digits = len(cell.number_format) if set(cell.number_format) == {"0"} else 1
        return f"{int(cell.value):0{digits}d}"
    return str(cell.value)

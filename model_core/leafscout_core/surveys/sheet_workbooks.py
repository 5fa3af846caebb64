"""An xlsx workbook's worksheets as tables of text."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, Any
from xml.parsers import expat

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from leafscout_core.archives import BOUNDED_METHODS
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.surveys.sheet_formats import exact_text, shown_text
from leafscout_core.surveys.sheet_tables import MAX_COLUMNS, MAX_LINES, UNCALCULATED, Cells, Table

MAX_UNPACKED_BYTES = 200 * 2**20
MAX_ELEMENTS = 6_000_000  # of XML; a filled cell is two or three
# Only empty cells compress so well that there are more for each byte of the file.
_ELEMENTS_PER_BYTE, _FREE_ELEMENTS = 8, 200_000
_MOST_HELD_ELEMENTS = 300_000  # openpyxl keeps all in memory but the rows and texts that it has finished
_MOST_PARTS = 5_000
_CALCULATION_ORDER = "xl/calcChain.xml"  # an element for each formula, and never read
_OTHER_PROGRAMS = ("content.xml", ".iwa", "workbook.bin")


@dataclass
class _Outline:
    """What a quick pass over one part of the workbook finds, and openpyxl's streaming reader leaves out."""

    merged: list[str] = field(default_factory=list)
    formulas: set[str] = field(default_factory=set)


def read_workbook(data: bytes) -> Iterator[Table]:
    """Visible worksheets come first."""
    with _explained():
        outlines = _outline_parts(data)
        reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we never read
            reader.read()
        parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for sheet in sorted(reader.wb.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
            outline = outlines[parts[sheet.title]]
            ranges = map(range_boundaries, outline.merged)
            merged = {(top, left - 1): bottom for left, top, _, bottom in ranges if left and top and bottom}
            yield Table(_rows(sheet, set(map(coordinate_to_tuple, outline.formulas))), merged)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl raises whatever its zip and XML readers do
        raise InputError(
            "The sheet is not a readable xlsx workbook: it is damaged, or of another kind. "
            "Open it, and save it as xlsx or 'CSV UTF-8'."
        ) from error


def _rows(sheet: Any, formulas: set[tuple[int, int]]) -> Iterator[Cells]:
    sheet.reset_dimensions()  # some programs declare a wrong size
    with _explained():
        for number, row in enumerate(islice(sheet.iter_rows(), MAX_LINES), 1):
            shown, exact = [], []
            for column, cell in enumerate(row[: MAX_COLUMNS + 1], 1):
                value = UNCALCULATED if cell.value is None and (number, column) in formulas else cell.value
                exact.append(exact_text(value))
                is_text = value is None or isinstance(value, str)
                shown.append(exact[-1] if is_text else shown_text(value, cell.number_format))
            yield Cells(shown, exact)


def _outline_parts(data: bytes) -> dict[str, _Outline]:
    """Refuses a workbook that would take far more time or memory than its size suggests."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.filename.endswith(_OTHER_PROGRAMS) for part in parts):
            raise InputError("The sheet is an ods, Numbers or xlsb file. Save it as xlsx or 'CSV UTF-8'.")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES or len(parts) > _MOST_PARTS:
            raise LimitExceeded(
                f"The sheet unpacks to over {MAX_UNPACKED_BYTES >> 20} MiB or {_MOST_PARTS} parts. Use CSV."
            )
        if any(part.compress_type not in BOUNDED_METHODS for part in parts):
            raise ValueError("no spreadsheet compresses so")
        outliner = _Outliner(min(MAX_ELEMENTS, _FREE_ELEMENTS + _ELEMENTS_PER_BYTE * len(data)))
        return {
            part.filename: outliner.outline(archive.open(part), is_read=part.filename != _CALCULATION_ORDER)
            for part in parts
        }


class _Outliner:
    def __init__(self, most_elements: int) -> None:
        self._elements_left, self._held = most_elements, 0

    def outline(self, part: IO[bytes], *, is_read: bool) -> _Outline:
        found, held_before = _Outline(), self._held
        cell: dict[str, str] = {}

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal cell, held_before
            self._elements_left -= 1
            self._held += is_read
            if self._elements_left < 0 or self._held > _MOST_HELD_ELEMENTS:
                raise LimitExceeded(
                    "The sheet has too many cells, counting those that are only formatted. "
                    "Copy its table to a new workbook, or save it as CSV."
                )
            name = tag.rpartition(":")[2]
            if name == "c":
                cell = attributes
            elif name in ("row", "si"):
                held_before = self._held - is_read
            elif name == "f" and "r" in cell and cell.get("t") != "str":
                found.formulas.add(cell["r"])
            elif name == "mergeCell":
                found.merged.append(attributes["ref"])

        def end(tag: str) -> None:
            if tag.rpartition(":")[2] in ("row", "si"):
                self._held = held_before

        def refuse_entities(*_: object) -> None:
            raise ValueError("no spreadsheet declares entities")

        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.EntityDeclHandler = refuse_entities
        with part, suppress(expat.ExpatError):  # a picture; or damage, which openpyxl reports if it matters
            parser.ParseFile(part)
        return found

"""A sheet's cells, whether they came from CSV or from a workbook."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_COLUMNS = 100
MAX_LINES = 2**20  # as in Excel, and counting empty ones
UNCALCULATED = "#UNCALCULATED"  # a formula that a script wrote, and no spreadsheet has yet worked out


class Cells(NamedTuple):
    """One row. A number format can make what is shown differ from the value, as 43.47 does from 43.46712."""

    shown: list[str]
    exact: list[str]


@dataclass(frozen=True)
class Table:
    rows: Iterator[Cells]
    merged: Mapping[tuple[int, int], int] = field(default_factory=dict)  # row number, column index: last row
    code_page: str | None = None  # the encoding that was assumed, for text that is not Unicode

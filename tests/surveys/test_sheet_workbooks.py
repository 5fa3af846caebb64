import io
import zipfile
from datetime import datetime

import openpyxl
import pytest

from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.surveys.sheets import read_sheet
from tests.surveys.test_sheets import contents, workbook


def edited(data, edit):
    book, buffer = openpyxl.load_workbook(io.BytesIO(data)), io.BytesIO()
    edit(book)
    book.save(buffer)
    return buffer.getvalue()


def with_rows(xml):
    """A workbook whose worksheet ends with these rows."""
    source, buffer = zipfile.ZipFile(io.BytesIO(workbook([["file"], ["a.jpg"]]))), io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</sheetData>", xml + b"</sheetData>"))
    return buffer.getvalue()


def test_a_merged_cell_belongs_to_each_of_its_rows():
    head = [["June"], ["file", "plot", "note"], []]
    rows = [*head, ["a", "bed A", "x"], ["b"], ["c"], [], ["d"], ["e", "bed B"], ["f"]]

    def merge(book):
        for cells in ("A1:C1", "A2:A3", "B2:B3", "B4:B7", "C4:C5", "B9:B10"):
            book.worksheets[1].merge_cells(cells)

    found = contents(edited(workbook([["Read me"]], rows), merge))
    assert [plot for _, plot, *_ in found] == ["bed A", "bed A", "bed A", None, "bed B", "bed B"]
    assert [extra for *_, extra in found[:3]] == [{"note": "x"}, {"note": "x"}, {}]


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1.1, "0.0", "1.1"),
        (1.1, "0.00", "1.10"),
        (1.005, "0.00", "1.01"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (7, "000;@", "007"),
        (7, "@", "7"),
        (1234, "00", "1234"),
        (7, '"bed "00', "bed 07"),
        (7, 'General" north"', "7 north"),
        (102, r"00\-00", "01-02"),
        (1.5, "00.0#", "01.5"),
        (0.5, "#.00", ".50"),
        (1234567.8, "#,##0.00_);[Red](#,##0.00)", "1,234,567.80"),
        (-2, "0.0", "-2.0"),
        (0.25, "0%", "25%"),
        (True, "General", "TRUE"),
        (datetime(2026, 1, 2), "d-mmm", "2-Jan"),
        (datetime(2026, 1, 2, 13, 5), "dd/mm/yyyy h:mm AM/PM", "02/01/2026 1:05 PM"),
        (datetime(2026, 1, 2), "mm-dd-yy", "2026-01-02"),
    ],
)
def test_plots_and_notes_are_as_the_spreadsheet_shows_them(value, number_format, shown):
    formats = [("B2", number_format), ("C2", number_format)]
    [row] = read_sheet(workbook([["file", "plot", "note"], ["a", value, value]], formats=formats)).rows
    assert (row.plot, row.extra) == (shown, {"note": shown})


def test_places_and_times_keep_what_their_format_hides():
    rows = [["file", "lat", "lon", "taken_at"], ["a", 43.46712, 11.88534, datetime(2026, 6, 1, 9, 30)]]
    [row] = read_sheet(workbook(rows, formats=[("B2", "0.0"), ("C2", "0"), ("D2", "d-mmm")])).rows
    assert (row.location, row.taken_at) == ((43.46712, 11.88534), datetime(2026, 6, 1, 9, 30))


def test_a_hidden_worksheet_gives_way():
    def hide(book):
        book.worksheets[0].sheet_state = "hidden"

    assert contents(edited(workbook([["file"], ["old"]], [["file"], ["new"]]), hide))[0][0] == "new"


def test_a_formula_with_no_result_is_not_an_empty_cell():
    with pytest.raises(InputError, match="Row 2 has a formula that gives no plot"):
        read_sheet(workbook([["file", "plot"], ["a", '="bed "&1']]))


@pytest.mark.parametrize(("rows", "cells"), [(1, 5_000_000), (100, 10_000)])
def test_millions_of_empty_cells_are_refused_before_they_are_read(rows, cells, monkeypatch):
    monkeypatch.delattr(openpyxl.reader.excel.ExcelReader, "read")
    with pytest.raises(LimitExceeded, match="too many cells"):
        read_sheet(with_rows((b"<row>" + b"<c/>" * cells + b"</row>") * rows))


def test_other_kinds_of_spreadsheet_are_named():
    with zipfile.ZipFile(ods := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", "<office/>")
    for data, kind in ((ods.getvalue(), "ods"), (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls")):
        with pytest.raises(InputError, match=kind):
            read_sheet(data)

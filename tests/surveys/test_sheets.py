import io
import unicodedata
from datetime import datetime, timedelta, timezone

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.surveys.names import natural_key, unique_names
from leafscout_core.surveys.sheet_files import MAX_SHEET_BYTES
from leafscout_core.surveys.sheet_values import parse_degrees
from leafscout_core.surveys.sheets import MAX_ROWS, match_rows, read_sheet

HEADER = ["file", "plot", "latitude", "longitude", "taken_at", "Crop"]
ROWS = [
    ["a/IMG_0001.JPG", "007", "43.467", "11.885", "2026-06-01 09:30", "Tomate côtelée"],
    ["b/IMG_0001.JPG", "Süd 1", "-33.5", "-70.25", "2026-06-25 10:00", "1.50"],
]
EXPECTED = [
    ("a/IMG_0001.JPG", "007", (43.467, 11.885), datetime(2026, 6, 1, 9, 30), {"Crop": "Tomate côtelée"}),
    ("b/IMG_0001.JPG", "Süd 1", (-33.5, -70.25), datetime(2026, 6, 25, 10), {"Crop": "1.50"}),
]
DECIMAL_COMMAS = [[*row[:2], *(cell.replace(".", ",") for cell in row[2:4]), *row[4:]] for row in ROWS]


def text(rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


def workbook(*sheets, formats=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    for cell, number_format in formats:
        page[cell].number_format = number_format
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def contents(data, encoding=None):
    return [(r.file, r.plot, r.location, r.taken_at, r.extra) for r in read_sheet(data, encoding).rows]


CLEAN = text([HEADER, *ROWS])
TYPED = [
    ["a/IMG_0001.JPG", 7, 43.467, 11.885, datetime(2026, 6, 1, 9, 30), "Tomate côtelée"],
    ["b/IMG_0001.JPG", "Süd 1", -33.5, -70.25, datetime(2026, 6, 25, 10), "1.50"],
]
FORMS = {
    "clean": CLEAN.encode(),
    "semicolons": text([HEADER, *ROWS], ";").encode(),
    "tabs": text([HEADER, *ROWS], "\t").encode(),
    "decimal commas": text([HEADER, *DECIMAL_COMMAS], ";").encode(),
    "quoted decimal commas": text([[f'"{c}"' for c in row] for row in [HEADER, *DECIMAL_COMMAS]]).encode(),
    "space after commas": text([HEADER, *ROWS], ", ").encode(),
    "BOM and CRLF": text([HEADER, *ROWS], end="\r\n").encode("utf-8-sig"),
    "NUL after a cell": CLEAN.replace("007", "007\0").encode(),
    "CR": text([HEADER, *ROWS], end="\r").encode(),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Excel's Unicode text": text([HEADER, *ROWS], "\t", "\r\n").encode("utf-16"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "header case and spaces": text(
        [[" FILE", "Plot ", "Latitude", "LONGITUDE", "Taken At", "Crop"], *ROWS]
    ).encode(),
    "title": ("Greenhouse 3, June, week 1\n\n" + text([HEADER, *DECIMAL_COMMAS], ";")).encode(),
    "sep line": ("sep=;\n" + text([HEADER, *ROWS], ";")).encode(),
    "empty rows and columns": text([[*HEADER, ""], [], [*ROWS[0], ""], [""] * 7, ROWS[1], [" "]]).encode(),
    "day first": CLEAN.replace("2026-06-01", "01/06/2026").replace("2026-06-25", "25/06/2026").encode(),
    "month first": CLEAN.replace("2026-06-01", "6/1/26").replace("2026-06-25", "6/25/26").encode(),
    "xlsx of text": workbook([HEADER, *ROWS]),
    "xlsx of numbers and dates": workbook([HEADER, *TYPED], formats=[("B2", "000")]),
    "xlsx after notes, under a title": workbook([["Read me"]], [["June"], [], HEADER, ROWS[0], [], ROWS[1]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_sheet(form):
    assert contents(FORMS[form]) == EXPECTED
    assert read_sheet(FORMS[form]).extra_columns == ["Crop"]


@pytest.mark.parametrize(("encoding", "plot"), [("cp1251", "Теплица"), ("cp932", "温室"), ("cp1250", "Łąka")])
def test_other_code_pages_are_read_when_named_and_never_silently_otherwise(encoding, plot):
    sheet = f"file;plot\na.jpg;{plot}\n".encode(encoding)
    assert contents(sheet, encoding)[0][1] == plot
    assert read_sheet(sheet, encoding).notices == []
    [notice] = read_sheet(sheet).notices
    assert "read as Windows-1252" in notice
    assert "sheet_encoding" in notice


@pytest.mark.parametrize("note", ["≥5 aphids", "−3", "Řádek", "温室", "Ã©"])
def test_valid_utf8_is_always_utf8(note):
    sheet = read_sheet(f"file,note\na.jpg,{note}\n".encode())
    assert (sheet.rows[0].extra, sheet.notices) == ({"note": note}, [])


@pytest.mark.parametrize(
    "plot", ["«\xa0Été\xa0» 20 m³", "Conceição ¾", "Hääyö – £5", "¿Dónde?", "Größe", "¼in mesh"]
)
def test_western_accents_and_symbols_need_no_encoding(plot):
    assert contents(f"file;plot\na.jpg;{plot}\n".encode("cp1252"))[0][1].split() == plot.split()


def test_a_single_column_may_hold_commas():
    assert contents(b"file\nbed 1, north/a.jpg\n")[0][0] == "bed 1, north/a.jpg"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("2026-06-01", datetime(2026, 6, 1)),
        ("2026/06/01 9:30", datetime(2026, 6, 1, 9, 30)),
        ("2026:06:01 09:30:05", datetime(2026, 6, 1, 9, 30, 5)),
        ("01.06.2026", datetime(2026, 6, 1)),
        ("05/05/2026", datetime(2026, 5, 5)),
        ("1 Jun 2026 2:30 PM", datetime(2026, 6, 1, 14, 30)),
        ("2026-06-01T09:30+02:00", datetime(2026, 6, 1, 9, 30, tzinfo=timezone(timedelta(hours=2)))),
        ("2026-06-01 09.30", datetime(2026, 6, 1, 9, 30)),
        ("1.6.2026 9.30.05", datetime(2026, 6, 1, 9, 30, 5)),
        ("2026年6月1日 9:30", datetime(2026, 6, 1, 9, 30)),
        ("20260601_093005", datetime(2026, 6, 1, 9, 30, 5)),
        ("2026-06-01 09:30 CEST", datetime(2026, 6, 1, 9, 30)),
        ("NA", None),
    ],
)
def test_dates(typed, expected):
    assert contents(f"file,taken_at\na.jpg,{typed}\n".encode())[0][3] == expected


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("2026/06/01 9:30:00 AM GMT+3", "+03:00"),
        ("2026/06/01 9:30:00\u202fa.m. GMT-3", "-03:00"),
        ("2026-06-01 09:30 UTC+05:30", "+05:30"),
        ("2026-06-01 09:30 GMT+530", "+05:30"),
        ("2026-06-01 09:30 (UTC−3)", "-03:00"),
        ("Mon Jun 01 2026 09:30:00 GMT+0300 (Moscow Standard Time)", "+03:00"),
        ("2026-06-01T09:30:00+02:00[Europe/Rome]", "+02:00"),
        ("2026:06:01 09:30:00+02:00", "+02:00"),
        ("1 Jun 2026 09:30 GMT", "+00:00"),
        ("1780306200000", "+00:00"),
    ],
)
def test_a_zone_is_read_as_people_mean_it(typed, zone):
    [row] = read_sheet(f"file,taken_at\na.jpg,{typed}\n".encode()).rows
    assert row.taken_at.isoformat() == f"2026-06-01T09:30:00{zone}"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Title\nfile,taken_at\n\na.jpg,03/04/2026", "Row 4 .*03/04/2026.* ambiguous"),
        ("file,taken_at\na,25/04/2026\nb,04/25/2026\nc,03/04/2026", "Row 4 .* ambiguous"),
        ("file,taken_at\na.jpg,26-06-01", "Row 2 .* ambiguous"),
        ("file,taken_at\na.jpg,1 6 2026", "Row 2 .* ambiguous"),
        (f"file,taken_at\na.jpg,{'9' * 40}h", "Row 2 .* not a complete date"),
        ("file,taken_at\na.jpg,June 2026", "Row 2 .* not a complete date"),
        ("file,taken_at\na.jpg,46174", "Row 2 .* Format the column as dates"),
        ("file,taken_at\na.jpg,2026-13-01", "Row 2 .* not a complete date"),
        ("file,taken_at\na.jpg,1 Jun 2026 10:00 +9900", "Row 2 .* not a complete date"),
        ("file,latitude,longitude\na.jpg,91,0", "Row 2 has latitude '91'"),
        ("file,latitude,longitude\na.jpg,inf,1", "Row 2 has latitude 'inf'"),
        ("file,latitude,longitude\na.jpg,43.4,", "Row 2 has only one of"),
        ("file,latitude,longitude\na.jpg,43,4,11,8", "Row 2 has more cells"),
        ('file,plot\na.jpg,"bed 1\nb.jpg,bed 2\n', "quote"),
        ("file,plot\n,bed 1", "Row 2 names no file"),
        ("file,plot,Plot\na,1,2", "two columns named 'plot'"),
        ("photo,plot\na.jpg,1", "no column named 'file'"),
        ("file,plot\na.jpg,#N/A", "Row 2 has a formula"),
        ("file,a_lat,a_lon,b_lat,b_lon\na,1,2,3,4", "both 'a_lat' and 'b_lat'"),
        ("file,latitude,longitude\na.jpg,43.5 30,1", "Row 2 has latitude"),
        ("file,latitude,longitude\na.jpg,11 E,43 N", "Row 2 has latitude"),
        ("", "no column named 'file'"),
        ("PK\x03\x04 and no more", "not a readable xlsx"),
    ],
)
def test_a_bad_sheet_gets_a_message_naming_the_row(sheet, message):
    with pytest.raises(InputError, match=message):
        read_sheet(sheet.encode())


@pytest.mark.parametrize("encoding", ["punycode", "klingon", "ascii"])
def test_a_wrong_encoding_is_named(encoding):
    with pytest.raises(InputError, match=encoding):
        read_sheet(CLEAN.encode(), encoding)


@given(st.lists(st.text("0123456789/.-:+ ,;\"\nTZNE°'Jun\x00é", max_size=24), min_size=5, max_size=5))
def test_any_row_is_read_or_refused_with_a_message(cells):
    try:
        assert read_sheet(text([HEADER, ["a.jpg", *cells]]).encode()).rows[0].file == "a.jpg"
    except InputError as error:
        assert "Row" in str(error) or "\0" in "".join(cells)


@pytest.mark.parametrize(
    "data",
    [
        b"file\n" + b"a\n" * (MAX_ROWS + 1),
        b"file" + b"\n" * 2_000_000,
        b"a" * (MAX_SHEET_BYTES + 1),
        b"file" + b",a" * 100,
        b"file," + b"a" * 100_000 + b"\na,b" * 501,
    ],
    ids=len,
)
def test_limits(data):
    with pytest.raises(LimitExceeded):
        read_sheet(data)


@pytest.mark.parametrize(
    "typed",
    [
        *("43,51", "43.51°", "+43.51", "43.51 North", "N43° 30.6", "N 43 30.600", "43°30'36\"N"),
        *("43º30´36´´", "43°30′36″ N"),  # noqa: RUF001
        *("43 30 36", "43:30:36", "43-30-36N", "43d30m36s", "43 deg 30' 36.00\" N", "4330.60,N"),
    ],
)
def test_latitudes(typed):
    assert parse_degrees(typed, "NS") == pytest.approx(43.51)
    south = typed.replace("North", "South").replace("N", "S") if "N" in typed else f"−{typed.lstrip('+')}"
    assert parse_degrees(south, "NS") == pytest.approx(-43.51)


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("gps;_gps_latitude;_gps_longitude;_gps_precision", "-33.5125 -70.25 520 4;-33.5125;-70.25;4"),
        ("site-Longitude;site-Latitude", "-70.25;-33.5125"),
        ("lat_3_Where;long_3_Where", "-33.5125;-70.25"),
        ("GPSLatitude;GPSLatitudeRef;GPSLongitude;GPSLongitudeRef", "33.5125 S;South;70.25 W;West"),
        ("Latitude (°N);Longitude (°E)", "-33,5125;-70,25"),
        ("x;y", "-70.2500;-33.5125"),
        ("Location", "-33.5125, -70.25"),
        ("geopoint", "-33.5125 -70.25 520.0 4.9"),
        ("Lat/Long", "33°30'45.0\"S 70°15'00.0\"W"),
        ("Position", "S33° 30.750' W070° 15.000'"),
        ("WKT", "POINT (-70.25 -33.5125)"),
    ],
)
def test_field_apps_columns_give_the_place(header, cells):
    [row] = read_sheet(f"file;{header}\na.jpg;{cells}".encode()).rows
    assert row.location == pytest.approx((-33.5125, -70.25))
    assert list(row.extra) == header.split(";")


@pytest.mark.parametrize(
    ("header", "cells"), [("x;y", "3;4.5"), ("x;y", "500123.125;4800123.125"), ("location", "north 1.5, 2.5")]
)
def test_benches_and_metres_are_no_place(header, cells):
    assert contents(f"file;{header}\na.jpg;{cells}".encode())[0][2] is None


@given(st.floats(-180, 180), st.sampled_from(".,"))
def test_any_longitude_survives_either_decimal_mark(value, mark):
    assert parse_degrees(repr(value).replace(".", mark), "EW") == value


def test_zero_zero_is_no_location():
    assert contents(b"file,latitude,longitude\na.jpg,0,0\n")[0][2] is None


FILES = {1: "a/IMG_0001.JPG", 2: "b/IMG_0001.JPG", 3: "b/IMG_0002.JPG"}


def matched(*names):
    sheet = read_sheet(text([["file", "plot"], *([name, str(n)] for n, name in enumerate(names))]).encode())
    return list(match_rows(sheet.rows, FILES))


@pytest.mark.parametrize(
    "name", ["b/IMG_0002.JPG", "img_0002.jpg", "IMG_0002", "./b/IMG_0002.JPG", r"C:\June\b\IMG_0002.JPG"]
)
def test_a_row_finds_its_photo(name):
    assert matched(name) == [3]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["IMG_0001.JPG"], "Row 2: .* matches 2 photos"),
        (["a/IMG_0001.JPG", "a/IMG_0002.JPG"], "Row 3: .* matches no photo"),
        (["IMG_0002.JPG", "b/IMG_0002.JPG"], "Rows 2 and 3 both name"),
    ],
)
def test_a_row_must_match_exactly_one_photo(names, message):
    with pytest.raises(InputError, match=message):
        matched(*names)


def test_plots_sort_as_people_count():
    assert sorted(["bed 10", "Bed 2", "bed 1", "alley"], key=natural_key) == [
        "alley",
        "bed 1",
        "Bed 2",
        "bed 10",
    ]


@given(st.lists(st.sampled_from(["a", "A", "a (2)", "a (3)", "b"])))
def test_unique_names_never_collide(names):
    result = unique_names(names, taken=["b"])
    assert len({name.casefold() for name in result} | {"b"}) == len(names) + 1


def test_rows_for_photos_that_never_came_may_be_passed_over():
    rows = read_sheet(b"file\nlost.jpg\nIMG_0002.JPG").rows
    assert list(match_rows(rows, FILES, photos_are_missing=True)) == [3]

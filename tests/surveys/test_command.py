import json
import subprocess
import sys

import pytest

from leafscout.cli import main
from leafscout.cli import survey_alone as alone
from tests.support.models import tiny_model
from tests.support.service import serve
from tests.support.surveys import csv_rows, gps_exif, many_photos, photo, register_model, zipped

TABLES = ("photos.csv", "plots.csv", "photos.geojson", "plots.geojson")


def write_folder(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def farm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "bed 1/IMG_0001.JPG": photo(red=3, exif=gps_exif(1, 2)),
        "bed 1/unnamed": photo(red=1),
        "bed 1/.DS_Store": b"litter",
        'bed "2"/IMG_0001.JPG': photo(blue=1),
        "[bold]süd/cut.jpg": b"",
        "more.zip": zipped({"bed 3/a.png": photo(format="PNG")}),
        "notes.txt": b"Rain.",
        "sheet.csv": b"file,plot,crop\na.png,007,tomato\n",
    }
    return write_folder(tmp_path / "farm", files)


def survey(model, *arguments):
    with pytest.raises(SystemExit) as ending:
        main(["survey", str(model), *map(str, arguments)])
    return ending.value.code


def test_alone(farm, capsys):
    options = [
        "--threshold",
        "red=1,5",
        "--sheet",
        farm / "sheet.csv",
        "--out",
        farm / "out",
        "--export",
        "yolo",
    ]
    for _ in range(2):  # the second run must not count the photos in the first one's zip
        assert survey(tiny_model(), farm, *options) == 0
        plots = csv_rows((farm / "out" / "plots.csv").read_bytes())
        assert [(row["plot"], row["status"], row["red_mean"], row["crop"]) for row in plots] == [
            ("bed 1", "exceeded", "2.0", ""),
            ("[bold]süd", "no_data", "", ""),
            ("007", "unchecked", "0.0", "tomato"),
            ('bed "2"', "unchecked", "0.0", ""),
        ]
    assert {path.name for path in (farm / "out").iterdir()} == {*TABLES, "report.html", "yolo.zip"}
    assert "1 of 4 plots needs action." in (farm / "out" / "report.html").read_text()
    printed = capsys.readouterr()
    assert "[bold]süd" in printed.out and "Photos examined: 4. Failed: 1." in printed.out
    assert "skipped: 1, such as 'notes.txt'" in printed.err


@pytest.mark.slow
def test_a_server_gives_the_same_files(farm, tmp_path, monkeypatch, capsys):
    options = ["--threshold", "red=1.5", "--sheet", farm / "sheet.csv", "--confidence", 0.4]
    labels = {"a": (photo(red=1), 1, 1), "b": (photo(blue=1), 0, 1)}
    options += ["--labels", labelled_folder(tmp_path / "labels", labels)]
    monkeypatch.setenv("LEAFSCOUT_API_KEY", "0123456789abcdef0123")
    assert survey(tiny_model(), farm, *options) == 0
    with serve(tmp_path / "server", api_key="0123456789abcdef0123") as api:
        register_model(api.http, tmp_path)
        assert survey("discs", farm, *options, "--server", api.url) == 0
        assert [each["name"] for each in api.http.get("/v1/surveys").json()["items"]] == ["farm"]
    for name in TABLES:
        assert (tmp_path / "farm-survey-2" / name).read_bytes() == (
            tmp_path / "farm-survey" / name
        ).read_bytes()


def labelled_folder(folder, photos):
    """YOLO labels for photos whose red discs are all marked, with `unseen` more marks on bare ground."""
    files = {"classes.txt": b"Red\n"}
    for name, (content, red, unseen) in photos.items():
        centres = [(x, 40) for x in (40, 100, 160, 220)[:red]] + [(x, 160) for x in (40, 100, 160)[:unseen]]
        files[f"images/{name}.jpg"] = content
        files[f"labels/{name}.txt"] = "".join(
            f"0 {x / 256} {y / 192} 0.125 0.16\n" for x, y in centres
        ).encode()
    return write_folder(folder, files)


@pytest.mark.parametrize(
    ("unseen", "expected", "found"),
    [
        (0, ["below_threshold"] * 3, "6 of the 6"),
        (3, ["exceeded", "unchecked", "below_threshold"], "6 of the 15"),
    ],
)
def test_labelled_photos_check_the_model(tmp_path, capsys, unseen, expected, found):
    files = {"a/1.jpg": photo(red=2), "b/1.jpg": photo(), "c/1.jpg": photo(red=1)}
    labels = {name: (photo(red=red), red, unseen) for name, red in (("x", 1), ("y", 2), ("elsewhere", 3))}
    options = ["--threshold", "red=4", "--labels", labelled_folder(tmp_path / "labels", labels)]
    assert (
        survey(tiny_model(), write_folder(tmp_path / "farm", files), *options, "--out", tmp_path / "out") == 0
    )
    plots = csv_rows((tmp_path / "out" / "plots.csv").read_bytes())
    assert [(row["plot"], row["status"]) for row in plots] == list(zip("abc", expected, strict=True))
    assert [row["counted_by"] for row in plots] == ["person", "model", "person"]
    assert f"found {found} that you marked" in capsys.readouterr().out


def test_an_operators_word_stands_for_the_check_and_is_recorded(farm, tmp_path):
    assert survey(tiny_model(), farm / "bed 1", "--threshold", "red=9", "--validated", "Tried in May.") == 0
    [plot] = csv_rows((tmp_path / "bed 1-survey" / "plots.csv").read_bytes())
    assert (plot["status"], plot["checked_by"]) == ("below_threshold", "attestation")
    about = json.loads((tmp_path / "bed 1-survey" / "photos.geojson").read_bytes())["leafscout"]
    assert about["check"]["attestation"]["note"] == "Tried in May."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--threshold", "red"], "not CLASS=MEAN"),
        (["--threshold", "red=nan"], "not CLASS=MEAN"),
        (["--threshold", "aphid=1"], "no class 'aphid'"),
        (["--sheet", "farm/notes.txt"], "no column named 'file'"),
        (["--sheet", "plots.csv", "--out", "."], "would replace the sheet"),
    ],
)
def test_mistakes_are_named_before_any_work(farm, tmp_path, arguments, message):
    (tmp_path / "plots.csv").write_text("file\n")
    assert message in survey(tiny_model(), farm, *arguments)
    assert {path.name for path in tmp_path.iterdir()} == {"farm", "plots.csv"}


def test_ctrl_c_keeps_the_results_so_far(tmp_path, monkeypatch):
    def read(source):
        if source.endswith("/3.jpg"):
            raise KeyboardInterrupt
        return photo(red=1)

    monkeypatch.setattr(alone, "_read", read)
    folder = write_folder(tmp_path / "farm", many_photos(6, plots=1))
    assert (
        survey(tiny_model(), folder, "--threshold", "red=5", "--validated", "Yes.", "--out", tmp_path / "out")
        == 130
    )
    assert csv_rows((tmp_path / "out" / "plots.csv").read_bytes())[0]["status"] == "incomplete"
    rows = csv_rows((tmp_path / "out" / "photos.csv").read_bytes())
    assert [(row["status"], row["red"]) for row in rows[:4]] == [("done", "1")] * 3 + [("pending", "")]


def test_running_alone_loads_neither_torch_nor_the_server():
    heavy = {"torch", "fastapi", "celery", "sqlalchemy"}
    code = f"import sys, leafscout.cli.survey_alone; print({heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"

import base64
import io
import json
import shutil
import subprocess
from datetime import date

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from leafscout_core.detections import Detections, Species, SpeciesCandidate
from leafscout_core.surveys.check import Agreement, judge
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import Heading
from leafscout_core.surveys.results import ModelNotes
from tests.support.needs import missing
from tests.support.surveys import attest, gps_exif, marks, photo, review

MARKUP = '<img src=x onerror="alert(1)"> & {{ 7*7 }}'
JPEG = photo()


def read(content):
    return BeautifulSoup(content, "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def table_after(page, title):
    rows = page.find("h2", string=title).find_next("table").find_all("tr")[1:]
    return [[words(cell) for cell in row.find_all("td")] for row in rows]


def report(client, path):
    return read(client.get(f"{path}/export?format=report").raise_for_status().content)


def record(number, plot, boxes=(), species=None, longitude=11.0):
    """`boxes` are pairs of a confidence and a class."""
    result = PhotoRecord(
        number, f"{number}.jpg", plot, "", 0, latitude=43 + number / 1e4, longitude=longitude
    )
    scores, class_ids = np.array(boxes, np.float32).reshape(-1, 2).T
    corners = np.tile(np.float32([20, 20, 60, 60]), (len(boxes), 1))
    result.keep(Detections(corners, scores, class_ids.astype(np.int64), False, species))
    return result


def named(label, **candidates):
    ranked = tuple(SpeciesCandidate(label=name, confidence=value) for name, value in candidates.items())
    return Species(label=label, confidence=ranked[0].confidence, candidates=ranked)


def exported(format, photos, **fields):
    notes = ModelNotes(class_notes={}, validated_on="", limits=[])
    usual = {"classes": ("red", "blue"), "action_thresholds": {}, "notes": notes}
    reading = Reading(confidence=0.3, min_confidence=0.05, naming_confidence=0.5, **usual | fields)
    heading = Heading(name=MARKUP, model="ours:2", made_on=date(2026, 6, 8), site=MARKUP)
    results = Results(reading, judge(Agreement(), reading), lambda: photos, lambda _: JPEG, heading)
    return b"".join(export(results, format))


def trees(format):
    photos = [
        record(1, "tree 10", species=named("ginkgo", ginkgo=0.9, plane=0.07, lime=0.03), longitude=179.9999),
        record(2, "tree 2", species=named("ginkgo", ginkgo=0.8, plane=0.2), longitude=-179.9999),
        record(3, MARKUP, species=named(None, plane=0.4, ginkgo=0.3), longitude=180),
        record(4, "tree 3", species=named(MARKUP, **{MARKUP: 1}), longitude=180),
    ]
    photos[0].extra = {"Species": "from the register"}
    species = ("ginkgo", "plane", "lime", MARKUP)
    return exported(format, photos, species=species, names_species=True, extra_columns=["Species"])


def test_a_scouting_report_says_where_to_act_and_what_has_changed(client_with):
    client = client_with()

    def on(day, red):
        return photo(red=red, exif=gps_exif(43, 11 + red / 1e4, f"2026:06:{day:02} 09:00:00"))

    client.run({"a/1.jpg": on(1, 1), "b/1.jpg": on(1, 4), "c/1.jpg": on(1, 5)}, thresholds={"red": 2})
    files = {"a/1.jpg": on(8, 1), "a/2.jpg": on(8, 6), "b/1.jpg": on(8, 5), "c/1.jpg": on(8, 0)}
    path = client.run(files | {"d/1.jpg": on(8, 1), "d/cut.jpg": b"?"}, thresholds={"red": 2}, name="Week 24")
    page = report(client, path)
    text = words(page.body)
    assert (words(page.h1), words(page.select_one(".verdict"))) == ("Week 24", "2 of 4 plots need action.")
    assert "Scouted on 8 June 2026. 5 of 6 photos examined, with the model discs:1." in text
    assert [words(each) for each in page.select("figcaption")] == [
        "b red 5 per photo, was 4 1 of 1 photo: 1.jpg",
        "a red 3.5 per photo, was 1 2 of 2 photos: 2.jpg",
    ]
    assert "3 of 4 plots can be compared with a last visit, on 1 June 2026." in text
    changes = page.find("h2", string="Since last time").find_next("ul").find_all("li")
    assert list(map(words, changes)) == [
        "Newly above a threshold (1): a.",
        "Still above (1): b.",
        "No longer counted above (1): c.",
    ]
    assert "Some photos are missing from d." in text and "Unchecked: c." in text and "d/cut.jpg" in text
    assert table_after(page, "All plots") == [
        ["b", "Needs action", "1 of 1", "5 ▲1"],
        ["a", "Needs action", "2 of 2", "3.5 ▲2.5"],
        ["d", "Incomplete", "1 of 2", "1"],
        ["c", "Unchecked", "1 of 1", "0 ▼5"],
    ]
    for image in page.select("img"):
        picture = Image.open(io.BytesIO(base64.b64decode(image["src"].partition(",")[2])))
        assert picture.size == (256, 192) and not picture.getexif()

    review(client, path, 3, marks(1)).raise_for_status()
    page = report(client, path)
    assert words(page.select_one(".verdict")) == "1 of 4 plots needs action."
    assert table_after(page, "How the model did in its check") == [["red", "1", "1", "4"]]


def test_an_all_clear_needs_a_check(client):
    path = client.run({"quiet/1.jpg": photo(red=1)}, thresholds={"red": 2})
    assert "not an all-clear" in words(report(client, path).select_one(".verdict"))
    attest(client, path)
    page = report(client, path)
    assert words(page.select_one(".verdict")) == "No plot needs action."
    assert "Validated on discs." in words(page.body) and "The photos carry no date" in words(page.body)


def test_a_sites_report_names_the_plots_that_were_left_out(client):
    site = client.post("/v1/sites", json={"name": "North", "model": "discs", "action_thresholds": {"red": 2}})
    first, second, _ = (
        client.run({f"{plot}/1.jpg": photo() for plot in plots}, site=site.json()["id"], surveyed_on=day)
        for day, plots in (("2026-06-01", ["a", "<i>b"]), ("2026-06-08", ["a"]), ("2026-06-15", ["later"]))
    )
    assert "Not in this survey" not in words(report(client, first).body)
    page = report(client, second)
    assert words(page.select_one(".verdict")).endswith("The survey leaves out 1 of the site's plots.")
    assert "Not in this survey, though visited before: <i>b." in words(page.body)


def test_a_survey_with_no_photos_yet_has_a_report(client):
    for thresholds in ({"red": 1}, None):
        path = client.run({}, open=True, thresholds=thresholds)
        assert "The upload is not complete" in words(report(client, path).body)


def test_a_tree_inventory():
    page = read(trees("report"))
    assert [row[:3] for row in table_after(page, "Species composition")] == [
        ["ginkgo", "2", "50%"],
        [MARKUP, "1", "25%"],
        ["Unknown", "1", "25%"],
    ]
    [unknown] = page.select("figcaption")
    assert words(unknown).startswith(f"{MARKUP} Guesses: plane 40%, ginkgo 30%")
    assert [row[0] for row in table_after(page, "All trees")] == [MARKUP, "tree 2", "tree 3", "tree 10"]
    # Neighbours across the date line stay neighbours, with north at the top.
    dots = {words(dot): (float(dot["cx"]), float(dot["cy"])) for dot in page.select("circle")}
    assert dots["tree 10"][0] < dots["tree 3"][0] < dots["tree 2"][0]
    assert dots["tree 3"][1] < dots["tree 2"][1] < dots["tree 10"][1]


def test_names_stay_text_and_nothing_is_fetched():
    photos = [record(1, MARKUP, [(0.9, 0)])]
    photos[0].file, photos[0].extra = MARKUP, {MARKUP: MARKUP}
    pests = exported("report", photos, classes=(MARKUP,), action_thresholds={MARKUP: 0})
    for page in map(read, (pests, trees("report"))):
        assert words(page.h1) == words(page.h3) == MARKUP
        assert not page.select("script, link, [href], [onerror]")
        assert [image["src"][:16] for image in page.select("[src]")] == ["data:image/jpeg;"]


def test_species_that_are_classes_get_the_confidence_of_their_boxes():
    photos = [record(1, "sure", [(0.9, 1), (0.9, 1), (0.6, 0)]), record(2, "faint", [(0.4, 0)])]
    features = json.loads(exported("plots-geojson", photos, classes_are_species=True))["features"]
    fields = ("plot", "species", "species_confidence", "runner_up", "runner_up_confidence")
    assert [tuple(map(feature["properties"].get, fields)) for feature in features] == [
        ("faint", "unknown", 0.4, "red", 0.4),
        ("sure", "blue", 0.6, "red", 0.2),
    ]


@pytest.mark.slow
def test_gdal_reads_the_species(tmp_path):
    if not shutil.which("ogrinfo"):
        missing("GDAL's ogrinfo is not installed.")
    (tmp_path / "plots.geojson").write_bytes(trees("plots-geojson"))
    command = ["ogrinfo", "-al", "-where", "species_confidence > 0.85", tmp_path / "plots.geojson"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert {
        "Feature Count: 2",
        f"species (String) = {MARKUP}",
        "species (String) = ginkgo",
        "runner_up_2 (String) = lime",
        "runner_up_confidence (Real) = 0.07",
        "Species (2) (String) = from the register",
        "status (String) = examined",
        "POINT (179.9999 43.0001)",
    } <= set(map(str.strip, lines))


@pytest.mark.slow
def test_chromium_prints_every_plot_on_a4(tmp_path):
    if not (shutil.which("chromium") and shutil.which("pdftotext")):
        missing("Chromium or Poppler's pdftotext is not installed.")
    photos = [record(n, f"bed-{n}-end", [(0.9, 0)] * (n % 25 == 0)) for n in range(500)]
    photos.append(record(500, "long" * 100, [(0.9, 0)]))
    (tmp_path / "report.html").write_bytes(exported("report", photos, action_thresholds={"red": 0}))

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    options = ["--headless", "--no-sandbox", "--disable-background-networking", f"--user-data-dir={tmp_path}"]
    run("chromium", *options, "--no-pdf-header-footer", "--print-to-pdf=report.pdf", "report.html")
    assert "(A4)" in run("pdfinfo", "report.pdf")
    *pages, _ = run("pdftotext", "-layout", "report.pdf", "-").split("\f")
    assert "21 of 501 plots need action." in pages[0] and len(pages) < 20
    assert {photo.plot for photo in photos[:500]} <= set(" ".join(pages).split())
    assert all("Status" in page for page in pages[-6:-1])  # the table's header is on each of its pages

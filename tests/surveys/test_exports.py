import io
import json
import shutil
import subprocess
import zipfile
from datetime import date
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image
from pycocotools.coco import COCO

from leafscout_core.datasets.read import read_dataset
from leafscout_core.detections import Detections
from leafscout_core.model.files import read_manifest
from leafscout_core.surveys.check import Agreement, judge
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.pictures import labelling_jpeg
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.report.heading import Heading
from tests.support.models import tiny_model
from tests.support.needs import missing
from tests.support.surveys import csv_rows, gps_exif, photo

SHEET = """file,plot,latitude,longitude,note,status,depth
=1+1.jpg,007,-43.5,11.25,@SUM(A1),sprayed,-3.5
b.png,007,,,"two
lines, one cell",sprayed,
cut.jpg,Süd,1.5,2.5,,,
""".encode()


@pytest.fixture(scope="module")
def path(client):
    turned = gps_exif(5, 6, "2026:06:01 09:30:00")
    turned[ExifTags.Base.Orientation] = 6
    files = {
        "=1+1.jpg": photo(red=3, blue=1, exif=gps_exif(1, 2)),
        "b.png": photo(format="PNG"),
        "cut.jpg": photo()[:200],
        "-2+3/turned.jpg": photo(blue=2, exif=turned),
    }
    return client.run(files, sheet=SHEET, thresholds={"red": 1}, name='June "3"\r\nX-Evil: 1')


def download(client, path, format, **query):
    return client.get(f"{path}/export", params={"format": format, **query}).raise_for_status().content


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_a_row_per_photo(client, path):
    response = client.get(f"{path}/export")
    assert response.headers["content-disposition"] == 'attachment; filename="June-3-X-Evil-1-photos.csv"'
    rows = csv_rows(response.content)
    assert columns(rows, "file", "status", "plot", "latitude", "longitude", "taken_at", "red", "blue") == [
        ("'=1+1.jpg", "done", "007", "-43.5", "11.25", "", "3", "1"),
        ("b.png", "done", "007", "", "", "", "0", "0"),
        ("cut.jpg", "failed", "Süd", "1.5", "2.5", "", "", ""),
        ("'-2+3/turned.jpg", "done", "'-2+3", "5.0", "6.0", "2026-06-01T09:30:00", "0", "2"),
    ]
    assert columns(rows[:2], "note", "status (2)", "depth") == [
        ("'@SUM(A1)", "sprayed", "-3.5"),
        ("two\nlines, one cell", "sprayed", ""),
    ]
    assert csv_rows(download(client, path, "csv", confidence=1))[0]["red"] == "0"


def test_a_download_keeps_the_letters_of_its_name(client):
    response = client.get(client.run({"a.jpg": photo()}, name="Gewächshaus") + "/export")
    assert response.headers["content-disposition"] == (
        "attachment; filename=\"Gewachshaus-photos.csv\"; filename*=UTF-8''Gew%C3%A4chshaus-photos.csv"
    )


def test_only_a_table_with_accents_has_a_byte_order_mark(client, path):
    assert download(client, path, "csv").startswith(b"\xef\xbb\xbffile,")
    assert download(client, client.run({"a.jpg": photo()}), "csv").startswith(b"file,")


def test_a_row_per_plot(client, path):
    rows = csv_rows(download(client, path, "plots-csv"))
    assert columns(
        rows, "plot", "status", "exceeded", "red", "red_mean", "red_affected_share", "status (2)", "note"
    ) == [
        ("007", "exceeded", "red", "3", "1.5", "0.5", "sprayed", ""),
        ("Süd", "no_data", "", "", "", "", "", ""),
        ("'-2+3", "unchecked", "", "0", "0.0", "0.0", "", ""),
    ]


def test_gdal_reads_the_geojson(client, path, tmp_path):
    if not shutil.which("ogr2ogr"):
        missing("Install GDAL (Debian: gdal-bin).")
    source = tmp_path / "photos.geojson"
    source.write_bytes(download(client, path, "geojson"))
    command = ["ogr2ogr", "-f", "CSV", "/vsistdout/", source, "-lco", "GEOMETRY=AS_WKT"]
    converted = subprocess.run(command, capture_output=True, check=True)
    assert converted.stderr == b""
    assert columns(csv_rows(converted.stdout), "WKT", "file", "plot", "red") == [
        ("POINT (11.25 -43.5)", "=1+1.jpg", "007", "3"),
        ("", "b.png", "007", "0"),
        ("POINT (2.5 1.5)", "cut.jpg", "Süd", ""),
        ("POINT (6 5)", "-2+3/turned.jpg", "-2+3", "0"),
    ]
    summary = subprocess.run(
        ["ogrinfo", "-so", "-al", source], capture_output=True, check=True, text=True
    ).stdout
    for line in ("Geometry: Point", "WGS 84", "red: Integer", "plot: String", "taken_at: DateTime"):
        assert line in summary
    for feature in json.loads(source.read_bytes())["features"]:
        assert not any(isinstance(value, dict | list) for value in feature["properties"].values())


@pytest.mark.parametrize("format", ["coco", "voc", "yolo"])
def test_a_labelling_export_reads_back_as_a_dataset(client, path, tmp_path, format):
    zipfile.ZipFile(io.BytesIO(download(client, path, format))).extractall(tmp_path)
    samples = {sample.path.stem: sample for sample in read_dataset(tmp_path).samples}
    results = client.get(f"{path}/photos?status=done").json()["items"]
    assert len(samples) == len(results) == 3
    for result in results:
        sample = samples[Path(result["file"]).stem]
        boxes = [list(found["box"].values()) for found in result["detections"]]
        np.testing.assert_allclose(sample.boxes, np.reshape(boxes, (-1, 4)), atol=1.01)
        with Image.open(sample.path) as image:
            assert (image.size, dict(image.getexif())) == ((result["width"], result["height"]), {})
    if format == "coco":
        assert len(COCO(str(next(tmp_path.glob("annotations/*.json")))).anns) == 6


def test_annotated_photos_keep_apart_when_their_names_meet(client):
    path = client.run({"x/a.jpg": photo(red=1), "x/a.png": photo(format="PNG"), "x/b.jpg": b""})
    assert zipfile.ZipFile(io.BytesIO(download(client, path, "annotated"))).namelist() == [
        "x/a.jpg",
        "x/a (2).jpg",
    ]


def test_an_upright_jpeg_keeps_its_pixels_and_loses_all_else():
    original = photo(red=2, exif=gps_exif(1, 2), xmp=b"<gps>secret</gps>", comment=b"secret")
    bare = labelling_jpeg(original + b"a clip, with a secret", "a.jpg")
    assert b"secret" not in bare and b"Exif" not in bare
    assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(io.BytesIO(original)).tobytes()


def test_real_photos_are_exported_upright_and_without_gps(real_data):
    for name in ("drone/DJI_0025.JPG", "orientation/landscape_6.jpg", "gps/DSCN0010.jpg"):
        jpeg = labelling_jpeg((real_data / "photos" / name).read_bytes(), name)
        image = Image.open(io.BytesIO(jpeg))
        image.load()
        assert image.width > image.height and b"Exif" not in jpeg and b"GpsLat" not in jpeg


@pytest.mark.parametrize("format", ["csv", "geojson", "coco", "voc", "yolo", "annotated"])
def test_an_export_begins_before_it_has_read_every_photo(format):
    def endless():
        for number in range(20_000):
            record = PhotoRecord(number, f"é{number}.jpg", "", "", 0, width=256, height=192)
            record.keep(Detections.empty())
            yield record
        raise AssertionError("The whole survey was read first.")

    content = photo(red=4, blue=4, quality=100)
    reading = Reading.of(read_manifest(tiny_model()), None, {})
    results = Results(
        reading,
        judge(Agreement(), reading),
        endless,
        lambda _: content,
        Heading(name="", model="", made_on=date.today()),
    )
    assert next(export(results, format))

"""Generated surveys, and the calls that tests make on them."""

import csv
import io
import json
import zipfile

from PIL import ExifTags, Image

from leafscout_core.model_files import pack_model
from tests.support.models import tiny_model
from tests.support.photos import disc_photo, encode

MODEL = "discs"
_PLACES = [(x, y) for y in (40, 105, 160) for x in (40, 100, 160, 220)]


def photo(red=0, blue=0, format="JPEG", **options):
    colours = ["red"] * red + ["blue"] * blue
    discs = [(colour, x, y, 16) for colour, (x, y) in zip(colours, _PLACES, strict=False)]
    return encode(disc_photo(256, 192, discs=discs), format, **options)


def many_photos(count, plots=3):
    kinds = [photo(number % 4, number % 3) for number in range(min(count, 12))]
    return {f"bed {number % plots}/{number}.jpg": kinds[number % 12] for number in range(count)}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def register_model(http, scratch, folder=None):
    """Upload a model as the next version of `discs`, and promote it."""
    pack_model(folder or tiny_model(), scratch / "model.zip")
    upload = {"file": ("model.zip", (scratch / "model.zip").read_bytes())}
    version = http.post(f"/v1/models/{MODEL}/versions", files=upload).raise_for_status().json()["version"]
    http.post(f"/v1/models/{MODEL}/promote", json={"version": version}).raise_for_status()
    return version


def parts(files):
    return [("files", (name, content)) for name, content in files.items()]


def post_survey(http, files, *, sheet=None, thresholds=None, headers=None, **fields):
    fields = {"model": MODEL, **fields} | (
        {"action_thresholds": json.dumps(thresholds)} if thresholds else {}
    )
    body = [(name, (None, str(value))) for name, value in fields.items()] + parts(files)
    if sheet is not None:
        body.append(("sheet", ("sheet.csv", sheet)))
    return http.post("/v1/surveys", files=body, headers=headers)


def survey_path(response):
    assert response.status_code == 202, response.text
    return f"/v1/surveys/{response.json()['id']}"


def detect_singly(http, files, **query):
    """Each photo's answer from the detection route."""
    answers = {
        content: http.post(f"/v1/models/{MODEL}/detect", content=content, params=query)
        .raise_for_status()
        .json()
        for content in set(files.values())
    }
    return {name: answers[content] for name, content in files.items()}


def assert_counts_equal_single_posts(http, path, files, **query):
    """Per photo, per plot and in total."""
    single = {name: answer["counts"] for name, answer in detect_singly(http, files, **query).items()}

    def total(names):
        return {label: sum(single[name][label] for name in names) for label in ("red", "blue")}

    photos = http.get(f"{path}/photos", params={"limit": 1000, "status": "done", **query}).json()["items"]
    assert {photo["file"]: photo["counts"] for photo in photos} == single
    plots = http.get(f"{path}/plots", params=query).json()
    for plot in plots["items"]:
        names = [photo["file"] for photo in photos if photo["plot"] == plot["plot"]]
        assert (plot["examined"], plot["counts"]) == (len(names), total(names) if names else None)
    assert plots["counts"] == total(single)
    survey = http.get(path).json()
    assert survey["progress"]["done"] == len(files)
    assert query or survey["counts"] == total(single)
    return total(single)


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def gps_exif(latitude, longitude, taken_at=None):
    exif = Image.Exif()
    sides = ("S" if latitude < 0 else "N", "W" if longitude < 0 else "E")
    exif[ExifTags.IFD.GPSInfo] = {
        1: sides[0],
        2: (abs(latitude), 0, 0),
        3: sides[1],
        4: (abs(longitude), 0, 0),
    }
    if taken_at:
        exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: taken_at}
    return exif


def items(client, path, **query):
    return client.get(path, params=query).raise_for_status().json()["items"]


def statuses(client, path, **query):
    return {plot["plot"]: plot["status"] for plot in items(client, f"{path}/plots", **query)}


def marks(count, label="red"):
    """Boxes where `photo` draws its first discs."""
    return [
        {"label": label, "box": {"x1": x - 16, "y1": y - 16, "x2": x + 16, "y2": y + 16}}
        for x, y in _PLACES[:count]
    ]


def review(client, path, number, boxes=(), *, headers=None, **fields):
    return client.put(
        f"{path}/photos/{number}/review", json={"boxes": list(boxes), **fields}, headers=headers
    )


def attest(client, path):
    return client.put(f"{path}/attestation", json={"note": "Validated on discs."}).raise_for_status().json()

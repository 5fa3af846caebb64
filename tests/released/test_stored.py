"""What release 0.1.0 stored opens whole, and gives the answers that the release gave.

`freeze.py` made the fixtures. Fields, columns and files may be added, but none may go or change.
"""

import copy
import csv
import io
import json
import zipfile
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath

import psycopg
import pytest
from PIL import Image

from tests.released.interface import run_command
from tests.support.servers import postgres_server
from tests.support.service import serve, wait_for_job

pytestmark = pytest.mark.slow

MODEL_ZIP = Path(__file__).with_name("model.zip")
STORED = zipfile.ZipFile(Path(__file__).with_name("stored.zip"))
ANSWERS = json.loads(STORED.read("answers.json"))
JOBS, KEYS = ANSWERS["jobs"], ANSWERS["keys"]
# The release called a plot clear on less evidence than is asked for now.
WITHHELD = {"below_threshold": ("unchecked", "incomplete"), "examined": ("incomplete",)}


@contextmanager
def upgraded(folder, database):
    STORED.extractall(folder, [name for name in STORED.namelist() if name.startswith("data/")])
    with ExitStack() as stack:
        settings = {}
        if database == "postgres":
            (folder / "data/leafscout.db").unlink()
            settings["database_url"] = stack.enter_context(postgres_server()).url
            with psycopg.connect(settings["database_url"]) as connection:
                connection.execute(STORED.read("postgres.sql").decode())
        http = stack.enter_context(serve(folder, **settings)).http
        http.headers.update(bearer("admin"))
        yield http


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def http(request, tmp_path_factory):
    with upgraded(tmp_path_factory.mktemp("released"), request.param) as http:
        yield http


def bearer(name):
    return {"Authorization": f"Bearer {KEYS[name]}"}


def losses(then, now, path=""):
    """Each value of `then` that `now` lacks or has changed."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from losses(value, now.get(name, "(missing)"), f"{path}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        if then and isinstance(then[0], dict) and "exceeded" in then[0] and "status" in then[0]:
            # Plots are listed by urgency, which follows their status.
            then, now = (sorted(plots, key=lambda plot: plot["plot"]) for plots in (then, now))
        for number, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{path}[{number}]")
    elif isinstance(then, float):
        if now != pytest.approx(then):
            yield f"{path}: {then} became {now}"
    elif then != now and not (isinstance(then, str) and now in WITHHELD.get(then, ())):
        yield f"{path}: {then!r} became {now!r}"


def content_of(name, content):
    """An exported file as data that `losses` can compare."""
    if content.startswith(b"PK"):
        # By name alone: which folder a labelling tool wants a file in is not the user's data.
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return {
                PurePosixPath(entry).name: content_of(entry, archive.read(entry))
                for entry in archive.namelist()
                if not entry.endswith(".yaml")
            }
    if name.endswith((".jpg", ".png")):
        return Image.open(io.BytesIO(content)).size
    if name.endswith("json"):
        return json.loads(content)
    if name.endswith("csv"):
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    return content.decode().split()


def missing_boxes(then, now):
    """The tolerance is for other processors, whose arithmetic differs a little."""

    def is_same(old, new):
        return (
            old["label"] == new["label"]
            and new["confidence"] == pytest.approx(old["confidence"], abs=0.02)
            and new["box"] == pytest.approx(old["box"], abs=1)
        )

    return [old for old in then if not any(is_same(old, new) for new in now)]


def assert_same_boxes(then, now):
    assert (len(now), missing_boxes(then, now)) == (len(then), [])


def test_keys_keep_their_scopes_surveys_and_revocations(http):
    def status(path, key):
        return http.get(path, headers=bearer(key)).status_code

    assert [status(JOBS["survey"], key) for key in ("admin", "field app", "revoked")] == [200, 200, 401]
    assert status(JOBS["dataset"], "field app") == 403


def test_stored_jobs_and_models_give_the_same_answers(http):
    now = {path: http.get(path).raise_for_status().json() for path in ANSWERS["routes"]}
    # The release merged the map's dots differently on its two databases.
    map_route = f"{JOBS['survey']}/map"
    then = copy.deepcopy(ANSWERS["routes"])
    del then[map_route]["points"]
    assert list(losses(then, now)) == []


def test_exports_hold_the_same_rows_boxes_and_photos(http):
    for number, path in enumerate(ANSWERS["downloads"]):
        then = content_of(path, STORED.read(f"downloads/{number}"))
        now = content_of(path, http.get(path).raise_for_status().content)
        assert list(losses(then, now, path)) == []
    report = STORED.read(f"data/storage/jobs/{PurePosixPath(JOBS['training']).name}/report-0.html")
    assert http.get(f"{JOBS['training']}/report").content == report


def test_uploaded_and_trained_models_find_the_same_boxes(http):
    for version, then in ANSWERS["detections"].items():
        now = http.post(f"/v1/models/{version}/detect", content=STORED.read("photos/discs.jpg")).json()
        assert now["counts"] == then["counts"]
        assert_same_boxes(then["detections"], now["detections"])


def test_the_released_starters_stay_listed_and_their_names_answer(http):
    for version, then in ANSWERS["starter cards"].items():
        now = http.get(f"/v1/models/{version}").json()
        assert list(losses({name: then[name] for name in ("classes", "metrics", "card")}, now)) == []
        route = f"/v1/models/{then['name']}/detect"
        assert http.post(route, content=STORED.read("photos/discs.jpg")).status_code == 200


def test_jobs_that_were_waiting_finish_with_the_same_results(http):
    http.post(f"{JOBS['open survey']}/start").raise_for_status()
    photos = ANSWERS["routes"][f"{JOBS['survey']}/photos"]["items"]
    fields = ("file", "plot", "status", "counts", "location", "taken_at", "extra")
    for survey in (JOBS["queued survey"], JOBS["open survey"]):
        assert wait_for_job(http, survey)["status"] == "succeeded"
        now = http.get(f"{survey}/photos").json()["items"]
        assert list(losses([{name: photo[name] for name in fields} for photo in photos], now)) == []
    then = ANSWERS["routes"][JOBS["evaluation"]]["metrics"]
    now = wait_for_job(http, JOBS["queued evaluation"])["metrics"]
    assert (now["photos"], now["map50"]) == (then["photos"], pytest.approx(then["map50"], abs=0.01))


def test_a_failed_training_resumes_from_its_stored_dataset_and_model(tmp_path):
    with upgraded(tmp_path, "sqlite") as http:
        http.post(f"{JOBS['failed training']}/resume").raise_for_status()
        run = wait_for_job(http, JOBS["failed training"], timeout=600)
    assert (run["error"], run["status"], run["model_version"]) == (None, "succeeded", 3)
    assert run["metrics"]["map50"] > 0.9


def test_a_released_model_zip_finds_the_same_boxes(tmp_path):
    def detect(photo, tile):
        path = STORED.extract(f"photos/{photo}", tmp_path)
        return json.loads(run_command("detect", MODEL_ZIP, path, "--tile", tile, "--json"))["detections"]

    assert_same_boxes(ANSWERS["commands"]["discs.jpg"], detect("discs.jpg", "off"))
    # Which doubtful boxes survive the merging of tiles may change; the sure ones may not.
    sure = [found for found in ANSWERS["commands"]["sheet.jpg"] if found["confidence"] > 0.85]
    assert len(sure) > 15
    assert missing_boxes(sure, detect("sheet.jpg", "auto")) == []

"""A real `leafscout serve`: refusing early, riding out outages, and draining."""

import http.client
import json
import shutil

import pytest

from leafscout.settings import GIB, Settings
from leafscout.wiring import open_services
from tests.support.photos import disc_photo, encode
from tests.support.registry import add_model, assert_problem, detect
from tests.support.servers import postgres_server, redis_server
from tests.support.service import app_client, serve, wait_until
from tests.support.surveys import post_survey

KEY = "0123456789abcdef0123"
DETECT = "/v1/models/leaves/detect"
STUCK_DETECTOR = """
import runpy, time
from leafscout_core.inference.detector import Detector
real = Detector.detect
def detect(self, photo, *arguments, **options):
    if getattr(photo, "width", 0) == 333:
        print("stuck now", flush=True)
        time.sleep(3600)
    return real(self, photo, *arguments, **options)
Detector.detect = detect
runpy.run_module("leafscout", run_name="__main__")
"""


def send_headers(api, path, length, key, content_type="multipart/form-data; boundary=b"):
    connection = http.client.HTTPConnection(api.url.removeprefix("http://"), timeout=60)
    connection.putrequest("POST", path)
    for name, value in {
        "Authorization": f"Bearer {key}",
        "Content-Length": length,
        "Content-Type": content_type,
    }.items():
        connection.putheader(name, value)
    connection.endheaders()
    return connection


def test_requests_are_refused_before_their_body_is_sent_and_stalled_ones_are_dropped(tmp_path):
    with open_services(Settings(data_dir=tmp_path / "data")) as services:
        detect_key = services.keys.create("app", "detect")[1]
    with serve(tmp_path, api_key=KEY, body_timeout_seconds=1) as api:
        for length, key, status in [
            (GIB, "wrong", 401),
            (GIB, detect_key, 403),
            (20 * GIB + 1, KEY, 413),
            (10, KEY, 408),
        ]:
            assert send_headers(api, "/v1/surveys", length, key).getresponse().status == status
        assert KEY not in api.log() and detect_key not in api.log()


def test_detection_rides_out_outages_and_sigterm_drains_it(tmp_path):
    photo = encode(disc_photo())
    with postgres_server() as postgres, redis_server() as redis:
        settings = {"database_url": postgres.url, "broker_url": redis.url}
        with open_services(Settings(data_dir=tmp_path / "data", **settings)) as services:
            key = services.keys.create("app", "admin")[1]
        with serve(tmp_path, preload_models=("leaves",), **settings) as api:
            api.http.headers["Authorization"] = f"Bearer {key}"
            postgres.stop()
            redis.stop()
            wait_until(lambda: "Reading the keys failed" in api.log())
            assert api.http.post(DETECT, content=photo).status_code == 200
            assert (
                api.http.post(DETECT, content=photo, headers={"Authorization": "Bearer lsk_x"}).status_code
                == 401
            )
            assert api.http.get("/readyz").status_code == 200
            assert api.http.get("/v1/surveys").status_code == 503
            assert "leafscout_database_up 0" in api.http.get("/metrics").text

            postgres.start()
            survey = api.http.post("/v1/surveys", data={"model": "leaves"}, files={"files": ("a.jpg", photo)})
            assert survey.status_code == 202

            unfinished = send_headers(api, DETECT, len(photo), key, "image/jpeg")
            api.http.get("/healthz")
            api.process.terminate()
            wait_until(lambda: refuses_connections(api))
            unfinished.send(photo)
            assert json.load(unfinished.getresponse())["image"]["width"] == 320
            assert api.process.wait(60) == 0


def test_the_drain_ends_although_a_photo_never_does(tmp_path):
    with serve(tmp_path, launcher=["-c", STUCK_DETECTOR], drain_seconds=1) as api:
        add_model(api.http)
        photo = encode(disc_photo(333, 240))
        connection = send_headers(api, "/v1/models/discs/detect", len(photo), "", "image/jpeg")
        connection.send(photo)
        wait_until(lambda: "stuck now" in api.log())
        api.process.terminate()
        assert api.process.wait(60) == 0


@pytest.mark.parametrize("loss", ["file", "folder", "replaced"])
def test_a_deleted_database_is_an_outage(tmp_path, loss):
    with app_client(tmp_path) as http:
        add_model(http)
        assert detect(http).status_code == 200
        for file in (tmp_path / "data").glob("leafscout.db*"):
            file.unlink()
        if loss == "folder":
            shutil.rmtree(tmp_path / "data")
        if loss == "replaced":
            with open_services(Settings(data_dir=tmp_path / "data")):
                pass
        assert_problem(post_survey(http, {"a.jpg": encode(disc_photo())}), 503, "deleted")
        assert "leafscout_database_up 0" in http.get("/metrics").text
        assert detect(http).status_code == 200
        assert (tmp_path / "data/leafscout.db").exists() == (loss == "replaced")


def test_a_broken_gpu_fails_both_probes(tmp_path, monkeypatch):
    with app_client(tmp_path) as http:
        assert http.get("/healthz").status_code == 200
        monkeypatch.setattr("leafscout.http.routes.gpu_fault", lambda: "An illegal address broke CUDA.")
        for probe in ("/healthz", "/readyz"):
            assert_problem(http.get(probe), 503, "illegal address")


def refuses_connections(api):
    try:
        send_headers(api, "/healthz", 0, "").close()
    except ConnectionError:
        return True
    return False

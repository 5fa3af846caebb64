"""A real `leafscout serve`: refusing early, riding out outages, and draining."""

import http.client
import json

from leafscout.settings import GIB, Settings
from leafscout.wiring import open_services
from tests.support.photos import disc_photo, encode
from tests.support.servers import postgres_server, redis_server
from tests.support.service import serve, wait_until

KEY = "0123456789abcdef0123"
DETECT = "/v1/models/leaves/detect"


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


def refuses_connections(api):
    try:
        send_headers(api, "/healthz", 0, "").close()
    except ConnectionError:
        return True
    return False

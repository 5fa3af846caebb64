"""The requests here have the shape that Label Studio 1.23 sends."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from PIL import Image

from leafscout_core.boxes import box_iou
from tests.support.photos import default_discs, disc_boxes, disc_photo, encode, exif
from tests.support.registry import add_model, assert_problem
from tests.support.service import app_client, free_port

BACKEND = "/v1/models/discs/label-studio"
PHOTO = encode(disc_photo())
KEY = "k" * 32
CLOUD_ROUTE = "/tasks/0/presign/?fileuri=" + base64.urlsafe_b64encode(b"s3://bucket/a.jpg").decode()
FILES = {"/data/upload/1/a%20b.jpg": PHOTO, "/data/local-files/?d=bed/a.jpg": PHOTO, CLOUD_ROUTE: PHOTO}


def config(labels='<Label value="Red"/><Label value="Blue"/>', attributes=""):
    return f"""<View><Header value="Discs"/><View><Image name="img" value="$photo"/></View>
        <RectangleLabels name="boxes" toName="img" {attributes}>{labels}</RectangleLabels></View>"""


def data_url(content=PHOTO):
    return f"data:image/jpeg;base64,{base64.b64encode(content).decode()}"


def predict(http, *photos, label_config=None):
    tasks = [{"id": n, "data": {"photo": photo}, "annotations": []} for n, photo in enumerate(photos)]
    body = {"tasks": tasks, "project": "1.1700000000", "label_config": label_config or config()}
    return http.post(f"{BACKEND}/predict", json={**body, "params": {"login": None, "context": None}})


def labels_of(prediction):
    return sorted(region["value"]["rectanglelabels"][0] for region in prediction["result"])


class LabelStudioFiles(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        if self.headers["Authorization"] not in ("Bearer short-lived", "Token legacy"):
            self.answer(401)
        elif self.path.endswith("moved.jpg"):
            self.answer(303, Location="/elsewhere")
        elif self.path.endswith("large.jpg"):
            self.answer(200, bytes(100_001))
        else:
            self.answer(200 if self.path in FILES else 404, FILES.get(self.path, b""))

    def do_POST(self):
        asked = self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        fits = asked == ("/api/token/refresh/", {"refresh": "personal.access.token"})
        self.answer(200 if fits else 401, b'{"access": "short-lived"}')

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture(scope="module")
def studio():
    with ThreadingHTTPServer(("127.0.0.1", 0), LabelStudioFiles) as server:
        server.url, server.paths = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("label-studio")


@pytest.fixture(scope="module")
def http(folder, studio):
    access = {"label_studio_url": f"{studio.url}/", "label_studio_token": "personal.access.token"}
    with app_client(folder, api_key=KEY, max_photo_bytes=100_000, **access) as client:
        add_model(client)
        del client.headers["Authorization"]
        client.auth = ("label-studio", KEY)
        yield client


def test_connecting(http):
    setup = {
        "project": "1.1700000000",
        "schema": config(),
        "hostname": "",
        "access_token": "",
        "extra_params": None,
    }
    expected = {"status": "UP", "model_version": "discs:1"}

    assert http.get(f"{BACKEND}/health").json() == expected
    assert http.post(f"{BACKEND}/setup", json=setup).json() == expected
    assert http.post(f"{BACKEND}/webhook", json={"action": "ANNOTATION_CREATED"}).status_code == 200
    assert http.get(f"{BACKEND}/health", auth=None).status_code == 401
    assert http.get("/v1/models/other/label-studio/health").status_code == 404


def test_the_suggested_config_fits(http):
    suggested = http.get(f"{BACKEND}/config").text.replace("$image", "$photo")
    assert labels_of(predict(http, data_url(), label_config=suggested).json()["results"][0]) == [
        "blue",
        "red",
    ]


def test_boxes_are_in_per_cent_of_the_upright_photo(http):
    on_its_side = encode(disc_photo().transpose(Image.Transpose.ROTATE_90), exif=exif(orientation=6))
    (prediction,) = predict(http, data_url(on_its_side)).json()["results"]

    assert (prediction["model_version"], labels_of(prediction)) == ("discs:1", ["Blue", "Red"])
    assert prediction["score"] == pytest.approx(np.mean([one["score"] for one in prediction["result"]]))
    truth = dict(zip(["Red", "Blue"], disc_boxes(default_discs()), strict=True))
    for region in prediction["result"]:
        assert (region["from_name"], region["to_name"], region["type"]) == ("boxes", "img", "rectanglelabels")
        assert (region["original_width"], region["original_height"]) == (320, 240)
        x, y, width, height = (region["value"][key] for key in ("x", "y", "width", "height"))
        box = np.float32([[x * 3.2, y * 2.4, (x + width) * 3.2, (y + height) * 2.4]])
        assert box_iou(box, truth[region["value"]["rectanglelabels"][0]][None]) > 0.6


@pytest.mark.parametrize(
    ("label_config", "expected"),
    [
        (config('<Label value="BLUE"/><Label value="Leaf"/>'), ["BLUE"]),
        (config('<Label value="Disc" predicted_values="red, blue"/>'), ["Disc", "Disc"]),
        (config('<Label value="Red" alias="r"/>'), ["r"]),
        (config(attributes='model_score_threshold="1"'), []),
    ],
)
def test_the_project_chooses_labels_and_threshold(http, label_config, expected):
    assert labels_of(predict(http, data_url(), label_config=label_config).json()["results"][0]) == expected


@pytest.mark.parametrize(
    ("label_config", "cause"),
    [
        ("<View>", "not XML"),
        ('<View><Image name="img" value="$photo"/></View>', "RectangleLabels"),
        (config('<Label value="Car"/>'), "red, blue"),
        (config(attributes='model_score_threshold="high"'), "from 0 to 1"),
    ],
)
def test_a_project_that_does_not_fit_is_told_why(http, label_config, cause):
    assert_problem(http.post(f"{BACKEND}/setup", json={"schema": label_config}), 422, cause)
    assert_problem(predict(http, data_url(), label_config=label_config), 422, cause)


def test_a_bad_task_gets_no_prediction_rather_than_an_empty_one(http):
    answer = predict(http, data_url(b"text"), data_url(), None, data_url(encode(disc_photo(discs=[])))).json()
    bad, good, missing, empty = answer["results"]

    assert (bad, labels_of(good), missing, empty["result"]) == ([], ["Blue", "Red"], [], [])
    failures = {failure["task"]: failure["detail"] for failure in answer["failures"]}
    assert "not an image" in failures[0] and "'photo'" in failures[2]


def test_photos_are_fetched_from_label_studios_file_routes(http, studio):
    photos = ["s3://bucket/a.jpg", f"{studio.url}/data/upload/1/a b.jpg", "/data/local-files/?d=bed/a.jpg"]
    assert [labels_of(one) for one in predict(http, *photos).json()["results"]] == [["Blue", "Red"]] * 3

    assert_problem(predict(http, "/data/upload/1/none.jpg"), 422, "404")
    assert_problem(predict(http, "/data/upload/1/large.jpg"), 413, "100,000 bytes")
    assert_problem(predict(http, "/data/upload/1/moved.jpg"), 422, "redirected")
    assert "/elsewhere" not in studio.paths


def test_nothing_else_is_fetched(http, studio, tmp_path):
    (tmp_path / "a.jpg").write_bytes(PHOTO)
    place = f"127.0.0.1:{studio.server_port}/data/upload/1/a b.jpg"
    studio.paths.clear()
    for address in [
        f"http://localhost:{studio.server_port}/data/upload/1/a b.jpg",
        f"{studio.url}@{place}",
        f"//{place}",
        "/api/projects",
        "/data/upload/../../api/projects",
        "/data/upload/%2e%2e/%2E%2E/api/projects",
        str(tmp_path / "a.jpg"),
        (tmp_path / "a.jpg").as_uri(),
    ]:
        assert_problem(predict(http, address), 422, "nowhere else")
    assert studio.paths == []


def test_the_operators_settings(http, folder, studio):
    def fetch(**settings):
        with app_client(folder, api_key=KEY, **settings) as client:
            return predict(client, "/data/upload/1/a b.jpg")

    assert fetch(label_studio_url=studio.url, label_studio_token="legacy").status_code == 200
    assert_problem(fetch(label_studio_url=studio.url, label_studio_token="wrong"), 503, "STUDIO_TOKEN")
    assert_problem(fetch(label_studio_url=f"http://127.0.0.1:{free_port()}"), 503, "not answering")
    assert_problem(fetch(), 422, "LEAFSCOUT_LABEL_STUDIO_URL")

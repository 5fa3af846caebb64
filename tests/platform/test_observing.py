import json
import logging

from prometheus_client.parser import text_string_to_metric_families

from leafscout.infra.logs import Formatter
from leafscout.settings import Settings
from tests.support.photos import disc_photo, encode
from tests.support.service import app_client

KEY = "0123456789abcdef0123"


def test_request_labels_are_bounded(tmp_path):
    with app_client(tmp_path) as client:
        for n in range(3):
            client.get(f"/v1/surveys/{n}")
            client.request(f"VERB{n}", f"/nowhere/{n}")
        families = {
            family.name: family for family in text_string_to_metric_families(client.get("/metrics").text)
        }
    assert all(name.startswith("leafscout_") for name in families)
    assert {
        (*sample.labels.values(), sample.value) for sample in families["leafscout_http_requests"].samples
    } == {
        ("GET", "/v1/surveys/{id}", "404", 3),
        ("other", "other", "404", 3),
    }


def test_a_detection_shows_in_every_photo_metric(tmp_path):
    with app_client(tmp_path) as client:
        found = client.post("/v1/models/leaves/detect", content=encode(disc_photo())).json()["detections"]
        client.post("/v1/models/leaves/detect", content=b"no photo")
        value = client.services.metrics.registry.get_sample_value
    for stage in ("queue", "decode", "inference", "postprocess"):
        assert value("leafscout_stage_duration_seconds_count", {"model": "leaves", "stage": stage}) == 1
    for outcome in ("done", "failed"):
        assert value("leafscout_photos_total", {"model": "leaves", "outcome": outcome}) == 1
    assert value("leafscout_detections_total", {"model": "leaves"}) == len(found)
    assert value("leafscout_batch_size_count") >= 1


def test_a_bug_is_logged_under_the_request_id_and_not_shown(tmp_path, probe_routes, caplog):
    caplog.handler.setFormatter(Formatter(Settings(), as_json=True))
    with app_client(tmp_path) as client:
        answer = client.get("/v1/probe/bug", headers={"X-Request-ID": "trace-1"})
        assert client.get("/healthz", headers={"X-Request-ID": "a b"}).headers["X-Request-ID"].isalnum()
    assert (answer.status_code, answer.headers["X-Request-ID"]) == (500, "trace-1")
    assert "inner detail" not in answer.text
    [line] = [json.loads(line) for line in caplog.text.splitlines() if "inner detail" in line]
    assert (line["request_id"], line["level"]) == ("trace-1", "error")


def test_logs_hold_no_secret_and_names_stay_on_their_line():
    secrets = [KEY, "lsk_0123abcd_" + "e" * 48, "hunter2"]
    message = f"{secrets[0]} {secrets[1]} redis://:{secrets[2]}@broker/0 a\nb\x1b[31m.jpg"
    for as_json in (True, False):
        line = Formatter(Settings(api_key=KEY), as_json=as_json).format(
            logging.makeLogRecord({"msg": message})
        )
        assert line.isprintable() and "@broker" in line
        assert not any(secret in line for secret in secrets)


def test_openapi_names_operations_readably_and_documents_errors(tmp_path):
    with app_client(tmp_path) as client:
        document = client.get("/openapi.json").json()
    operations = [operation for path in document["paths"].values() for operation in path.values()]
    names = [operation["operationId"] for operation in operations]
    assert len(set(names)) == len(names) and {"list_surveys", "cancel_training"} <= set(names)
    assert all(
        "application/problem+json" in operation["responses"]["4XX"]["content"] for operation in operations
    )
    assert "HTTPValidationError" not in document["components"]["schemas"]

"""Schemathesis against a real server on PostgreSQL: no 5xx, and no answer that departs from the document."""

import os
from urllib.parse import unquote

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from leafscout.app import create_app
from leafscout.settings import Settings
from leafscout_core.starters import STARTERS
from tests.support.registry import add_model, model_zip
from tests.support.servers import postgres_server, redis_server
from tests.support.service import serve, worker
from tests.support.surveys import gps_exif, many_photos, photo, post_survey
from tests.support.trainings import finished, job_path, upload_dataset, write_discs

KEY = "k1" * 12
EXAMPLES = int(os.environ.get("SCHEMATHESIS_EXAMPLES", 10))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
DESTRUCTIVE = {"delete", "demote", "rollback"}

schema = schemathesis.openapi.from_dict(create_app(Settings()).openapi())


@pytest.fixture(scope="module")
def api(tmp_path_factory):
    """Holds one of everything. Its worker has left, so that generated jobs only queue."""
    folder = tmp_path_factory.mktemp("contract")
    with postgres_server() as postgres, redis_server() as redis:
        shared = {"database_url": postgres.new_database(), "broker_url": redis.url, "api_key": KEY}
        with serve(folder, rate_limit_per_minute=0, **shared) as api:
            http = api.http
            add_model(http)
            with worker(folder, queues="surveys", **shared):
                placed = photo(red=2, exif=gps_exif(43.5, 11.9, "2026:06:01 09:30:00"))
                files = {**many_photos(3), "placed.jpg": placed, "broken.jpg": b"?"}
                site = http.post("/v1/sites", json={"name": "North", "model": "discs"}).json()["id"]
                survey = finished(http, job_path(post_survey(http, files, thresholds={"red": 1}, site=site)))
                dataset = upload_dataset(http, write_discs(folder / "discs", 12))
                job = {"model": "discs", "dataset": dataset}
                evaluation = finished(http, job_path(http.post("/v1/evaluations", json=job)))
            api.ids = {
                "surveys": survey["id"],
                "sites": site,
                "plot": http.get(f"/v1/sites/{site}/plots").json()["items"][0]["id"],
                "datasets": dataset,
                "evaluations": evaluation["id"],
                "trainings": http.post("/v1/trainings", json=job).raise_for_status().json()["id"],
            }
            yield api


def aim_at_real_things(case, ids):
    """Generated ids, names and files alone would seldom get past the first check."""
    kind = case.path.split("/")[2] if case.path.startswith("/v1/") else None
    real = {"id": ids.get(kind), "ref": "discs", "name": "discs", "photo_id": 4, "plot_id": ids["plot"]}
    real["alert_id"] = "0" * 32  # a real one would have its generated address sent a message
    case.path_parameters = {name: real[name] for name in case.path_parameters or {}}
    if case.path.endswith("/detect"):
        case.media_type, case.body = "application/octet-stream", photo(red=1, blue=1)
    elif isinstance(case.body, dict):
        real = {"model": "discs", "dataset": ids["datasets"]}
        case.body |= {name: value for name, value in real.items() if name in case.body}
        if case.path == "/v1/surveys":
            case.body |= {"files": [photo(red=1)]}
            case.body.pop("webhook_url", None)
            case.body.pop("sheet", None)
        elif case.path.endswith("/versions") and case.meta.phase.name == "coverage":
            case.body["file"] = model_zip()


@schema.parametrize()
@settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
def test_every_operation(case, api):
    options = {
        "base_url": api.url,
        "headers": {"Authorization": f"Bearer {KEY}"},
        "checks": CHECKS,
        "timeout": 120,
    }
    is_destructive = DESTRUCTIVE & {case.method.lower(), case.operation.method, case.path.rpartition("/")[2]}
    # The document's examples name the starters, which take far longer to load than the test's own model.
    names = {unquote(str(value)).partition(":")[0] for value in (case.path_parameters or {}).values()}
    if is_destructive or names.isdisjoint(STARTERS):
        case.call_and_validate(**options)
    if not is_destructive:
        aim_at_real_things(case, api.ids)
        case.call_and_validate(**options)

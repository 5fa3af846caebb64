import io
import json
import pickle
import zipfile

import pytest

from leafscout.jobs.tables import Job
from leafscout_core.model.manifest import MANIFEST_FILE, ModelCard
from leafscout_core.model.topology import WEIGHTS_FILE
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.registry import (
    add_model,
    assert_problem,
    detect,
    model_zip,
    promote,
    served_version,
    upload,
)
from tests.support.service import app_client


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("registry")) as client:
        yield client


def test_the_starters_are_listed_and_promoted_at_first_start(tmp_path):
    with app_client(tmp_path) as client:
        page = client.get("/v1/models").json()
        second = client.get("/v1/models", params={"limit": 1, "offset": 1}).json()
        pests = client.get("/v1/models/pests").json()

    assert [(one["name"], one["promoted_version"], one["architecture"]) for one in page["items"]] == [
        ("leaves", 1, "sinl-yolov5"),
        ("pests", 1, "yolondd"),
    ]
    assert (second["total"], second["items"]) == (2, page["items"][1:])
    assert (pests["source"], pests["promoted"]) == ("starter", True)
    assert "whitefly" in pests["classes"]


def test_an_upload_serves_by_number_but_not_by_name_until_promoted(http, tmp_path):
    card = ModelCard(summary="<b>Discs</b>", credits=("Generated",))
    added = upload(http, "new", model_zip(copy_tiny_model(tmp_path, card=card))).json()

    assert (added["name"], added["version"], added["promoted"], added["source"]) == (
        "new",
        1,
        False,
        "upload",
    )
    assert (added["classes"], added["card"]["summary"]) == (["red", "blue"], "<b>Discs</b>")
    assert http.get("/v1/models/new").json() == added
    assert served_version(http, "new:1") == 1
    assert_problem(detect(http, "new"), 409, "promote new:1")


def test_a_download_is_the_uploaded_model(http):
    add_model(http, "copy")
    response = http.get("/v1/models/copy/download")
    assert response.headers["content-disposition"] == 'attachment; filename="copy-1.zip"'
    assert response.content == model_zip()
    assert upload(http, "copy", response.content).json()["version"] == 2


def test_promotion_takes_effect_at_once_and_rolls_back_step_by_step(http):
    for _ in range(3):
        add_model(http, "steps", promote=False)
    for version in (2, 1, 3, 3):
        assert promote(http, "steps", version).json()["promoted_version"] == version
        assert served_version(http, "steps") == version
    for version in (1, 2):
        assert http.post("/v1/models/steps/rollback").json()["version"] == version
        assert served_version(http, "steps") == version

    assert_problem(http.post("/v1/models/steps/rollback"), 409, "promoted before")
    assert_problem(promote(http, "steps", 4), 404, "no version 4")
    versions = http.get("/v1/models/steps:3").json()["versions"]
    assert [(one["version"], one["promoted"]) for one in versions] == [(3, False), (2, True), (1, False)]


def test_deleting_removes_the_files_and_never_frees_a_number(http):
    add_model(http, "gone")
    version = http.services.registry.resolve("gone")
    assert_problem(http.delete("/v1/models/gone:1"), 409, "promoted")
    assert_problem(http.delete("/v1/models/gone"), 409, "promoted")

    assert http.post("/v1/models/gone/demote").json()["promoted_version"] is None
    assert served_version(http, "gone:1") == 1
    assert http.delete("/v1/models/gone:1").status_code == 204

    assert_problem(detect(http, "gone:1"), 404, "no model 'gone'")
    assert "gone" not in [one["name"] for one in http.get("/v1/models").json()["items"]]
    assert not list(http.services.settings.data_dir.rglob(f"{version.id}*"))
    assert version not in http.services.models
    assert add_model(http, "gone") == 2
    assert_problem(http.post("/v1/models/gone/rollback"), 409)


def test_a_pinned_version_stays_until_its_job_has_ended(http):
    add_model(http, "pinned")
    with http.services.db.write() as session:
        session.add(Job(id="job-1", kind="survey", status="open", owner="local"))
        session.flush()
        assert http.services.registry.pin(session, "pinned", "job-1").version == 1
    add_model(http, "pinned")

    assert_problem(http.delete("/v1/models/pinned:1"), 409, "survey job-1")
    with http.services.db.write() as session:
        session.get(Job, "job-1").status = "cancelled"
    assert http.delete("/v1/models/pinned:1").status_code == 204


def rezipped(changes):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(model_zip())) as source, zipfile.ZipFile(output, "w") as target:
        for name in source.namelist():
            if (content := changes.get(name, source.read(name))) is not None:
                target.writestr(name, content)
    return output.getvalue()


def with_manifest(**changes):
    manifest = json.loads((tiny_model() / MANIFEST_FILE).read_bytes())
    (manifest["detector"] if changes.keys() <= manifest["detector"].keys() else manifest).update(changes)
    return rezipped({MANIFEST_FILE: json.dumps(manifest)})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pickle.dumps({"model": [1.0]}), "pickle"),
        (lambda: b"", "not a zip"),
        (lambda: model_zip()[:-5000], "corrupt"),
        (lambda: rezipped({WEIGHTS_FILE: b"other bytes"}), "checksum"),
        (lambda: rezipped({WEIGHTS_FILE: None}), WEIGHTS_FILE),
        (lambda: with_manifest(classes=["red", "blue", "green"]), "class"),
        (lambda: with_manifest(format_version=3), "newer Leafscout"),
        (lambda: with_manifest(cpu=None), "CPU"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause_and_leaves_nothing(http, make, cause):
    stored = http.services.storage.keys("models")
    assert_problem(upload(http, "bad", make()), 422, cause)
    assert_problem(http.get("/v1/models/bad"), 404)
    assert http.services.storage.keys("models") == stored


@pytest.mark.parametrize("name", ["a:1", "-a", "a b", "é", "a" * 65, "a%0A"])
def test_a_bad_name_is_refused(http, name):
    assert_problem(upload(http, name, b""), 422, "cannot name a model")


def test_only_an_admin_changes_or_downloads_models(tmp_path):
    with app_client(tmp_path, api_key="k" * 32) as client:
        add_model(client)
        client.headers["Authorization"] = f"Bearer {client.services.keys.create('app', 'survey')[1]}"

        assert (client.get("/v1/models/discs").status_code, served_version(client)) == (200, 1)
        refused = [
            upload(client, "discs", model_zip()),
            promote(client, "discs", 1),
            client.post("/v1/models/discs/rollback"),
            client.post("/v1/models/discs/demote"),
            client.get("/v1/models/discs/download"),
            client.delete("/v1/models/discs:1"),
        ]
        assert {response.status_code for response in refused} == {403}


def test_a_version_names_the_classes_that_promoting_it_would_lose(http, tmp_path):
    upload(http, "narrowed", model_zip())
    promote(http, "narrowed", 1)
    second = upload(http, "narrowed", model_zip(copy_tiny_model(tmp_path, classes=("RED", "green")))).json()
    assert (second["lost_classes"], second["previous_version"]) == (["blue"], None)

    promoted = promote(http, "narrowed", 2).json()
    assert (promoted["lost_classes"], promoted["previous_version"]) == ([], 1)
    assert promoted["runs_on"]["detector"]["runtime"].startswith("cpu")


def test_a_name_in_other_letter_case_is_not_a_second_model(http):
    assert_problem(upload(http, "Leaves", model_zip()), 409, "already a model 'leaves'")

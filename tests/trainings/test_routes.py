import json
from dataclasses import replace

import pytest

from leafscout.registry.operations import Registry
from leafscout_core.datasets.formats.write import dataset_files, labelled_photos, write_files
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import LeafscoutError
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.inference.detector import Detector
from tests.support.datasets import make_dataset
from tests.support.identifier import species_folders, teach_model, use_tiny_dinov2
from tests.support.models import tiny_model
from tests.support.registry import add_model, assert_problem
from tests.support.service import app_client
from tests.support.spotter_models import colonies
from tests.support.trainings import FROM_SCRATCH, finished, job_path, upload_dataset, write_discs


@pytest.fixture(scope="module")
def discs(tmp_path_factory):
    return write_discs(tmp_path_factory.mktemp("data") / "discs")


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("service")) as http:
        add_model(http)
        yield http


@pytest.fixture(scope="module")
def dataset(service, discs):
    return upload_dataset(service, discs)


@pytest.fixture
def http(service, dataset):
    yield service
    for job in service.get("/v1/trainings").json()["items"]:
        service.delete(f"/v1/trainings/{job['id']}").raise_for_status()


def train(http, dataset, headers=None, **fields):
    body = json.dumps({"dataset": dataset, "model": "new", **fields})
    return http.post(
        "/v1/trainings", content=body, headers={"Content-Type": "application/json", **(headers or {})}
    )


@pytest.mark.parametrize(
    ("fields", "status", "word"),
    [
        ({"epocs": 5}, 422, "epocs"),
        ({"overrides": {"learnig_rate": 1}}, 422, "learnig_rate"),
        ({"overrides": {"box_loss": "huber"}}, 422, "box_loss"),
        ({"network": {"nek": "pan"}}, 422, "nek"),
        ({"architecture": "yolov9"}, 422, "architecture"),
        ({"epochs": 1, "minutes": 1}, 422, "not both"),
        ({"image_size": 100}, 422, "image_size"),
        ({"model": "../x"}, 422, "cannot name a model"),
        ({"card": {"summary": "a\ud800"}}, 422, "card"),
        ({"start_from": "discs:9"}, 404, "no version 9"),
        ({"compare_with": "nothing"}, 404, "nothing"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_queued(http, dataset, fields, status, word):
    assert_problem(train(http, dataset, **fields), status, word)
    assert http.get("/v1/trainings").json()["total"] == 0


def test_every_dataset_must_exist(http, dataset):
    assert_problem(train(http, [dataset, "nothing"]), 404, "nothing")
    assert_problem(train(http, []), 422, "dataset")


def test_a_run_starts_from_the_model_that_knows_most_of_its_classes(http, dataset, tmp_path):
    def start(dataset, **fields):
        return train(http, dataset, **fields).raise_for_status().json()["start_from"]

    make_dataset(tmp_path, count=6, classes=("Whitefly", "wasp"))
    traps = upload_dataset(http, tmp_path)
    assert start(dataset, model="discs") == "discs:1"
    assert start(traps, model="discs") == start(traps) == "pests:1"
    assert start(dataset) == "leaves:1"
    assert start(dataset, architecture="yolondd") is None


def test_a_preview_names_the_lost_classes_and_queues_nothing(http, tmp_path):
    dataset = upload_dataset(http, write_discs(tmp_path / "discs", 6, names=("red", "moth")))
    plan = http.post("/v1/trainings/preview", json={"dataset": dataset, "model": "discs"}).json()
    assert (plan["parts"], plan["start_from"], plan["lost_classes"]) == (["detector"], "discs:1", ["blue"])
    assert http.get("/v1/trainings").json()["total"] == 0
    assert train(http, dataset, model="discs").json()["plan"] == plan
    assert_problem(train(http, dataset, model="Discs"), 409, "discs")


def test_three_marked_photos_teach_a_spotter(http, tmp_path):
    mites = colonies(tmp_path / "photos", test=0)
    unsplit = (replace(photo, split=None) for photo in labelled_photos(mites))
    write_files(dataset_files("coco", mites.classes, unsplit), tmp_path / "mites")
    dataset = upload_dataset(http, tmp_path / "mites", "mites")
    assert http.get(f"/v1/datasets/{dataset}").json()["report"]["problem_counts"] == {}

    run = finished(http, job_path(train(http, dataset, model="mites", start_from="discs", minutes=0.02)))
    assert (run["status"], run["plan"]["parts"], run["dataset_names"]) == (
        "succeeded",
        ["spotter"],
        ["mites"],
    )
    (scores,) = run["metrics"]["held_out"]
    assert (scores["split"], scores["photos"]) == ("held-out", 3)
    assert "held-out quarter of 3 photos" in run["summary"][0]
    assert http.get("/v1/models/mites:1").json()["classes"] == ["red", "blue", "mite"]


def test_folders_of_species_teach_an_identifier_that_can_be_evaluated(http, tmp_path, monkeypatch):
    use_tiny_dinov2(monkeypatch, tmp_path)
    teach_model(species_folders(tmp_path / "first", ["maple", "oak"]), tmp_path / "start")
    start = http.services.registry.add("first", tmp_path / "start").reference
    dataset = upload_dataset(http, species_folders(tmp_path / "more", ["spruce", "ginkgo"]))
    run = finished(http, job_path(train(http, dataset, model="trees", start_from=start)))
    assert (run["status"], run["plan"]["parts"]) == ("succeeded", ["identifier"]), run["error"]
    assert (run["metrics"]["map50"], run["metrics"]["species"][0]["accuracy"]) == (None, 1)

    unseen = upload_dataset(http, species_folders(tmp_path / "unseen", ["oak", "spruce"], range(7, 10)))
    job = finished(http, job_path(http.post("/v1/evaluations", json={"model": "trees:1", "dataset": unseen})))
    assert (job["metrics"], job["species"]["photos"], job["species"]["accuracy"]) == (None, 6, 1)


def test_a_repeated_request_gives_the_same_run(http, dataset):
    key = {"Idempotency-Key": "once"}
    assert job_path(train(http, dataset, key)) == job_path(train(http, dataset, key))
    assert_problem(train(http, dataset, key, epochs=2), 409, "Idempotency-Key")


def test_a_queued_run_holds_its_inputs_until_it_is_cancelled(http, discs):
    dataset, version = upload_dataset(http, discs), add_model(http, promote=False)
    path = job_path(train(http, dataset, start_from=f"discs:{version}"))
    inputs = f"/v1/datasets/{dataset}", f"/v1/models/discs:{version}"
    assert [http.delete(each).status_code for each in inputs] == [409, 409]
    assert_problem(http.get(f"{path}/report"), 409, "queued")
    for action, status in ("cancel", "cancelled"), ("resume", "queued"):
        assert http.post(f"{path}/{action}").json()["status"] == status
    assert [http.delete(each).status_code for each in inputs] == [409, 409]
    http.post(f"{path}/cancel").raise_for_status()
    assert [http.delete(each).status_code for each in inputs] == [204, 204]


def test_divergence_fails_the_run_with_its_cause_and_leaves_no_version(http, dataset):
    options = FROM_SCRATCH | {"overrides": {"teacher": None, "learning_rate": 1e30}}
    run = finished(http, job_path(train(http, dataset, epochs=5, **options)))
    assert (run["status"], run["model_version"]) == ("failed", None)
    assert "diverged" in run["error"]
    assert http.get("/v1/models/new").status_code == 404
    assert http.services.storage.keys(f"jobs/{run['id']}") == []


def test_a_run_that_fails_after_training_resumes_without_training_again(http, dataset, monkeypatch):
    def full_disk(*_):
        raise LeafscoutError("The disk is full.")

    path = job_path(train(http, dataset, model="resumed", epochs=2, **FROM_SCRATCH))
    assert_problem(http.post(f"{path}/resume"), 409, "queued")
    with monkeypatch.context() as patch:
        patch.setattr(Registry, "stage", full_disk)
        failed = finished(http, path)
    assert (failed["status"], failed["error"]) == ("failed", "The disk is full.")

    assert http.post(f"{path}/resume").json()["status"] == "queued"
    assert http.delete(f"/v1/datasets/{dataset}").status_code == 409
    run = finished(http, path)
    assert (run["status"], run["error"], run["model_version"]) == ("succeeded", None, 1)
    assert run["progress"]["history"] == failed["progress"]["history"]  # which holds each epoch's time
    assert http.services.storage.keys(f"jobs/{run['id']}/checkpoints") == []


def test_an_evaluation_job_gives_the_scores_of_the_library(http, dataset, discs):
    request = {"model": "discs", "dataset": dataset, "split": "val"}
    job = finished(http, job_path(http.post("/v1/evaluations", json=request)))
    expected = evaluate_model(Detector.load(tiny_model()), read_dataset(discs), "val")
    assert (job["model_version"], job["progress"]) == (1, {"total": 6, "done": 6})
    assert job["metrics"] == expected.model_dump(mode="json")
    assert job["metrics"]["map50"] > 0.9


def test_an_evaluation_that_could_only_score_zero_is_refused(http, dataset):
    response = http.post("/v1/evaluations", json={"model": "leaves", "dataset": dataset})
    assert_problem(response, 422, "share no class name", "red")

"""Training behind a real `leafscout serve`, with its workers and their training processes."""

import psutil
import pytest

from tests.support.registry import add_model, detect, promote, served_version
from tests.support.service import FAST_LEASES, serve, wait_until
from tests.support.surveys import many_photos, post_survey
from tests.support.trainings import (
    FROM_SCRATCH,
    disc_photos,
    finished,
    job_path,
    trainers,
    upload_dataset,
    write_discs,
)


@pytest.fixture
def api(tmp_path):
    with serve(tmp_path, **FAST_LEASES) as api:
        add_model(api.http)
        yield api


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def progress_after(http, path, epoch):
    def reached():
        run = http.get(path).json()
        assert run["status"] in ("queued", "running"), run
        return run["progress"]["epoch"] > epoch and run["progress"]

    return wait_until(reached, timeout=300, what=f"epoch {epoch + 1}")


def test_from_a_survey_to_a_promoted_model_and_back(api):
    http, photos = api.http, disc_photos(60)
    survey = job_path(post_survey(http, {name: content for name, (content, _) in photos.items()}))
    counts = finished(http, survey)["counts"]
    dataset = upload_dataset(http, http.get(f"{survey}/export", params={"format": "coco"}).content)
    report = http.get(f"/v1/datasets/{dataset}").json()["report"]
    assert (report["images"], report["boxes"]) == (60, sum(counts.values()))

    path = job_path(http.post("/v1/trainings", json={"dataset": dataset, "model": "discs", "epochs": 3}))
    run = finished(http, path)
    assert (run["status"], run["start_from"], run["model_version"]) == ("succeeded", "discs:1", 2), run
    assert [result["epoch"] for result in run["progress"]["history"]] == [0, 1, 2, 3]
    assert run["metrics"]["map50"] > 0.8

    (comparison,) = run["baseline"]["comparisons"]
    for side, reference in ("baseline", "discs:1"), ("new", "discs:2"):
        evaluation = job_path(http.post("/v1/evaluations", json={"model": reference, "dataset": dataset}))
        assert finished(http, evaluation)["metrics"] == comparison[side]
    page = http.get(f"{path}/report")
    assert "Against discs:1" in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]

    assert served_version(http) == 1
    promote(http, "discs", 2).raise_for_status()
    answer = detect(http).json()
    assert (answer["model"]["version"], answer["confidence"]) == (2, run["metrics"]["confidence"])
    assert answer["counts"] == {"red": 1, "blue": 1}
    promote(http, "discs", 1).raise_for_status()
    assert served_version(http) == 1


def test_surveys_and_detection_go_on_beside_a_run_until_it_is_cancelled(api, tmp_path):
    http = api.http
    request = {"dataset": upload_dataset(http, write_discs(tmp_path / "discs")), "model": "endless"}
    path = job_path(http.post("/v1/trainings", json={**request, **FROM_SCRATCH, "epochs": 100_000}))
    before = progress_after(http, path, 0)
    assert before["seconds_left"] > 0
    assert before["losses"]["box"] > 0

    assert finished(http, job_path(post_survey(http, many_photos(24))))["progress"]["done"] == 24
    assert detect(http).json()["counts"] == {"red": 1, "blue": 1}
    assert 'leafscout_training_progress{model="endless"}' in http.get("/metrics").text
    progress_after(http, path, http.get(path).json()["progress"]["epoch"])

    (trainer,) = trainers(psutil.Process(api.pid))
    assert http.post(f"{path}/cancel").json()["status"] == "cancelled"
    wait_until(lambda: has_ended(trainer))
    assert http.get("/v1/models/endless").status_code == 404
    assert list((tmp_path / "data").rglob("checkpoints/*"))  # so that it can resume
    http.delete(path).raise_for_status()
    wait_until(lambda: not list((tmp_path / "data").rglob("checkpoint*")))


def test_kill_9_leaves_no_orphan_loses_at_most_an_epoch_and_ends_in_one_version(api, tmp_path):
    http = api.http
    request = {"dataset": upload_dataset(http, write_discs(tmp_path / "discs", 72)), "model": "tough"}
    path = job_path(
        http.post("/v1/trainings", json={**request, **FROM_SCRATCH, "batch_size": 8, "epochs": 20})
    )

    def kill_server(_trainer):
        family = api.children()
        api.kill()
        wait_until(lambda: all(map(has_ended, family)))
        api.start()

    seen = {"epoch": 1}
    kept_history = []
    for kill in psutil.Process.kill, lambda trainer: trainer.parent().kill(), kill_server:
        seen = progress_after(http, path, seen["epoch"] + 1)
        (trainer,) = trainers(psutil.Process(api.pid))
        kill(trainer)
        wait_until(lambda trainer=trainer: has_ended(trainer))
        seen = http.get(path).json()["progress"]
        kept_history.append(seen["history"][: seen["epoch"] - 1])

    run = finished(http, path)
    assert (run["status"], run["model_version"]) == ("succeeded", 1), run
    assert run["progress"]["restarts"] >= 3
    history = run["progress"]["history"]
    assert [result["epoch"] for result in history] == list(range(1, 21))
    # Each entry holds the seconds at which its epoch ended, so an epoch that was trained again would differ.
    for kept in kept_history:
        assert kept
        assert history[: len(kept)] == kept
    assert [version["version"] for version in http.get("/v1/models/tough").json()["versions"]] == [1]
    assert detect(http, "tough:1").status_code == 200
    assert not trainers(psutil.Process(api.pid))

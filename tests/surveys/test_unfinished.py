"""Surveys that were cut short say so, lose nothing, and can go on."""

import json
import tracemalloc
import uuid

import numpy as np
import pytest
from sqlalchemy import update

from leafscout.infra.paging import Paging
from leafscout.jobs.tables import Task
from leafscout.surveys import queries, store, tasks
from leafscout.surveys.tables import PhotoRow
from leafscout_core.errors import DeviceError
from leafscout_core.inference.detector import Detector
from tests.support.surveys import (
    assert_counts_equal_single_posts,
    attest,
    csv_rows,
    gps_exif,
    items,
    many_photos,
    parts,
    photo,
    post_survey,
    statuses,
    survey_path,
)


def run_with_retries(client):
    """Without the pauses between tries."""
    while client.services.runner().run_pending():
        with client.services.db.write() as session:
            session.execute(update(Task).values(not_before=None))


def test_only_an_open_survey_can_be_discarded(client):
    finished, waiting = client.run({"a.jpg": photo()}), survey_path(post_survey(client, {}, open=True))
    assert [client.post(f"{path}/discard").status_code for path in (finished, waiting)] == [409, 204]
    assert [client.get(path).status_code for path in (finished, waiting)] == [200, 404]


def test_a_stopped_survey_clears_no_plot_and_resumes(any_client, monkeypatch):
    client, plot = any_client, str(uuid.uuid4())
    files = {f"{plot}/{number}.jpg": photo(red=4 * bool(number)) for number in range(4)}
    path = survey_path(
        post_survey(client, files, thresholds={"red": 2}, sheet=b"file,latitude,longitude\n0,1,2")
    )
    attest(client, path)
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    with client.services.db.read() as session:
        task = session.query(Task).filter_by(job_id=path.rpartition("/")[2]).one()
    client.services.runner().run(task.job_id, task.id)
    survey = client.post(f"{path}/cancel").json()
    assert (survey["progress"]["done"], survey["incomplete"], survey["resumable"]) == (1, True, True)
    shown = [
        statuses(client, path)[plot],
        csv_rows(client.get(f"{path}/export?format=plots-csv").content)[0]["status"],
        items(client, "/v1/plots/history", plot=plot)[0]["status"],
        client.get(f"{path}/map").json()["points"][0]["status"],
    ]
    assert shown == ["incomplete"] * 4 and survey["plot_statuses"]["incomplete"] == 1

    assert client.post(f"{path}/resume").status_code == 202
    client.services.runner().run_pending()
    assert_counts_equal_single_posts(client, path, files)
    assert (statuses(client, path), client.get(path).json()["incomplete"]) == ({plot: "exceeded"}, False)
    assert client.post(f"{path}/resume").status_code == 409


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("finish", "below_threshold"), ("confirm", "incomplete"), ("resume", "incomplete")],
)
def test_a_cut_upload_does_not_start_as_if_it_were_whole(client, ending, expected):
    announced = {"open": True, "expected_files": 2, "expects_sheet": True, "thresholds": {"red": 1}}
    path = survey_path(post_survey(client, {"a/1.jpg": photo()}, **announced))
    attest(client, path)
    refusal = client.post(f"{path}/start")
    assert refusal.status_code == 409 and "1 of its 2 files and its sheet" in refusal.json()["detail"]
    if ending == "finish":
        client.post(f"{path}/photos", files=parts({"a/2.jpg": photo()}))
        assert client.post(f"{path}/start").status_code == 409
        client.post(f"{path}/start", files={"expects_sheet": (None, "false")}).raise_for_status()
    elif ending == "confirm":
        client.post(f"{path}/start", files={"allow_incomplete": (None, "true")}).raise_for_status()
    else:
        client.post(f"{path}/cancel")
        client.post(f"{path}/resume").raise_for_status()
    client.services.runner().run_pending()
    assert (statuses(client, path), client.get(path).json()["incomplete"]) == (
        {"a": expected},
        ending != "finish",
    )


def test_missing_storage_is_not_blamed_on_photos(client):
    files = many_photos(4)
    path = survey_path(post_survey(client, files))
    [stored] = (client.services.settings.data_dir / "storage/jobs" / path.rpartition("/")[2]).glob("*/2")
    stored.rename(stored.with_name("away"))
    run_with_retries(client)
    survey = client.get(path).json()
    assert (survey["status"], survey["progress"]) == ("failed", {"total": 4, "done": 3, "failed": 0})
    assert "storage" in survey["error"]
    stored.with_name("away").rename(stored)
    client.post(f"{path}/resume").raise_for_status()
    client.services.runner().run_pending()
    assert_counts_equal_single_posts(client, path, files)


@pytest.mark.parametrize("fault", [DeviceError("The GPU is out of memory."), MemoryError()])
@pytest.mark.parametrize("times", [1, 5])
def test_a_passing_fault_is_retried(client, monkeypatch, fault, times):
    faults, detect = [fault] * times, Detector.detect

    def failing(*arguments):
        if faults:
            raise faults.pop()
        return detect(*arguments)

    files = many_photos(2)
    client.run(files)  # loads the model
    monkeypatch.setattr(Detector, "detect", failing)
    path = survey_path(post_survey(client, files))
    run_with_retries(client)
    assert (client.get(path).json()["status"], faults) == ("succeeded", [])
    assert_counts_equal_single_posts(client, path, files)


def test_history_follows_the_visits_not_the_uploads(any_client):
    plot = str(uuid.uuid4())
    for days in (["2026:06:15", "2020:01:01", "2026:06:15"], ["2026:06:01"], ["2026:06:08"]):
        any_client.run(
            {f"{plot}/{n}.jpg": photo(exif=gps_exif(1, 2, f"{day} 09:00:00")) for n, day in enumerate(days)}
        )
    visits = items(any_client, "/v1/plots/history", plot=plot)
    assert [visit["visited_at"] for visit in visits] == [
        f"2026-06-{day}T09:00:00" for day in ("15", "08", "01")
    ]


@pytest.mark.slow
def test_a_page_of_dense_photos_takes_less_memory_than_its_text(client):
    survey_id = client.run(many_photos(40)).rpartition("/")[2]
    dense = np.tile(np.array([1, 2, 3, 4, 0.9, 0], "<f4"), 500).tobytes()
    with client.services.jobs.locked(survey_id) as (session, job):
        session.execute(update(PhotoRow).filter_by(survey_id=survey_id).values(packed=dense))
    everything = queries.PhotoChoice(None, None, None, None, "upload")
    reading, paging = store.spec_of(job).reading, Paging(1000)
    tracemalloc.start()
    page = queries.stream_photo_page(client.services.db, job, reading, paging, everything, with_boxes=True)
    size, peak = sum(map(len, page)), tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * size  # all the boxes as objects would take over ten times
    light = client.get(f"/v1/surveys/{survey_id}/photos?detections=false")
    assert len(light.content) < size / 50 and json.loads(light.content)["items"][0]["counts"]["red"] == 500


def test_a_cut_upload_keeps_the_rows_of_its_sheet_that_have_a_photo(client):
    sheet = b"file,plot\n1.jpg,north\n2.jpg,south\n"
    path = survey_path(post_survey(client, {"1.jpg": photo()}, open=True, expected_files=2, sheet=sheet))
    client.post(f"{path}/start", files={"allow_incomplete": (None, "true")}).raise_for_status()
    assert list(statuses(client, path)) == ["north"]

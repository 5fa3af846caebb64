import io
import zipfile
from datetime import timedelta

import pytest
from sqlalchemy import update

from leafscout.infra.database import now
from leafscout.infra.errors import DiskFull
from leafscout.jobs.tables import Task
from leafscout.surveys import retention, tasks
from leafscout_core.surveys import intake
from tests.support.surveys import (
    assert_counts_equal_single_posts,
    many_photos,
    parts,
    photo,
    post_survey,
    survey_path,
    zipped,
)


def files_of(client, path):
    return [
        (each["file"], each["plot"], each["status"]) for each in client.get(f"{path}/photos").json()["items"]
    ]


def stored(client, path=""):
    return client.services.storage.keys(f"jobs/{path.rpartition('/')[2]}".rstrip("/"))


def assert_refused(client, status, message, files, **fields):
    before = stored(client), client.get("/v1/surveys").json()["total"]
    response = post_survey(client, files, **fields)
    assert (response.status_code, message in response.json()["detail"]) == (status, True), response.text
    assert (stored(client), client.get("/v1/surveys").json()["total"]) == before


def test_photos_and_zips_together_with_litter_skipped(client):
    litter = {"__MACOSX/a/._IMG_0001.JPG": b"x", "a/.DS_Store": b"x", "b/Thumbs.db": b"x"}
    archive = zipped({"a/IMG_0001.JPG": photo(red=1), "b/IMG_0001.JPG": photo(format="PNG"), **litter})
    path = client.run({"june/all.zip": archive, "c/no suffix": photo(blue=1), "c/empty.jpg": b"", **litter})
    assert files_of(client, path) == [
        ("june/a/IMG_0001.JPG", "june/a", "done"),
        ("june/b/IMG_0001.JPG", "june/b", "done"),
        ("c/no suffix", "c", "done"),
        ("c/empty.jpg", "c", "failed"),
    ]


@pytest.mark.parametrize(
    ("names", "unwrap", "plots"),
    [
        (["week 23/a/1.jpg", "week 23/b/1.jpg"], False, ["week 23/a", "week 23/b"]),
        (["week 23/a/1.jpg", "week 23/b/1.jpg"], True, ["a", "b"]),
        (["north/a/1.jpg", "south/a/1.jpg"], True, ["north/a", "south/a"]),
        (["a/1.jpg", "a/2.jpg"], True, ["a", "a"]),
    ],
)
def test_a_zips_wrapping_folder_is_left_out_on_request(client, names, unwrap, plots):
    path = client.run({"week 23.zip": zipped(dict.fromkeys(names, b""))}, unwrap_zips=unwrap)
    assert [plot for _, plot, _ in files_of(client, path)] == plots


def test_a_damaged_entry_fails_alone(client):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("bad.jpg", b"these bytes change")
        archive.writestr("good.jpg", photo())
    path = client.run({"a.zip": buffer.getvalue().replace(b"these bytes", b"those bytes")})
    assert files_of(client, path) == [("bad.jpg", "", "failed"), ("good.jpg", "", "done")]
    assert "a.zip is damaged" in client.get(f"{path}/photos/1").json()["error"]


@pytest.mark.parametrize(
    ("files", "fields", "message"),
    [
        ({"a.zip": zipped({"ok.jpg": b"", "../../up.jpg": b""})}, {}, "outside its folder"),
        ({"a.zip": zipped({"/tmp/up.jpg": b""})}, {}, "outside its folder"),
        ({"../up.jpg": b""}, {}, "outside its folder"),
        ({"a.zip": zipped({"a.jpg": b"123"})[:-30]}, {}, "a.zip is not a zip, or is cut short"),
        ({}, {}, "no photos"),
        ({"a.zip": zipped({})}, {}, "no photos"),
        ({"a.jpg": b""}, {"thresholds": {"whitefly": 5}}, "no class 'whitefly'"),
        ({"a.jpg": b""}, {"thresholds": {"red": -1}}, "action_thresholds"),
        ({"a.jpg": b""}, {"action_thresholds": "red: 5"}, "must be JSON"),
        ({"a.jpg": b""}, {"action_treshold": "{}"}, "action_treshold"),
        ({"a.jpg": b""}, {"sheet": b"file\na.jpg\nb.jpg\n"}, "Row 3: 'b.jpg' matches no photo"),
        ({"a.jpg": b""}, {"webhook_url": "http://localhost/"}, "webhooks are off"),
    ],
)
def test_a_bad_request_is_refused_and_leaves_nothing(client, files, fields, message):
    assert_refused(client, 422, message, files, **fields)


def test_limits(client_with, monkeypatch):
    client = client_with(max_unpacked_bytes=100_000, max_archive_entries=3, max_photo_bytes=50_000)
    half = zipped({"a.jpg": bytes(50_001)})
    assert_refused(client, 413, "unpacks to", {"a.zip": zipped({"a.jpg": bytes(100_001)})})
    assert_refused(client, 413, "unpack to", {"a.zip": half, "b.zip": half})
    assert_refused(client, 413, "more than 3 files", {"a.zip": zipped(dict.fromkeys("abcd", b""))})
    path = client.run({"a.zip": half, "b.jpg": bytes(50_001), "c.jpg": photo()})
    assert [status for *_, status in files_of(client, path)] == ["failed", "failed", "done"]
    assert "limit of 50,000 bytes" in client.get(f"{path}/photos/2").json()["error"]

    monkeypatch.setattr(intake, "MAX_PHOTOS", 2)
    assert_refused(client, 413, "at most 2 photos", dict.fromkeys("abc", b""))
    path = survey_path(post_survey(client, dict.fromkeys("ab", b""), open=True))
    assert client.post(f"{path}/photos", files=parts({"c": b""})).status_code == 413
    assert len(stored(client, path)) == 2


def test_a_full_disk_leaves_no_half_written_survey(client, monkeypatch):
    place = client.services.storage._place

    def fill_up(key, *rest):
        if key.endswith("/3"):
            raise DiskFull
        return place(key, *rest)

    monkeypatch.setattr(client.services.storage, "_place", fill_up)
    assert_refused(client, 507, "full", many_photos(4))


def test_a_retried_request_gives_the_same_survey(client):
    key = {"Idempotency-Key": "june"}
    first, again = (survey_path(post_survey(client, {"a.jpg": photo()}, headers=key)) for _ in range(2))
    assert first == again
    assert post_survey(client, {"b.jpg": photo()}, headers=key).status_code == 409


def test_a_survey_in_parts(any_client):
    client = any_client
    path = survey_path(post_survey(client, {}, open=True, sheet=b"file,plot\na.jpg,north\nlost.jpg,south\n"))
    assert client.post(f"{path}/start").status_code == 422

    def add(name, key):
        return client.post(
            f"{path}/photos", files=parts({name: photo(red=1)}), headers={"Idempotency-Key": key}
        )

    assert [
        add(*part).json()["progress"]["total"] for part in [("a.jpg", "1"), ("a.jpg", "1"), ("b.jpg", "2")]
    ] == [1, 1, 2]
    assert add("c.jpg", "2").status_code == 409
    client.services.runner().run_pending()
    assert "Row 3" in client.post(f"{path}/start").json()["detail"]
    assert client.get(path).json()["status"] == "open"

    corrected = {"sheet": ("sheet.csv", b"file,plot\na.jpg,north\nb.jpg,south\n")}
    assert client.post(f"{path}/start", files=corrected).json()["status"] == "queued"
    assert client.post(f"{path}/start").status_code == 202
    assert (add("b.jpg", "2").status_code, add("c.jpg", "3").status_code) == (200, 409)
    client.services.runner().run_pending()
    assert files_of(client, path) == [("a.jpg", "north", "done"), ("b.jpg", "south", "done")]
    assert len(stored(client, path)) == 3


def test_cancelling_keeps_partial_results_and_deleting_removes_the_files(client, monkeypatch):
    client.services.runner().run_pending()
    path = survey_path(post_survey(client, many_photos(70)))
    read = client.services.storage.read

    def cancel_in_second_chunk(key):
        if key.endswith("/65"):
            client.post(f"{path}/cancel").raise_for_status()
        return read(key)

    monkeypatch.setattr(client.services.storage, "read", cancel_in_second_chunk)
    client.services.runner().run_pending()
    survey = client.get(path).json()
    assert survey["status"] == "cancelled" and 0 < survey["progress"]["done"] < 70
    assert (
        sum(plot["examined"] for plot in client.get(f"{path}/plots").json()["items"])
        == survey["progress"]["done"]
    )
    assert client.get(f"{path}/photos/70").json()["counts"] is None
    assert len(stored(client, path)) == 70
    assert client.delete(path).status_code == 204
    assert (client.get(path).status_code, stored(client, path)) == (404, [])


def test_a_small_survey_passes_a_large_one(client):
    large = survey_path(post_survey(client, many_photos(130)))
    small = client.run(many_photos(2))
    assert client.get(small).json()["finished_at"] < client.get(large).json()["finished_at"]


def test_a_slow_chunk_gives_way_and_still_counts_each_photo_once(client, monkeypatch):
    monkeypatch.setattr(tasks, "TURN_SECONDS", 0)
    files = many_photos(5)
    slow = survey_path(post_survey(client, files))
    small = client.run(many_photos(1))
    assert client.get(small).json()["finished_at"] < client.get(slow).json()["finished_at"]
    assert_counts_equal_single_posts(client, slow, files)


def test_a_long_chunk_that_crashed_is_split_without_losing_a_photo(client, monkeypatch):
    monkeypatch.setattr(tasks, "SPLIT_PHOTOS", 3)
    files = many_photos(8)
    path = survey_path(post_survey(client, files))
    with client.services.db.write() as session:
        session.execute(update(Task).filter_by(job_id=path.rpartition("/")[2]).values(crashes=1))
    client.services.runner().run_pending()
    assert_counts_equal_single_posts(client, path, files)


def test_retention_deletes_only_what_has_lain_too_long(client_with, monkeypatch):
    client = client_with(survey_retention_days=30)
    ended, recent = (client.run({"a.jpg": photo()}) for _ in range(2))
    waiting, abandoned = (
        survey_path(post_survey(client, {"a.jpg": photo()}, open=wait)) for wait in (False, True)
    )
    later = now() + timedelta(days=31)
    with client.services.jobs.locked(recent.rpartition("/")[2]) as (_, job):
        job.finished_at = later - timedelta(days=29)
    monkeypatch.setattr(retention, "now", lambda: later)
    retention.delete_expired(client.services.jobs, client.services.settings.survey_retention_days)
    paths = (ended, abandoned, recent, waiting)
    assert [client.get(path).status_code for path in paths] == [404, 404, 200, 200]
    assert [len(stored(client, path)) for path in paths] == [0, 0, 1, 1]

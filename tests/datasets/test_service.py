import io
import json
import shutil
import struct
import zipfile
from dataclasses import replace

import pytest

from leafscout.cli import main
from leafscout.datasets import tasks
from leafscout.datasets.checking import check_folder
from leafscout.datasets.operations import pin_dataset
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import LOCAL
from leafscout.jobs.tables import Job
from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.formats.write import labelled_photos
from leafscout_core.datasets.read import read_dataset
from tests.datasets.files import PHOTO, ROW, encode, labels_of, write
from tests.datasets.test_archives import patch_directory, unflagged, zipped
from tests.datasets.test_paste import leaf_photo
from tests.support.datasets import CLASSES, make_dataset, zip_folder
from tests.support.identifier import use_tiny_dinov2
from tests.support.service import app_client


@pytest.fixture
def client(tmp_path):
    with app_client(tmp_path) as client:
        yield client


@pytest.fixture
def shapes(tmp_path):
    make_dataset(tmp_path / "shapes", "voc", splits=False)
    return tmp_path / "shapes"


def post(client, content, **options):
    return client.post("/v1/datasets", files={"file": ("June.zip", content)}, **options)


def upload(client, data, **fields):
    response = post(client, data, data=fields)
    assert (response.status_code, response.json()["status"]) == (202, "queued")
    client.services.runner().run_pending()
    return client.get(response.headers["Location"]).json()


def splits_of(dataset):
    return {sample.path.name: sample.split for sample in dataset.samples}


def test_upload_is_checked_listed_and_deleted(client, shapes):
    job = upload(client, zip_folder(shapes), name="<b>shapes</b>")
    assert (job["status"], job["name"]) == ("succeeded", "<b>shapes</b>")
    assert job["report"] == json.loads(check_dataset(shapes).report.model_dump_json())
    assert (job["report"]["images"], tuple(job["report"]["classes"])) == (24, CLASSES)
    [listed] = client.get("/v1/datasets").json()["items"]
    assert listed["report"] | {"problems": []} == job["report"]

    assert client.delete(f"/v1/datasets/{job['id']}").status_code == 204
    assert client.get(f"/v1/datasets/{job['id']}").status_code == 404
    assert client.services.storage.keys(f"jobs/{job['id']}") == []


def test_fetched_dataset_is_what_the_check_saw(client, shapes, tmp_path):
    damaged = shapes / "JPEGImages/photo-00003.jpg"
    damaged.write_bytes(damaged.read_bytes()[:-300])
    job = upload(client, zip_folder(shapes), seed=5)
    write(tmp_path / "run", {"files/labelmap.txt": "left by a crash"})
    for _ in range(2):
        fetched, local = (
            client.services.datasets.fetch(job["id"], tmp_path / "run"),
            read_dataset(shapes, seed=5),
        )
        assert (fetched.name, len(fetched.samples), splits_of(fetched)) == ("June", 23, splits_of(local))
        assert labels_of(fetched, tmp_path / "run/files") == labels_of(local, shapes)
        assert all(sample.path.is_file() for sample in fetched.samples)


@pytest.mark.parametrize("format", ["voc", "yolo", "coco"])
def test_export_uploads_again_with_the_same_report(client, shapes, format):
    job = upload(client, zip_folder(shapes), seed=9)
    export = client.get(f"/v1/datasets/{job['id']}/export", params={"format": format})
    assert upload(client, export.content)["report"] == job["report"] | {"format": format}


def test_bad_uploads_are_refused_at_once_and_store_nothing(tmp_path, shapes):
    climbing = io.BytesIO()
    with zipfile.ZipFile(climbing, "w") as archive:
        archive.writestr("../a.jpg", b"")
    with app_client(tmp_path, max_archive_entries=10) as client:
        for data, status, cause in [
            (b"not a zip", 422, "not a zip"),
            (climbing.getvalue(), 422, "outside"),
            (zip_folder(shapes), 413, "more than 10 files"),
        ]:
            response = post(client, data)
            assert (response.status_code, cause in response.json()["detail"]) == (status, True)
        assert post(client, b"", data={"nmae": "x"}).status_code == 422
        assert (client.get("/v1/datasets").json()["total"], client.services.storage.keys("jobs")) == (0, [])


def test_dataset_with_no_boxes_fails_with_its_cause(client, tmp_path):
    job = upload(client, zip_folder(write(tmp_path / "bare", {"a.jpg": PHOTO})))
    assert (job["status"], job["report"], "No label files" in job["error"]) == ("failed", None, True)
    assert client.get(f"/v1/datasets/{job['id']}/export").status_code == 409


def test_retried_upload_returns_the_same_dataset(client, shapes):
    first, second = (post(client, zip_folder(shapes), headers={"Idempotency-Key": "k"}) for _ in range(2))
    assert first.json()["id"] == second.json()["id"]


def test_running_check_shows_progress_and_stops_when_cancelled(client, shapes, monkeypatch):
    url, seen = post(client, zip_folder(shapes)).headers["Location"], []

    def cancel_then_check(*arguments, **options):
        seen.append(client.get(url).json()["progress"]["stage"])
        client.post(f"{url}/cancel")
        seen.append(check_folder(*arguments, **options))

    monkeypatch.setattr(tasks, "REPORT_SECONDS", 0)
    monkeypatch.setattr(tasks, "check_folder", cancel_then_check)
    client.services.runner().run_pending()
    assert seen == ["unpacking"]
    assert [client.get(url).json()[key] for key in ("status", "report")] == ["cancelled", None]


def test_long_list_of_problems_is_cut_but_counted_and_available(client, tmp_path):
    files = {"a.jpg": PHOTO, "a.txt": f"0 {ROW}\n" + "oops\n" * 1200, "classes.txt": "aphid"}
    job = upload(client, zip_folder(write(tmp_path / "bad", files)))
    whole = client.get(f"/v1/datasets/{job['id']}/report").json()
    assert job["report"]["problem_counts"]["bad_box"] == 1200
    listed = [sum(p["kind"] == "bad_box" for p in report["problems"]) for report in (job["report"], whole)]
    assert listed == [1000, 1200]


def test_dataset_in_use_cannot_be_deleted(client, shapes):
    services, checked = client.services, upload(client, zip_folder(shapes))["id"]
    waiting = post(client, zip_folder(shapes)).json()["id"]
    with services.db.write() as session:
        session.add(Job(id="run", kind="training", status="open", owner=LOCAL.id))
        session.flush()
        assert pin_dataset(session, checked, "run").classes == CLASSES
        with pytest.raises(Conflict, match="still being checked"):
            pin_dataset(session, waiting, "run")
        with pytest.raises(NotFound):
            pin_dataset(session, "run", "run")
    assert client.delete(f"/v1/datasets/{checked}").status_code == 409
    with services.db.write() as session:
        session.get(Job, "run").status = "succeeded"
    assert client.delete(f"/v1/datasets/{checked}").status_code == 204


@pytest.mark.parametrize(
    ("name", "images", "count_boxes"),
    [
        (
            "leaves",
            [1762, 252, 245],
            lambda root: sum(len(p.read_text().splitlines()) for p in root.rglob("*.txt")),
        ),
        (
            "pests",
            [933, 90, 84],
            lambda root: sum(p.read_text().count("<object>") for p in root.rglob("*.xml")),
        ),
        ("traps", [19, 4, 3], lambda root: sum(p.read_text().count('"bbox"') for p in root.rglob("*.json"))),
        (
            "labelimg-voc",
            [4, 1, 1],
            lambda root: sum(p.read_text().count("<object>") for p in root.rglob("*.xml")),
        ),
    ],
)
def test_real_dataset_uploads_with_the_right_counts(client, real_data, name, images, count_boxes):
    report = upload(client, zip_folder(real_data / name), name=name)["report"]
    assert [totals["images"] for totals in report["splits"].values()] == images
    assert (report["images"], report["boxes"]) == (sum(images), count_boxes(real_data / name))
    assert set(report["problem_counts"]) <= {"leak"}


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["dataset", *map(str, arguments)])
    return stopped.value.code, capsys.readouterr().out


def test_check_and_convert_commands(capsys, shapes, tmp_path):
    write(shapes, {"JPEGImages/[bold]\x1b.jpg": PHOTO})
    status, text = run(capsys, "check", shapes)
    assert (status, "25 images" in text, r"JPEGImages/[bold]\x1b.jpg: It has no labels" in text) == (
        0,
        True,
        True,
    )
    assert run(capsys, "check", shapes, "--strict")[0] == 1

    (tmp_path / "shapes.zip").write_bytes(zip_folder(shapes))
    assert run(capsys, "convert", tmp_path / "shapes.zip", "--to", "COCO", "--out", tmp_path / "coco")[0] == 0
    before, after = (
        json.loads(run(capsys, "check", path, "--json")[1]) for path in (shapes, tmp_path / "coco")
    )
    assert (after["format"], after["classes"], after["splits"]) == (
        "coco",
        before["classes"],
        before["splits"],
    )
    assert "not empty" in run(capsys, "convert", shapes, "--to", "yolo", "--out", tmp_path / "coco")[0]
    assert "not a folder" in run(capsys, "check", tmp_path / "nowhere")[0]


def test_paste_command_makes_a_dataset_that_uploads_as_train_only(capsys, client, tmp_path):
    write(tmp_path, {"leaves/oak/1.jpg": encode(leaf_photo()), "scenes/1.jpg": PHOTO})
    options = ["--out", tmp_path / "out", "--count", 10, "--image-size", 96, "--format", "coco"]
    assert run(capsys, "paste", tmp_path / "leaves", tmp_path / "scenes", *options)[0] == 0
    report = upload(client, zip_folder(tmp_path / "out"))["report"]
    assert (report["pasted"], report["splits"]["train"]["images"], report["problem_counts"]) == (
        10,
        10,
        {},
    )


@pytest.mark.slow
def test_a_folder_for_each_species_is_checked_and_fetched(client, tmp_path, monkeypatch):
    use_tiny_dinov2(monkeypatch, tmp_path)
    write(
        tmp_path / "trees", {f"{name}/{number}.jpg": PHOTO for name in ("ash", "elm") for number in range(3)}
    )
    job = upload(client, zip_folder(tmp_path / "trees"))
    assert (job["report"]["format"], job["report"]["classes"]["elm"]["images"]) == ("species", 3)
    fetched = client.services.datasets.fetch(job["id"], tmp_path / "fetched")
    assert [sample.species for sample in fetched.samples] == ["ash"] * 3 + ["elm"] * 3
    assert client.get(f"/v1/datasets/{job['id']}/export").status_code == 422


def test_photos_with_known_labels_are_a_dataset_at_once(client, tmp_path):
    truth = make_dataset(tmp_path / "reviewed", count=3)
    photos = [replace(photo, name="bed/a.jpg", split=None) for photo in labelled_photos(truth)]
    (tmp_path / "work").mkdir()
    job = client.services.datasets.store(LOCAL, "Reviews", CLASSES, photos, tmp_path / "work")
    stored = client.get(f"/v1/datasets/{job.id}").json()
    assert (stored["status"], stored["report"]["splits"]["val"]["images"]) == ("succeeded", 1)
    fetched = client.services.datasets.fetch(job.id, tmp_path / "fetched")
    for sample, expected in zip(fetched.samples, truth.samples, strict=True):
        assert sample.path.read_bytes() == expected.path.read_bytes()
        assert sample.boxes.tolist() == expected.boxes.tolist()


def test_a_zip_with_chinese_names_is_read_once_its_encoding_is_given(client, tmp_path):
    data = unflagged("温室/a.jpg", "gbk", write(tmp_path, {"a.jpg": PHOTO}).joinpath("a.jpg").read_bytes())
    assert "zip_encoding" in post(client, data).json()["detail"]
    assert list(upload(client, data, zip_encoding="gbk")["report"]["classes"]) == ["温室"]


def test_a_zip_that_the_disk_has_no_room_for_is_refused(client):
    client.services.scratch.min_free_bytes = shutil.disk_usage(client.services.scratch.root).free - 2**30
    data = zipped({"a.jpg": b""})
    assert post(client, patch_directory(data, 24, struct.pack("<I", 2**31))).status_code == 507
    assert post(client, data).status_code == 202


def test_check_prints_any_class_name_on_any_console(tmp_path, monkeypatch):
    write(tmp_path, {"a.jpg": PHOTO, "a.txt": f"0 {ROW}", "classes.txt": "蚜虫"})
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(printed := io.BytesIO(), "cp1252", write_through=True))
    with pytest.raises(SystemExit) as end:
        main(["dataset", "check", str(tmp_path)])
    assert (end.value.code, rb"\u869c\u866b" in printed.getvalue()) == (0, True)

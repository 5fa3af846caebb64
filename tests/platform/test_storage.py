import errno
import io
import os
import time
import zipfile
from pathlib import Path

import pytest

from leafscout import wiring
from leafscout.infra.errors import DiskFull, Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.settings import MIB, Settings
from tests.support.servers import s3_server
from tests.support.service import app_client


@pytest.fixture(scope="module")
def s3_process():
    with s3_server() as server:
        yield server


@pytest.fixture
def s3(s3_process):
    if s3_process.process.poll() is not None:
        s3_process.start()
    return s3_process


def open_storage(folder, **settings):
    return wiring.open_storage(Settings(data_dir=folder, **settings), Scratch(folder / "scratch"))


@pytest.fixture(params=["folder", "s3"])
def storage(request, tmp_path):
    if request.param == "folder":
        return open_storage(tmp_path)
    own_prefix = {"storage_url": f"s3://leafscout/{tmp_path.name}"}
    return open_storage(tmp_path, **request.getfixturevalue("s3").settings | own_prefix)


@pytest.mark.parametrize("size", [0, 11 * MIB])
def test_a_file_comes_back_the_same_by_every_route(storage, tmp_path, size):
    content, source = os.urandom(size), tmp_path / "source"
    source.write_bytes(content)
    storage.put("a/bytes", content)
    storage.put_file("a/copied", source)
    storage.put_files([("a/moved", source)], move=True)

    assert storage.keys("a") == ["a/bytes", "a/copied", "a/moved"]
    for key in storage.keys("a"):
        assert storage.size(key) == size
        assert storage.read(key) == b"".join(storage.stream(key)) == content
        with storage.local_file(key) as path:
            assert path.read_bytes() == content


def test_a_copy_outlives_its_source(storage):
    storage.put("a/photo", b"x")
    storage.copy_files([("a/photo", "b/photo")])
    storage.delete_folder("a")
    assert storage.read("b/photo") == b"x"
    with pytest.raises(FileNotFoundError):
        storage.copy_files([("a/photo", "c/photo")])


def test_a_missing_file_raises_at_once_and_leaves_nothing(storage, tmp_path):
    for action in (
        storage.read,
        storage.stream,
        storage.size,
        lambda key: storage.download(key, tmp_path / "to" / "x"),
    ):
        with pytest.raises(FileNotFoundError):
            action("a/missing")
    storage.delete("a/missing")
    assert list((tmp_path / "to").iterdir()) == []


def test_deleting_a_folder_spares_one_whose_name_starts_the_same(storage):
    for key in ("models/1/a", "models/1/deep/b", "models/10/a"):
        storage.put(key, b"x")
    storage.delete_folder("models/1")
    assert storage.keys("models") == ["models/10/a"]


def test_a_key_cannot_leave_the_folder(tmp_path):
    with pytest.raises(ValueError, match="not a storage key"):
        open_storage(tmp_path).read("../leafscout.db")


def test_stored_files_and_their_folders_are_flushed_to_disk(tmp_path, monkeypatch):
    storage, flushed = open_storage(tmp_path), set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    for name in "bc":
        (tmp_path / name).write_text(name)
    storage.put("x/a", b"a")
    storage.put_file("y/b", tmp_path / "b")
    storage.put_files([("y/z/c", tmp_path / "c")], move=True)
    (root,) = tmp_path.glob("**/storage")
    assert flushed == {path.stat().st_ino for path in (root, *root.rglob("*"))}


def test_a_full_disk_is_named(tmp_path, monkeypatch):
    def put(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("shutil.copyfile", put)
    with pytest.raises(DiskFull):
        open_storage(tmp_path).put_file("a", Path(__file__))


def test_scratch_of_dead_processes_is_removed_and_that_of_live_ones_is_not(tmp_path):
    live, sweeper = Scratch(tmp_path), Scratch(tmp_path)
    (tmp_path / "dead" / "upload").mkdir(parents=True)
    for folder in tmp_path.iterdir():
        os.utime(folder, (time.time() - 3600,) * 2)
    sweeper.remove_abandoned()
    assert set(tmp_path.iterdir()) == {live.root, sweeper.root}


def test_wrong_credentials_are_named(s3, tmp_path):
    storage = open_storage(tmp_path, **s3.settings | {"s3_secret_access_key": "not-the-secret"})
    with pytest.raises(Unavailable, match="credentials"):
        storage.put("a", b"x")


def test_an_outage_is_a_503_that_leaves_no_job(s3, tmp_path):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("classes.txt", "aphid")
    request = {"data": {"name": "traps"}, "files": {"file": ("traps.zip", archive.getvalue())}}
    with app_client(tmp_path, **s3.settings) as client:
        assert client.post("/v1/datasets", **request).status_code == 202
        s3.stop()
        answer = client.post("/v1/datasets", **request)
        assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
        assert "storage" in answer.json()["detail"]
        assert client.get("/v1/datasets").json()["total"] == 1

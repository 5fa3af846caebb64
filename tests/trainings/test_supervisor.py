import os
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil

from leafscout.trainings import memory
from leafscout.trainings.checkpoints import Checkpoints
from tests.support.service import app_client, wait_until
from tests.support.trainings import FROM_SCRATCH, finished, job_path, trainers, upload_dataset, write_discs


def test_a_worker_that_lost_its_lease_cannot_set_the_run_back(tmp_path):
    with app_client(tmp_path) as http:

        def start(number):
            checkpoints = Checkpoints(http.services.storage, "job", number, tmp_path / str(number))
            checkpoints.restore()
            return checkpoints

        def save(checkpoints, number, text):
            (tmp_path / "partial").write_text(text)
            (tmp_path / "partial").replace(tmp_path / str(number))
            assert checkpoints.store_if_new()
            assert not checkpoints.store_if_new()

        stale = start(9)
        save(stale, 9, "epoch 1")
        current = start(10)
        assert (tmp_path / "10").read_text() == "epoch 1"
        save(current, 10, "epoch 5")
        save(stale, 9, "epoch 2")
        start(11)
        assert (tmp_path / "11").read_text() == "epoch 5"


def test_a_process_that_keeps_being_killed_fails_the_run_and_points_at_memory(tmp_path):
    with app_client(tmp_path, max_attempts=2) as http, ThreadPoolExecutor(1) as pool:
        dataset = upload_dataset(http, write_discs(tmp_path / "discs", 6))
        path = job_path(http.post("/v1/trainings", json={"dataset": dataset, "model": "new", **FROM_SCRATCH}))
        ending, killed = pool.submit(finished, http, path), set()
        for _ in range(2):
            (pid,) = wait_until(lambda: {each.pid for each in trainers(psutil.Process())} - killed)
            os.kill(pid, signal.SIGKILL)
            killed.add(pid)
        run = ending.result()
    assert run["status"] == "failed"
    assert "lack of memory" in run["error"]


def test_a_run_is_stopped_before_its_container_is_killed_for_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "CGROUP", tmp_path)
    (tmp_path / "memory.oom.group").write_text("1\n")
    (tmp_path / "memory.max").write_text(f"{4 * 2**30}\n")
    (tmp_path / "memory.stat").write_text(f"anon {2**30}\nfile {3 * 2**30}\nshmem 0\n")
    assert memory.exhausted_limit() is None

    (tmp_path / "memory.stat").write_text(f"anon {int(3.9 * 2**30)}\nfile 0\nshmem 0\n")
    with app_client(tmp_path) as http:
        dataset = upload_dataset(http, write_discs(tmp_path / "discs", 6))
        path = job_path(http.post("/v1/trainings", json={"dataset": dataset, "model": "new", **FROM_SCRATCH}))
        run = finished(http, path)
    assert (run["status"], run["progress"]["restarts"], trainers(psutil.Process())) == ("failed", 0, [])
    assert "4.0 GiB of memory" in run["error"]

"""Whatever dies, each photo is counted once. These run the real commands, Redis and PostgreSQL."""

import os
from contextlib import suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest
from sqlalchemy import select

from leafscout.jobs.tables import Task
from leafscout.settings import Settings
from leafscout.wiring import Services
from tests.support.servers import redis_server
from tests.support.service import FAST_LEASES, serve, wait_for_job, wait_until, worker
from tests.support.surveys import (
    assert_counts_equal_single_posts,
    many_photos,
    post_survey,
    register_model,
    survey_path,
)

FILES = many_photos(70)  # two chunks
KEY = {"Idempotency-Key": "once"}
DIES_BEFORE_PUBLISHING = [
    "-c",
    "import os; from leafscout.cli import main; from leafscout.jobs.broker import Broker;"
    "Broker.publish = lambda *_: os.kill(os.getpid(), 9); main()",
]


class StalledSurvey:
    """One stored photo is swapped for a pipe, so that its worker waits in the middle of a chunk."""

    def __init__(self, http, data_dir, files=FILES, photo=5):
        self.path = survey_path(post_survey(http, files, open=True))
        self.id = self.path.rpartition("/")[2]
        [self._file] = (data_dir / "storage" / "jobs" / self.id).glob(f"*/{photo}")
        self._content, self._pipe = self._file.read_bytes(), None
        self._file.unlink()
        os.mkfifo(self._file)
        http.post(f"{self.path}/start").raise_for_status()

    def is_reached(self):
        with suppress(OSError):  # nobody is reading yet
            self._pipe = os.open(self._file, os.O_WRONLY | os.O_NONBLOCK)
            return True
        return False

    def wait_for_worker(self):
        wait_until(self.is_reached, what="a worker to reach the photo")

    def restore(self):
        """Workers that come later find the photo."""
        self._file.with_suffix(".new").write_bytes(self._content)
        self._file.with_suffix(".new").replace(self._file)

    def release(self):
        """The worker that waits, if it lives, gets the photo."""
        os.set_blocking(self._pipe, True)
        with suppress(BrokenPipeError), os.fdopen(self._pipe, "wb") as pipe:
            pipe.write(self._content)


def assert_exact(http, path):
    survey = wait_for_job(http, path)
    assert (survey["status"], survey["progress"]) == ("succeeded", {"total": 70, "done": 70, "failed": 0})
    assert assert_counts_equal_single_posts(http, path, FILES) == {"red": 103, "blue": 69}


def kill_all(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_until(lambda: all(map(is_dead, processes)))


def is_dead(process):
    with suppress(psutil.NoSuchProcess):
        return not process.is_running() or (
            process.status() == psutil.STATUS_ZOMBIE and process.num_threads() == 1
        )
    return True


def post_to_dying_api(api):
    with pytest.raises(httpx.TransportError):
        post_survey(api.http, FILES, headers=KEY)
    assert api.process.wait(60) == -9


def test_the_embedded_service_survives_each_kill(tmp_path):
    with serve(tmp_path, launcher=DIES_BEFORE_PUBLISHING, **FAST_LEASES) as api:
        register_model(api.http, tmp_path)
        post_to_dying_api(api)
        api.launcher = ["-m", "leafscout"]
        api.start()
        [survey] = api.http.get("/v1/surveys").json()["items"]
        assert_exact(api.http, f"/v1/surveys/{survey['id']}")

        survey = StalledSurvey(api.http, tmp_path / "data")
        survey.wait_for_worker()
        survey.restore()
        kill_all(api.children())
        survey.release()
        assert_exact(api.http, survey.path)

        survey = StalledSurvey(api.http, tmp_path / "data", photo=68)
        survey.wait_for_worker()
        survey.restore()
        assert 0 < api.http.get(survey.path).json()["progress"]["done"] < 70
        children = api.children()
        api.kill()
        kill_all(children)
        survey.release()
        api.start()
        assert_exact(api.http, survey.path)


def test_a_photo_that_kills_its_worker_fails_alone(tmp_path):
    files = many_photos(6)
    with serve(tmp_path, max_attempts=2) as api:
        register_model(api.http, tmp_path)
        survey = StalledSurvey(api.http, tmp_path / "data", files, photo=3)

        def kill_reader_until_ended():
            if survey.is_reached():
                kill_all(api.children())
                survey.release()
            return api.http.get(survey.path).json()["finished_at"]

        wait_until(kill_reader_until_ended, timeout=240)
        assert wait_for_job(api.http, survey.path)["progress"] == {"total": 6, "done": 5, "failed": 1}
        culprit = api.http.get(f"{survey.path}/photos/3").json()
        assert "crashed the worker" in culprit["error"]
        del files[culprit["file"]]
        assert_counts_equal_single_posts(api.http, survey.path, files)


class Cluster(SimpleNamespace):
    def stalled_survey(self):
        survey = StalledSurvey(self.http, self.folder / "data")
        survey.wait_for_worker()
        return survey


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("cluster")
    with redis_server() as redis:
        settings = {"database_url": postgres.new_database(), "broker_url": redis.url, **FAST_LEASES}
        with worker(folder, wait=False, **settings) as first, serve(folder, **settings) as api:
            register_model(api.http, folder)
            first.wait_until_ready()
            yield Cluster(folder=folder, settings=settings, redis=redis, http=api.http, worker=first)


def test_api_killed_between_commit_and_publish(cluster):
    with serve(cluster.folder, launcher=DIES_BEFORE_PUBLISHING, **cluster.settings) as api:
        post_to_dying_api(api)
    newest = cluster.http.get("/v1/surveys").json()["items"][0]
    assert_exact(cluster.http, f"/v1/surveys/{newest['id']}")
    assert post_survey(cluster.http, FILES, headers=KEY).json()["id"] == newest["id"]


def test_worker_killed(cluster):
    survey = cluster.stalled_survey()
    survey.restore()
    children = cluster.worker.children()
    cluster.worker.kill()
    kill_all(children)
    survey.release()
    cluster.worker.start()
    assert_exact(cluster.http, survey.path)


@pytest.mark.parametrize("mishap", ["flush", "restart"])
def test_redis_loses_its_messages(cluster, mishap):
    survey = cluster.stalled_survey()  # the second chunk's message waits in Redis
    getattr(cluster.redis, mishap)()
    cluster.redis.flush()
    survey.restore()
    survey.release()
    assert_exact(cluster.http, survey.path)


def test_messages_delivered_twice(cluster):
    services = Services(Settings(data_dir=cluster.folder / "data", **cluster.settings))
    survey = cluster.stalled_survey()
    survey.restore()
    with services.db.read() as session:
        tasks = session.scalars(select(Task).filter_by(job_id=survey.id)).all()
    assert len(tasks) == 2
    with worker(cluster.folder, **cluster.settings):
        for task in tasks * 2:  # one is running and one is waiting
            services.jobs.broker.publish(task)
        wait_until(lambda: cluster.http.get(survey.path).json()["progress"]["done"] >= 6)
        survey.release()
        assert_exact(cluster.http, survey.path)
    for task in tasks:  # both are done
        services.jobs.broker.publish(task)
    services.close()
    assert_exact(cluster.http, survey_path(post_survey(cluster.http, FILES)))
    assert_exact(cluster.http, survey.path)


def test_worker_paused_past_its_lease(cluster):
    survey = cluster.stalled_survey()
    survey.restore()
    cluster.worker.pause()
    try:
        with worker(cluster.folder, **cluster.settings):
            assert_exact(cluster.http, survey.path)
    finally:
        cluster.worker.resume()
    survey.release()
    # Only the woken worker is left: once it has done another survey, it is through with its stale chunk.
    assert_exact(cluster.http, survey_path(post_survey(cluster.http, FILES)))
    assert_exact(cluster.http, survey.path)

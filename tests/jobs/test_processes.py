"""The real `serve` and `worker` commands, killed, paused and cut off from their servers."""

from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from leafscout.infra.keys import LOCAL
from leafscout.jobs.schemas import ENDED
from leafscout.settings import Settings
from leafscout.wiring import open_services
from leafscout.worker import supervisor
from tests.jobs.toy import CHECK, SUM, reread, submit
from tests.support.servers import redis_server
from tests.support.service import FAST_LEASES, serve, wait_until, worker

TOY = {"launcher": ["-m", "tests.jobs.toy_service"], "env": {"PYTHONPATH": str(Path(__file__).parents[2])}}
KEY = "0123456789abcdef0123"


class Gate:
    """A task that runs until the test lets it finish."""

    def __init__(self, folder, number):
        self._trace, self._file = folder / f"trace-{number}", folder / f"gate-{number}"
        self._trace.touch()
        self.task = {"number": number, "trace": str(self._trace), "gate": str(self._file)}

    def wait_for_start(self, count=1):
        """The id of the process that started it the `count`th time."""
        wait_until(lambda: self._trace.read_text().count("\n") >= count, what=f"start {count}")
        return int(self._trace.read_text().split()[-1])

    def open(self):
        self._file.touch()


def ended(services, job):
    wait_until(lambda: reread(services, job).status in ENDED, what="the job to end")
    return reread(services, job)


def is_gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def metric(process, name, **labels):
    families = text_string_to_metric_families(process.http.get("/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


@pytest.fixture
def embedded(tmp_path):
    with open_services(Settings(data_dir=tmp_path / "data")) as services:
        yield services


@pytest.fixture
def redis():
    with redis_server() as server:
        yield server


@pytest.fixture
def cluster(tmp_path, postgres, redis):
    settings = {"database_url": postgres.emptied(), "broker_url": redis.url, "api_key": KEY}
    with open_services(Settings(data_dir=tmp_path / "data", **settings)) as services:
        yield services, settings


def test_embedded_workers_run_side_by_side_and_only_while_there_is_work(tmp_path, embedded):
    training = Gate(tmp_path, 7)
    with serve(tmp_path, **TOY, **FAST_LEASES, worker_idle_seconds=0.5) as api:
        assert api.children() == []
        long_job = submit(embedded, [training.task], kind="long")
        training.wait_for_start()

        assert ended(embedded, submit(embedded, range(20))).result == {"sum": 190}
        assert metric(api, "leafscout_jobs", kind="long", status="running") == 1

        training.open()
        assert ended(embedded, long_job).result == {"sum": 7}
        wait_until(lambda: not api.children(), what="idle workers to leave")
        assert metric(api, "leafscout_worker_tasks_total", worker="training", outcome="done") == 1


def test_a_survey_passes_a_running_dataset_check_and_evaluation(tmp_path, embedded):
    assert {embedded.jobs.kind(name).queue for name in ("dataset", "evaluation")} == {CHECK.queue}
    assert embedded.jobs.kind("survey").queue == SUM.queue
    check = Gate(tmp_path, 7)
    with serve(tmp_path, **TOY) as api:
        submit(embedded, [check.task], kind="check")
        check.wait_for_start()
        assert ended(embedded, submit(embedded, [1, 2])).result == {"sum": 3}
        assert metric(api, "leafscout_pending_tasks", queue="surveys") == 1


def test_a_cancelled_task_that_never_stops_costs_only_its_worker(tmp_path, embedded):
    stuck = Gate(tmp_path, 7)
    job = submit(embedded, [stuck.task | {"deaf_seconds": 3600}])
    with serve(tmp_path, **TOY, **FAST_LEASES, drain_seconds=1):
        pid = stuck.wait_for_start()
        embedded.jobs.cancel("sum", job.id, LOCAL)
        assert ended(embedded, submit(embedded, [1, 2])).result == {"sum": 3}
        assert is_gone(pid)


def test_a_worker_whose_gpu_broke_is_replaced_before_the_next_task(tmp_path, embedded):
    first, second = Gate(tmp_path, 1), Gate(tmp_path, 2)
    first.open()
    second.open()
    job = submit(embedded, [first.task | {"break_gpu": True}, second.task])
    with serve(tmp_path, **TOY, **FAST_LEASES):
        assert ended(embedded, job).result == {"sum": 3}
    assert first.wait_for_start() != second.wait_for_start()


def test_a_killed_service_takes_its_worker_along_and_resumes_the_job(tmp_path, embedded):
    gate = Gate(tmp_path, 100)
    job = submit(embedded, [1, gate.task, 2])
    with serve(tmp_path, **TOY, **FAST_LEASES) as api:
        pid = gate.wait_for_start()
        api.kill()
        wait_until(lambda: is_gone(pid), what="the worker to die")
        gate.open()
        api.start()
        assert ended(embedded, job).result == {"sum": 103}


def test_a_task_that_crashes_its_worker_is_given_up_alone(tmp_path, embedded):
    job = submit(embedded, [1, {"number": 100, "crash": True}, 2], kind="forgiving")
    with serve(tmp_path, **TOY, max_attempts=1):
        job = ended(embedded, job)
    assert (job.status, job.result) == ("succeeded", {"sum": 3, "lost": 100})


def test_a_frozen_worker_is_replaced(tmp_path, embedded, monkeypatch):
    monkeypatch.setattr(supervisor, "CONSUMER", "tests.jobs.toy_service")
    monkeypatch.setenv("PYTHONPATH", TOY["env"]["PYTHONPATH"])
    gate = Gate(tmp_path, 5)
    job = submit(embedded, [gate.task])
    slot = supervisor.Slot(embedded, "surveys")
    with slot.running():
        frozen = psutil.Process(gate.wait_for_start())
        frozen.suspend()
        gate.open()
        wait_until(lambda: frozen.status() == psutil.STATUS_STOPPED)
        for _ in range(supervisor.MAX_SILENT_LOOKS + 1):
            slot.kill_if_frozen()
        assert ended(embedded, job).result == {"sum": 5}
    assert is_gone(frozen.pid)


def test_sigterm_hands_the_task_back_at_no_cost(tmp_path, embedded):
    gate = Gate(tmp_path, 5)
    job = submit(embedded, [gate.task])
    with serve(tmp_path, **TOY, max_attempts=1, lease_seconds=600) as api:
        pid = gate.wait_for_start()
        assert api.terminate() == 0
        assert is_gone(pid)
        assert '"level": "error"' not in api.log()
    gate.open()
    assert embedded.runner().run_pending() == 1
    assert reread(embedded, job).result == {"sum": 5}


@pytest.mark.parametrize("transport", ["folder", "redis"])
def test_messages_do_not_pile_up_while_no_worker_is_free(tmp_path, transport, request):
    broker_url = request.getfixturevalue("redis").url if transport == "redis" else None
    with open_services(Settings(data_dir=tmp_path, broker_url=broker_url)) as services:
        submit(services, [1, 2, 3])
        submit(services, [4])
        services.reconciler().republish()
        assert [services.jobs.broker.length(queue) for queue in ("surveys", "training")] == [2, 0]


def test_a_worker_paused_past_its_lease_cannot_count_twice(tmp_path, cluster):
    services, settings = cluster
    gate = Gate(tmp_path, 100)
    options = {"queues": "surveys", **TOY, **FAST_LEASES, **settings}
    with worker(tmp_path, **options) as sleeper:
        job = submit(services, [gate.task, 1, 2])
        gate.wait_for_start()
        sleeper.pause()
        with worker(tmp_path, **options) as other:
            gate.wait_for_start(2)
            gate.open()
            assert ended(services, job).result == {"sum": 103}
            sleeper.resume()
            wait_until(lambda: metric(sleeper, "leafscout_worker_tasks_total"), what="the sleeper to wake")
            assert reread(services, job).result == {"sum": 103}
            assert other.http.get("/metrics", headers={"Authorization": ""}).status_code == 401
            assert other.terminate() == 0


def test_a_job_outlives_a_flush_and_restarts_of_redis_and_postgres(tmp_path, cluster, redis, postgres):
    services, settings = cluster
    gates = [Gate(tmp_path, number) for number in (10, 100, 1000)]
    with worker(tmp_path, queues="surveys", **TOY, **FAST_LEASES, **settings):
        job = submit(services, [*(gate.task for gate in gates), 1])
        for gate, blow in zip(gates, (redis.flush, redis.restart, postgres.restart), strict=True):
            gate.wait_for_start()
            blow()
            gate.open()
        assert ended(services, job).result == {"sum": 1111}

        redis.stop()
        job = submit(services, [4])
        redis.start()
        assert ended(services, job).result == {"sum": 4}

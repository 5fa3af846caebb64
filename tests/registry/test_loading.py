"""What is in memory, and what serves while it changes."""

import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest
from prometheus_client.parser import text_string_to_metric_families

from leafscout.registry.files import archive_key
from leafscout_core.inference import cpu_graph
from leafscout_core.model.topology import WEIGHTS_FILE
from tests.support.registry import add_model, assert_problem, detect, promote, served_version
from tests.support.servers import postgres_server
from tests.support.service import app_client, serve, wait_until


def loaded(client, *references):
    return [client.services.registry.resolve(one) in client.services.models for one in references]


def wait_until_ready(client):
    wait_until(lambda: client.get("/readyz").status_code == 200)


def test_failed_promotion_keeps_serving_the_previous_version(tmp_path):
    with app_client(tmp_path) as client:
        add_model(client)
        add_model(client, promote=False)
        client.services.storage.put(archive_key(client.services.registry.resolve("discs:2").id), b"damaged")

        assert_problem(promote(client, "discs", 2), 409, "discs:2 cannot be loaded", "corrupt")
        assert (served_version(client), client.get("/v1/models/discs").json()["version"]) == (1, 1)
        assert_problem(detect(client, "discs:2"), 503, "cannot be loaded")


def test_a_process_that_cannot_load_anothers_promotion_serves_the_old_until_it_can(tmp_path, monkeypatch):
    monkeypatch.setattr("leafscout.registry.catalog.RETRY_SECONDS", 0)
    with app_client(tmp_path) as client:
        add_model(client)
        add_model(client, promote=False)
        services = client.services
        new = services.registry.resolve("discs:2")
        archive = services.storage.read(archive_key(new.id))
        services.storage.delete(archive_key(new.id))

        services.registry.promote(new)
        services.catalog.refresh()
        assert served_version(client) == 1

        services.storage.put(archive_key(new.id), archive)
        wait_until(lambda: served_version(client) == 2)
        wait_until(lambda: loaded(client, "discs:1", "discs:2") == [False, True])


def test_a_damaged_local_copy_is_replaced_from_storage(tmp_path):
    with app_client(tmp_path) as client:
        add_model(client, promote=False)
        registry = client.services.registry
        (registry.folder(registry.resolve("discs:1")) / WEIGHTS_FILE).write_bytes(b"damaged")
        assert served_version(client, "discs:1") == 1


def test_the_least_recently_used_model_leaves_memory(tmp_path):
    with app_client(tmp_path, max_loaded_models=2) as client:
        add_model(client, "a")
        add_model(client, "b")
        evicted = weakref.ref(client.services.catalog.load("b").detector)
        detect(client, "a")
        add_model(client, "c")

        assert loaded(client, "a", "b", "c") == [True, False, True]
        assert evicted() is None
        assert served_version(client, "b") == 1


def test_the_operator_chooses_what_is_warm_when_ready(tmp_path):
    with app_client(tmp_path) as client:
        add_model(client, "a")
        add_model(client, "b")
        add_model(client, "b", promote=False)
    for settings, expected in [
        ({"preload_models": "*", "max_loaded_models": 2}, [True, True, False]),
        ({"preload_models": "b:2"}, [False, False, True]),
        ({"preload_models": "none"}, [False, False, False]),
    ]:
        with app_client(tmp_path, **settings) as client:
            wait_until_ready(client)
            assert loaded(client, "a", "b:1", "b:2") == expected


def test_not_ready_until_a_preloaded_model_exists(tmp_path):
    with app_client(tmp_path, preload_models="discs") as client:
        wait_until(lambda: "could not be loaded" in client.get("/readyz").text)
        assert client.get("/readyz").status_code == 503
        add_model(client)
        wait_until_ready(client)


def test_the_api_and_metrics_show_where_a_loaded_model_runs_and_why(tmp_path):
    def shown_in_metrics():
        families = text_string_to_metric_families(client.get("/metrics").text)
        return [
            one.labels for family in families for one in family.samples if one.name.endswith("model_runtime")
        ]

    with app_client(tmp_path, device="cpu", preload_models="none") as client:
        add_model(client)
        shown = client.get("/v1/models/discs").json()["runs_on"]["detector"]
        assert shown["runtime"].startswith("cpu ")
        assert shown["reason"].startswith("The device is set to cpu.")
        assert shown_in_metrics() == [{"model": "discs:1", "part": "detector", **shown}]
        client.services.models.release(client.services.registry.resolve("discs"))
        assert shown_in_metrics() == []


def test_lack_of_memory_while_compiling_is_a_503(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with app_client(tmp_path, device="cpu", preload_models="none") as client:
        add_model(client)
        monkeypatch.setattr(cpu_graph, "build_graph", Mock(side_effect=RuntimeError("std::bad_alloc")))
        assert_problem(detect(client, image_size=256), 503, "not enough memory")
        assert served_version(client) == 1


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Two APIs that share only PostgreSQL and a storage folder."""
    folder = tmp_path_factory.mktemp("cluster")
    with postgres_server() as postgres:
        shared = {"database_url": postgres.new_database(), "storage_url": str(folder / "storage")}
        with serve(folder / "a", wait=False, **shared) as first, serve(folder / "b", **shared) as second:
            first.wait_until_ready()
            yield postgres, first.http, second.http


def test_replicas_that_start_together_register_each_starter_once(cluster):
    models = cluster[1].get("/v1/models").json()["items"]
    assert [one["versions"] for one in models if one["name"] in ("leaves", "pests")] == [[1], [1]]


def test_uploads_at_the_same_time_get_their_own_numbers(cluster):
    with ThreadPoolExecutor(4) as pool:
        versions = pool.map(lambda http: add_model(http, "race", promote=False), cluster[1:] * 2)
    assert sorted(versions) == [1, 2, 3, 4]


def test_promotion_under_eight_clients_fails_no_request_and_reaches_every_process(cluster):
    _, first, second = cluster
    add_model(first, "busy")
    add_model(first, "busy", promote=False)
    add_model(first, "busy", promote=False)
    stop, latest = threading.Event(), [None] * 8

    def keep_asking(index):
        while not stop.is_set():
            latest[index] = served_version(cluster[1 + index % 2], "busy")

    with ThreadPoolExecutor(8) as pool:
        clients = [pool.submit(keep_asking, index) for index in range(8)]

        def wait_for(version):
            wait_until(lambda: set(latest) == {version} or any(client.done() for client in clients))

        try:
            wait_for(1)
            for http, version in [(first, 2), (second, 3), (first, 1)]:
                promote(http, "busy", version).raise_for_status()
                wait_for(version)
        finally:
            stop.set()
    for client in clients:
        client.result()

    assert served_version(second, "busy:3") == 3
    first.delete("/v1/models/busy:3").raise_for_status()
    wait_until(lambda: detect(second, "busy:3").status_code == 404)


def test_loaded_models_answer_while_the_database_is_down(cluster):
    postgres, first, second = cluster
    add_model(first, "steady")
    add_model(first, "steady", promote=False)
    assert served_version(second, "steady") == 1
    postgres.stop()
    try:
        assert_problem(first.get("/v1/models"), 503, "database")
        assert_problem(detect(second, "steady:2"), 503, "database")
        for http in (first, second):
            assert [served_version(http, "steady"), served_version(http, "steady:1")] == [1, 1]
            assert http.get("/readyz").status_code == 200
    finally:
        postgres.start()
    wait_until(lambda: promote(first, "steady", 2).status_code == 200)
    wait_until(lambda: served_version(second, "steady") == 2)

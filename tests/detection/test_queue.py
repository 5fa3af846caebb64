import asyncio
import gc
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest
from sqlalchemy import event
from starlette.requests import ClientDisconnect, Request

from leafscout.detection.queue import Lane
from leafscout.http.access import calling_key
from leafscout.infra.errors import Unavailable
from tests.support.photos import disc_photo, encode
from tests.support.registry import add_model, assert_problem, detect
from tests.support.service import app_client, wait_until


@contextmanager
def stalled(client, monkeypatch):
    """Every examination stops inside its thread until the block ends. Gives a list of those that have."""
    detector = client.services.catalog.load("discs").detector
    go, entered, real = threading.Event(), [], detector.detect

    def slow(*arguments):
        entered.append(threading.current_thread())
        assert go.wait(120)
        return real(*arguments)

    monkeypatch.setattr(detector, "detect", slow)
    try:
        yield detector.concurrency, entered
    finally:
        go.set()


def waiting(client):
    return client.services.metrics.registry.get_sample_value("leafscout_waiting_requests")


def test_a_full_queue_sheds_load_and_recovers(tmp_path, monkeypatch):
    with app_client(tmp_path, max_waiting_requests=3) as client, ThreadPoolExecutor(300) as pool:
        add_model(client)
        with stalled(client, monkeypatch) as (threads, entered):
            admitted = [pool.submit(detect, client) for _ in range(threads + 3)]
            wait_until(lambda: waiting(client) == 3 and len(entered) == threads)

            refused = detect(client)
            assert_problem(refused, 503, "busy")
            assert refused.headers["retry-after"] == "1"
            assert client.get("/healthz").status_code == 200

        assert {request.result().status_code for request in admitted} == {200}
        assert len(set(entered)) == threads
        assert (detect(client).status_code, waiting(client)) == (200, 0)


def test_the_bytes_that_wait_are_bounded_but_one_large_photo_always_fits(tmp_path, monkeypatch):
    large = encode(disc_photo(), "BMP")
    with app_client(tmp_path, max_waiting_bytes=len(large) // 2) as client, ThreadPoolExecutor() as pool:
        add_model(client)
        with stalled(client, monkeypatch) as (_, entered):
            first = pool.submit(detect, client, photo=large)
            wait_until(lambda: entered)
            assert_problem(detect(client, photo=large), 503, "busy")
        assert first.result().status_code == 200
        assert detect(client, photo=large).status_code == 200


def test_a_key_that_fills_the_line_does_not_shut_another_out(tmp_path, monkeypatch):
    with (
        app_client(tmp_path, api_key="k" * 32, max_waiting_requests=8) as client,
        ThreadPoolExecutor(300) as pool,
    ):
        add_model(client)
        other = {"Authorization": f"Bearer {client.services.keys.create('other', 'detect')[1]}"}
        with stalled(client, monkeypatch) as (threads, entered):
            flood = [pool.submit(detect, client) for _ in range(threads + 8)]
            wait_until(lambda: waiting(client) == 8 and len(entered) == threads)
            assert_problem(detect(client), 503, "busy")
            lone = pool.submit(
                client.post, "/v1/models/discs/detect", content=encode(disc_photo()), headers=other
            )
            wait_until(lambda: waiting(client) == 9 or lone.done())
        assert {request.result().status_code for request in (lone, *flood)} == {200}


def test_keys_take_turns():
    async def scenario():
        lane, go, order = Lane("test", threads=1, max_waiting=20), threading.Event(), []

        async def ask(key, work):
            calling_key.set(key)
            await lane.run(work)

        asked = [ask("a", go.wait), *(ask(key, partial(order.append, key)) for key in "aaaaaabb")]
        done = asyncio.gather(*asked)
        await asyncio.sleep(0)
        go.set()
        await done
        lane.close()
        return "".join(order)

    assert asyncio.run(scenario())[4:] == "aaaa"


def test_a_warm_model_answers_without_a_query(tmp_path):
    with app_client(tmp_path, api_key="k" * 32) as client:
        add_model(client)
        wait_until(lambda: client.get("/readyz").status_code == 200)

        @event.listens_for(client.services.db.engine, "engine_connect")
        def refuse(_connection):
            raise Unavailable("No query may be made.")

        assert_problem(client.get("/v1/models"), 503, "No query")
        assert [detect(client, reference).status_code for reference in ("discs", "discs:1")] == [200, 200]


def test_waiting_work_is_dropped_when_its_client_leaves():
    async def left():
        return {"type": "http.disconnect"}

    async def scenario():
        lane, go, done = Lane("test", threads=1, max_waiting=1), threading.Event(), []
        running = asyncio.create_task(lane.run(go.wait))
        await asyncio.sleep(0)
        try:
            with pytest.raises(ClientDisconnect):
                await lane.run(lambda: done.append("dropped"), Request({"type": "http"}, left))
        finally:
            go.set()
        await running
        await lane.run(lambda: done.append("next"))
        lane.close()
        return done

    assert asyncio.run(scenario()) == ["next"]


def test_a_refused_photo_is_freed_without_the_garbage_collector(tmp_path):
    size = 4_000_000
    with app_client(tmp_path) as client:
        add_model(client)
        content = bytes(size)
        gc.disable()
        tracemalloc.start()
        try:
            for _ in range(10):
                assert detect(client, photo=content).status_code == 422
            traces = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*/uploads.py")])
        finally:
            tracemalloc.stop()
            gc.enable()
    assert sum(trace.size for trace in traces.traces) < 2 * size

"""Ten times more photos than a server with default settings can take."""

import asyncio
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from leafscout.settings import MIB
from tests.support.photos import disc_photo, encode
from tests.support.raw_http import memory_cap, request_head
from tests.support.registry import add_model
from tests.support.service import serve

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")

PATH = "/v1/models/discs/detect"
REQUESTS = 800


def measure_capacity(api, photo, count=24):
    """Photos a second, with enough clients to keep every core busy."""
    api.http.post(PATH, content=photo).raise_for_status()
    started = time.perf_counter()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: api.http.post(PATH, content=photo).raise_for_status(), range(count)))
    return count / (time.perf_counter() - started)


async def post(port, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(request)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = httpx.Headers([line.split(": ", 1) for line in lines])
        content = await reader.readexactly(int(headers["content-length"]))
        await writer.drain()
        return httpx.Response(int(status.split()[1]), headers=headers, content=content)
    finally:
        writer.close()


async def flood(api, request, per_second):
    """Requests leave on a clock, whether or not earlier ones were answered. Probes go among them."""
    port, started, sent, probes = httpx.URL(api.url).port, time.perf_counter(), [], []
    async with asyncio.timeout(180):
        for number in range(REQUESTS):
            await asyncio.sleep(max(0, started + number / per_second - time.perf_counter()))
            sent.append(asyncio.create_task(post(port, request)))
            if number % 100 == 99:
                probes.append(asyncio.create_task(post(port, b"GET /readyz HTTP/1.1\r\nHost: pod\r\n\r\n")))
        print(f"Offered {REQUESTS / (time.perf_counter() - started):.0f} of {per_second:.0f} a second")
        return await asyncio.gather(*sent), await asyncio.gather(*probes)


def test_at_ten_times_capacity_it_sheds_load_in_bounded_memory_and_recovers(tmp_path):
    # A progressive JPEG is slow to decode, and the padding makes a request that is kept show in memory.
    discs = [("red", 700, 1000, 400), ("blue", 2200, 1000, 400)]
    photo = encode(disc_photo(3000, 2000, discs), progressive=True).ljust(MIB, b"\0")
    with serve(tmp_path) as api:
        add_model(api.http)
        capacity = measure_capacity(api, photo)
        with memory_cap(api.pid, 300 * MIB):
            request = request_head(PATH, len(photo)) + photo
            answers, probes = asyncio.run(flood(api, request, 10 * capacity))

        statuses = Counter(answer.status_code for answer in answers)
        print(statuses)
        assert set(statuses) == {200, 503}
        for answer in answers:
            if answer.status_code == 200:
                assert answer.json()["counts"] == {"red": 1, "blue": 1}
            else:
                assert int(answer.headers["retry-after"]) >= 1
                assert answer.json()["code"] == "unavailable"
        assert {probe.status_code for probe in probes} == {200}

        assert "\nleafscout_waiting_requests 0.0\n" in api.http.get("/metrics").text
        print(f"Capacity {capacity:.0f} a second before, {measure_capacity(api, photo):.0f} after")

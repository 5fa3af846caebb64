"""What one key sends can neither exhaust a real server nor keep another key waiting."""

import io
import select
import sqlite3
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial

import psutil
import pytest
from PIL import Image

from leafscout.settings import MIB, Settings
from leafscout.wiring import open_services
from tests.support.photos import disc_photo, encode
from tests.support.raw_http import connect, memory_cap, read_answer, request_head, zeros
from tests.support.registry import add_model, assert_problem, detect
from tests.support.service import serve, wait_for_job
from tests.support.surveys import photo, post_survey, survey_path
from tests.surveys.test_sheet_workbooks import with_rows

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")

DETECT = "/v1/models/discs/detect"
KEY = "k1" * 12
NEARLY_FULL_DISK = """
import runpy, shutil
real = shutil.disk_usage
shutil.disk_usage = lambda path: real(path)._replace(free=(128 + 40) * 2**20)
runpy.run_module("leafscout", run_name="__main__")
"""


def ordinary_request(api, key):
    answer = api.http.post(DETECT, content=photo(red=2), headers={"Authorization": f"Bearer {key}"})
    return answer.raise_for_status().json()["counts"]["red"]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """A server with two keys, and the second key."""
    folder = tmp_path_factory.mktemp("shared")
    with open_services(Settings(data_dir=folder / "data")) as services:
        other_key = services.keys.create("other", "detect")[1]
    with serve(folder, api_key=KEY, body_timeout_seconds=3) as api:
        add_model(api.http)
        api.http.timeout = 60
        assert ordinary_request(api, other_key) == 2
        yield api, other_key


def test_one_keys_unfinished_uploads_leave_room_for_others_and_are_dropped(shared):
    api, other_key = shared
    head = request_head(DETECT, 128 * MIB, Authorization=f"Bearer {KEY}")
    with memory_cap(api.pid, 200 * MIB), connect(api) as first, connect(api) as second:
        first.sendall(head)
        for chunk in zeros(128 * MIB - 1000):
            first.sendall(chunk)
        second.sendall(head)
        assert_problem(read_answer(second), 503, "busy")
        assert ordinary_request(api, other_key) == 2
        # A byte now and then never lets the connection fall silent for 3 s.
        for _ in range(100):
            if select.select([first], [], [], 0.3)[0]:
                break
            first.sendall(b"0")
        else:
            pytest.fail("The crawling upload was kept.")
        assert_problem(read_answer(first), 408, "1,024 bytes a second")


def beside_another_key(shared, request, *, growth_bytes, cpu_seconds):
    """The answer to `request(http)`, made under both caps while the other key keeps detecting."""
    api, other_key = shared
    process = psutil.Process(api.pid)
    # Processor time, unlike the clock, does not depend on what else the machine does.
    deadline = sum(process.cpu_times()[:2]) + cpu_seconds
    with memory_cap(api.pid, growth_bytes), ThreadPoolExecutor() as pool:
        answer = pool.submit(request, api.http)
        while True:
            assert ordinary_request(api, other_key) == 2
            assert sum(process.cpu_times()[:2]) < deadline
            if wait([answer], timeout=1).done:
                break
    assert sum(process.cpu_times()[:2]) < deadline
    return answer.result()


def test_a_jpeg_that_repeats_its_last_scan_is_refused_quickly(shared):
    content = encode(Image.new("RGB", (7000, 7000)), progressive=True)[:-2]
    content += content[content.rindex(b"\xff\xda") :] * 2000 + b"\xff\xd9"
    answer = beside_another_key(shared, partial(detect, photo=content), growth_bytes=100 * MIB, cpu_seconds=5)
    assert_problem(answer, 413, "scans")


def test_a_workbook_with_millions_of_empty_cells_is_refused_quickly(shared):
    sheet = with_rows(b"<row>" + b"<c/>" * 5_000_000 + b"</row>")
    request = partial(post_survey, files={"a.jpg": photo()}, sheet=sheet)
    answer = beside_another_key(shared, request, growth_bytes=200 * MIB, cpu_seconds=5)
    assert_problem(answer, 413, "too many cells")


def test_a_page_of_half_a_million_boxes_takes_little_memory(shared):
    api, _ = shared
    path = survey_path(post_survey(api.http, {"a.jpg": photo(red=4)}))
    assert wait_for_job(api.http, path)["counts"]["red"] == 4
    with (
        closing(sqlite3.connect(f"{api.environment['LEAFSCOUT_DATA_DIR']}/leafscout.db")) as database,
        database,
    ):
        database.row_factory = sqlite3.Row
        [row] = map(dict, database.execute("SELECT * FROM survey_photos"))
        rows = [row | {"number": number, "packed": row["packed"] * 125} for number in range(2, 1001)]
        database.executemany(f"INSERT INTO survey_photos VALUES (:{', :'.join(row)})", rows)
    page = f"{path}/photos?limit=1000&confidence=0.05"
    answer = beside_another_key(shared, lambda http: http.get(page), growth_bytes=100 * MIB, cpu_seconds=30)
    assert answer.content.count(b'"label"') >= 999 * 500


def test_graphs_for_many_large_sizes_do_not_pile_up(shared):
    def ask_for_each_size(http):
        route = "/v1/models/pests/detect?tile=off&image_size="
        content = encode(disc_photo(2048, 2048))
        sizes = range(2048, 1900, -32)
        return [http.post(f"{route}{size}", content=content, timeout=300).status_code for size in sizes]

    statuses = beside_another_key(shared, ask_for_each_size, growth_bytes=1600 * MIB, cpu_seconds=150)
    assert set(statuses) == {200}


def test_a_slow_upload_above_the_least_rate_is_answered(shared):
    api, _ = shared
    content = photo(red=2).ljust(20_000, b"\0")
    with connect(api) as connection:
        connection.sendall(request_head(DETECT, len(content), Authorization=f"Bearer {KEY}"))
        for start in range(0, len(content), 500):
            connection.sendall(content[start : start + 500])
            time.sleep(0.1)
        assert read_answer(connection).json()["counts"]["red"] == 2


def test_a_small_zip_that_would_fill_the_disk_is_refused(tmp_path):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("0.jpg", bytes(64 * MIB))
        archive.writestr("classes.txt", "aphid")
    with open_services(Settings(data_dir=tmp_path / "data")) as services:
        other_key = services.keys.create("other", "detect")[1]
    launcher = ["-c", NEARLY_FULL_DISK]
    with serve(tmp_path, api_key=KEY, launcher=launcher) as api, memory_cap(api.pid, 400 * MIB):
        add_model(api.http)
        assert_problem(post_survey(api.http, {"zeros.zip": buffer.getvalue()}), 507, "disk is full")
        assert_problem(api.http.post("/v1/datasets", files={"file": buffer.getvalue()}), 507, "disk is full")
        assert ordinary_request(api, other_key) == 2
        assert post_survey(api.http, {"a.jpg": photo()}).status_code == 202
        assert max(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file()) < 32 * MIB

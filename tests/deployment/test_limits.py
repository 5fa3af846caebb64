"""Each stated limit, one step past its default value, on a real server whose memory is capped."""

import io
import select
import struct
import sys
import zipfile
import zlib
from contextlib import ExitStack, suppress

import pytest
from PIL import Image

from leafscout.settings import GIB, MIB
from tests.support.raw_http import announce, connect, memory_cap, read_answer, request_head, zeros
from tests.support.registry import add_model, assert_problem, detect
from tests.support.service import serve, wait_for_job, wait_until
from tests.support.surveys import photo, post_survey

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Reads /proc.")

DETECT = "/v1/models/discs/detect"
PREDICT = "/v1/models/discs/label-studio/predict"
UPLOADS = ["/v1/surveys", "/v1/datasets", "/v1/models/discs/versions"]
MULTIPART = "multipart/form-data; boundary=x"
FILE_PART = b'--x\r\nContent-Disposition: form-data; name="files"; filename="a.jpg"\r\n\r\n'
KEY = "k1" * 12


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("limits")) as api:
        add_model(api.http)
        api.http.timeout = 60
        yield api


@pytest.fixture
def api(server):
    """Afterwards, the server must still detect, and have kept nothing."""
    with memory_cap(server.pid, 400 * MIB):
        yield server
    assert detect(server.http).json()["counts"] == {"red": 1, "blue": 1}
    assert server.http.get("/v1/surveys").json()["total"] == 0


def blank_png(width, height):
    """Pillow would need all its pixels in memory to write it."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes((1 + (width + 7) // 8) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [header, pixels, b"IEND"]))


def zip_of_empty_files(count):
    """Only the index: zipfile takes many seconds to write so many entries."""
    record = struct.pack("<4s6H3L5H2L", b"PK\1\2", 20, 20, 0, 0, 0, 33, 0, 0, 0, 11, 0, 0, 0, 0, 0, 0)
    start = b"PK\3\4".ljust(30, b"\0")
    index = b"".join(record + b"%07d.jpg" % number for number in range(count))
    end = struct.pack("<4sQ2H2L4Q", b"PK\6\6", 44, 45, 45, 0, 0, count, count, len(index), len(start))
    locator = struct.pack("<4sLQL", b"PK\6\7", 0, len(start) + len(index), 1)
    short_end = struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 0xFFFF, 0xFFFF, len(index), len(start), 0)
    return start + index + end + locator + short_end


def zip_that_claims(size, name="a.jpg", *others):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for entry in name, *others:
            archive.writestr(entry, b"0")
        archive.getinfo(name).file_size = size
    return buffer.getvalue()


ZIP_LIMITS = [(zip_of_empty_files, 500_000, "500,000"), (zip_that_claims, 50 * GIB, "limit is 50 GiB")]


@pytest.mark.parametrize(
    ("path", "content_type", "limit"),
    [
        (DETECT, "image/jpeg", 128 * MIB),
        (PREDICT, "application/json", 64 * MIB),
        ("/v1/trainings", "application/json", MIB),
        *[(path, MULTIPART, 20 * GIB) for path in UPLOADS],
    ],
)
def test_a_declared_length_is_refused_before_the_body_is_sent(api, path, content_type, limit):
    assert_problem(announce(api, path, limit + 1, Content_Type=content_type), 413, f"{limit:,}")


@pytest.mark.parametrize(
    ("path", "limit"), [(DETECT, 128 * MIB), (PREDICT, 64 * MIB), ("/v1/trainings", MIB)]
)
def test_a_body_of_no_declared_length_is_counted(api, path, limit):
    headers = {"Content-Type": "application/json"}
    assert_problem(api.http.post(path, content=zeros(limit + 1), headers=headers), 413, f"{limit:,}")


def test_a_photo_in_a_form_may_reach_the_limit_but_not_pass_it(api):
    content = photo(red=2).ljust(128 * MIB, b"\0")
    assert detect(api.http, photo=content).json()["counts"]["red"] == 2
    assert_problem(detect(api.http, photo=content + b"\0"), 413, "134,217,728")


@pytest.mark.parametrize("size", [(20_000, 12_501), (65_536, 1)])
def test_too_many_pixels(api, size):
    assert_problem(detect(api.http, photo=blank_png(*size)), 413)


def test_a_200_megapixel_phone_photo_is_below_the_limits(api):
    buffer = io.BytesIO()
    Image.new("L", (16_320, 12_240), 90).save(buffer, "JPEG")
    assert detect(api.http, photo=buffer.getvalue()).json()["image"]["width"] == 16_320


@pytest.mark.parametrize(
    ("option", "limit", "step"),
    [("max_detections", 30_000, 1), ("image_size", 2048, 32), ("working_size", 4096, 1)],
)
def test_detection_options(api, option, limit, step):
    assert_problem(detect(api.http, **{option: limit + step}), 422, option, str(limit))


def test_files_in_one_request(api):
    body = (FILE_PART + b"0\r\n") * 20_001 + b"--x--\r\n"
    assert_problem(
        api.http.post("/v1/surveys", content=body, headers={"Content-Type": MULTIPART}), 413, "20,000"
    )


def test_headers(api):
    assert announce(api, DETECT, 0, Cookie="x" * 60_000).status_code == 422
    # The server may hang up while they are still being sent.
    with suppress(ConnectionError):
        assert announce(api, DETECT, 0, Cookie="x" * MIB).status_code == 431


def test_text_fields_of_a_form(api):
    files = {"a.jpg": photo()}
    assert_problem(post_survey(api.http, files, name="x" * 65_537), 413, "65,536")
    assert_problem(post_survey(api.http, files, **{f"field{number}": 1 for number in range(100)}), 413, "100")


@pytest.mark.parametrize(
    ("make_zip", "limit", "words"), [*ZIP_LIMITS, (zip_of_empty_files, 100_000, "100,000")]
)
def test_a_surveys_zip(api, make_zip, limit, words):
    assert_problem(post_survey(api.http, {"photos.zip": make_zip(limit + 1)}), 413, words)


@pytest.mark.parametrize(("make_zip", "limit", "words"), ZIP_LIMITS)
def test_a_datasets_zip(api, make_zip, limit, words):
    with memory_cap(api.pid, 100 * MIB):
        assert_problem(api.http.post("/v1/datasets", files={"file": make_zip(limit + 1)}), 413, words)


def test_a_models_zip(api):
    content = zip_that_claims(512 * MIB + 1, "weights.safetensors", "manifest.json")
    assert_problem(api.http.post(UPLOADS[2], files={"file": content}), 413, "512 MiB")
    with memory_cap(api.pid, 100 * MIB):
        assert_problem(api.http.post(UPLOADS[2], files={"file": zip_of_empty_files(500_001)}), 413)


@pytest.mark.parametrize(
    ("make_sheet", "limit"),
    [
        (lambda: b"file,plot\n".ljust(20 * MIB + 1, b"x"), "20 MiB"),
        (lambda: b"file,plot\n" + b"".join(b"%d.jpg,a\n" % row for row in range(100_001)), "100,000 rows"),
        (
            lambda: b"file" + b"".join(b",c%d" % n for n in range(100)) + b"\na.jpg" + b",1" * 100,
            "100 columns",
        ),
    ],
    ids=["bytes", "rows", "columns"],
)
def test_a_sheet(api, make_sheet, limit):
    assert_problem(post_survey(api.http, {"a.jpg": photo()}, sheet=make_sheet()), 413, limit)


def test_lengths_of_names_and_lists(api):
    http, files = api.http, {"a.jpg": photo()}
    assert_problem(post_survey(http, {"x" * 200 + "/" + "x" * 196 + ".jpg": photo()}), 422, "400")
    assert_problem(post_survey(http, files, headers={"Idempotency-Key": "x" * 201}), 422, "200")
    assert_problem(http.get("/v1/surveys", params={"limit": 1001}), 422, "1000")
    assert_problem(http.post(PREDICT, json={"tasks": [{"data": {}}] * 5001}), 422, "5000")
    assert_problem(http.post("/v1/trainings", json={"model": "new", "dataset": ["a"] * 51}), 422, "50")


def test_bytes_that_wait_in_memory(api):
    """Two unfinished uploads hold all but two bytes of the 256 MiB, so that no third photo fits."""

    def answer_to_a_third():
        # It sends no body, as bytes that arrived before the others' last ones would take their room.
        with connect(api) as third:
            third.sendall(request_head(DETECT, 3))
            return select.select([third], [], [], 1)[0] and read_answer(third)

    with ExitStack() as stack:
        for _ in range(2):
            connection = stack.enter_context(connect(api))
            connection.sendall(request_head(DETECT, 128 * MIB))
            for chunk in zeros(128 * MIB - 1):
                connection.sendall(chunk)
        refusal = wait_until(answer_to_a_third)
        assert_problem(refusal, 503, "busy")
        assert int(refusal.headers["retry-after"]) >= 1
    wait_until(lambda: detect(api.http).status_code == 200)


def test_limits_too_large_or_slow_to_reach_hold_when_set_lower(tmp_path):
    settings = {"max_upload_bytes": 64 * MIB, "max_photo_bytes": MIB, "body_timeout_seconds": 3}
    with serve(tmp_path, api_key=KEY, **settings) as api, memory_cap(api.pid, 400 * MIB):
        add_model(api.http)
        for path in UPLOADS:
            body = (
                piece for pieces in ([FILE_PART], zeros(64 * MIB + 1 - len(FILE_PART))) for piece in pieces
            )
            assert_problem(
                api.http.post(path, content=body, headers={"Content-Type": MULTIPART}), 413, "67,108,864"
            )
            assert_problem(announce(api, path, 64 * MIB, Content_Type=MULTIPART), 401)

        files = {"fits.jpg": photo(red=1).ljust(MIB, b"\0"), "over.jpg": photo(red=1).ljust(MIB + 1, b"\0")}
        survey = wait_for_job(api.http, f"/v1/surveys/{post_survey(api.http, files).json()['id']}")
        assert survey["progress"] == {"total": 2, "done": 1, "failed": 1}

        with connect(api) as connection:
            connection.sendall(request_head(DETECT, 2, Authorization=f"Bearer {KEY}") + b"1")
            assert_problem(read_answer(connection), 408, "3 seconds")


def test_one_request_past_a_keys_rate(tmp_path):
    with serve(tmp_path, api_key=KEY, rate_limit_per_minute=2) as api, memory_cap(api.pid, 100 * MIB):
        answers = [api.http.get("/v1/me") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert 1 <= int(answers[2].headers["retry-after"]) <= 30

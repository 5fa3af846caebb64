import hashlib
import tempfile
from pathlib import Path

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafscout.http.multipart import MultipartReader
from leafscout.http.uploads import Form
from leafscout.settings import MIB
from tests.support.service import app_client

MULTIPART = {"Content-Type": "multipart/form-data; boundary=b"}
HEAD = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a.jpg"\r\n\r\n'


@pytest.fixture
def client(tmp_path, probe_routes):
    with app_client(tmp_path, max_upload_bytes=3 * MIB, max_upload_files=2000) as client:
        yield client
        assert [path for path in (tmp_path / "data" / "scratch").rglob("*") if path.is_file()] == []


def refusal(answer):
    assert answer.headers["Content-Type"] == "application/problem+json"
    return answer.status_code, answer.json()["detail"]


@given(
    st.lists(
        st.tuples(
            st.text('ab /;="é葉.', min_size=1),
            st.lists(st.sampled_from([b"\r\n", b"--", b"\r\n--bound", b"x", b"\0"])).map(b"".join),
        ),
        min_size=1,
        max_size=4,
    ),
    st.integers(1, 200),
)
def test_files_survive_wherever_the_body_is_cut(files, chunk_size):
    content_type = "multipart/form-data; boundary=boundary"
    request = httpx.Request(
        "POST",
        "http://localhost",
        files=[("files", file) for file in files],
        headers={"Content-Type": content_type},
    )
    body = request.read()
    with tempfile.TemporaryDirectory() as folder:
        form = Form(Path(folder), max_files=4)
        reader = MultipartReader(content_type, form.open_part)
        for start in range(0, len(body), chunk_size):
            reader.feed(body[start : start + chunk_size])
        reader.finish()
        assert [(upload.name, upload.path.read_bytes()) for upload in form.files("files")] == files


def test_thousands_of_files_arrive_and_one_more_is_refused(client):
    files = [("files", (f"bed {n}/IMG_0001.JPG", b"%d" % n)) for n in range(2001)]
    answer = client.post("/v1/probe/form", files=files[:2000], data={"text": "007", "count": ""}).json()
    assert answer["note"] == {"text": "007", "count": 0}
    assert answer["files"] == [[name, hashlib.sha256(data).hexdigest()] for _, (name, data) in files[:2000]]
    assert refusal(client.post("/v1/probe/form", files=files)) == (
        413,
        "The request has more than 2,000 files. Send a zip, or several requests.",
    )


def test_the_digest_follows_the_content_not_the_boundary(client):
    digests = [
        client.post("/v1/probe/form", files={"files": ("a", data)}).json()["digest"]
        for data in (b"1", b"1", b"2")
    ]
    assert digests[0] == digests[1] != digests[2]


def test_bodies_past_their_limit_are_refused_declared_or_not(client):
    whole = HEAD + bytes(3 * MIB - len(HEAD) - 7) + b"\r\n--b--"
    assert client.post("/v1/probe/form", content=whole, headers=MULTIPART).status_code == 200
    for content in (whole + b"\n", iter([whole, b"\n"])):
        status, detail = refusal(client.post("/v1/probe/form", content=content, headers=MULTIPART))
        assert (status, "3,145,728 bytes" in detail) == (413, True)
    assert refusal(client.post("/v1/probe/json", json={"text": "x" * MIB}))[0] == 413
    assert client.post("/v1/probe/image", files={"image": bytes(100)}).json() == [0] * 100
    assert refusal(client.post("/v1/probe/image", files={"image": bytes(101)}))[0] == 413


def test_mistakes_are_named(client):
    file = {"files": ("a", b"x")}
    for route, request, status, words in [
        ("form", {"content": HEAD + b"cut short", "headers": MULTIPART}, 400, "ends before"),
        ("form", {"content": b"--b\r\nnonsense\r\n\r\n", "headers": MULTIPART}, 400, "malformed"),
        ("form", {"headers": {"Content-Type": "multipart/form-data"}}, 400, "no boundary"),
        ("form", {"json": {}}, 415, "multipart/form-data"),
        ("form", {"files": {"files": (None, "photo.jpg")}}, 422, "-F files=@FILE"),
        ("form", {"files": file, "data": {"cuont": "1"}}, 422, "cuont: There is no such option"),
        ("form", {"files": file, "data": {"text": "a\0"}}, 422, "text: it holds a NUL"),
        ("form", {"files": file, "data": {"text": "x" * 70_000}}, 413, "'text' is longer"),
        ("image", {"files": {"photo": b"x"}}, 422, "no field 'image'"),
        ("image", {"files": {"image": b"x"}, "data": {"confidence": "0.9"}}, 422, "Options go in the URL"),
        ("json", {"json": {"count": "many"}}, 422, "count: Input should be a valid integer"),
        ("json", {"content": b"{", "headers": {"Content-Type": "application/json"}}, 422, "body: JSON"),
    ]:
        answered, detail = refusal(client.post(f"/v1/probe/{route}", **request))
        assert (answered, words in detail) == (status, True), detail


def test_an_upload_leaves_the_reserve_on_the_disk(tmp_path, probe_routes):
    with app_client(tmp_path, min_free_bytes="1000PB") as client:
        status, detail = refusal(client.post("/v1/probe/form", files={"files": b"x"}))
    assert (status, "disk is full" in detail) == (507, True)

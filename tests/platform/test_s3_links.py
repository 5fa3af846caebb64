"""S3 on a slow link, and S3 that is set up wrongly. A small server gives the answers that AWS documents."""

import threading
import time
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from leafscout.infra import s3
from leafscout.infra.errors import Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.settings import Settings
from tests.support.registry import assert_problem
from tests.support.service import app_client
from tests.support.surveys import zipped

DATASET = {"files": {"file": ("traps.zip", zipped({"classes.txt": "aphid"}))}}


@contextmanager
def s3_that_answers(answer):
    """`answer(request)` gives the status and the body."""

    class Handler(BaseHTTPRequestHandler):
        def reply(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, body = answer(self)
            self.send_response(status)
            self.send_header("ETag", '"0"')
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body.encode())

        do_GET = do_PUT = reply

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings = {
            "storage_url": "s3://bucket/data",
            "s3_endpoint": f"http://127.0.0.1:{server.server_port}",
            "s3_region": "us-east-1",
            "s3_access_key_id": "test-key-id",
            "s3_secret_access_key": "secret-of-the-test-server",
        }
        try:
            yield settings
        finally:
            server.shutdown()


def open_storage(tmp_path, settings):
    return s3.S3Storage(Settings(data_dir=tmp_path, **settings), Scratch(tmp_path / "scratch"))


@pytest.mark.slow
def test_an_upload_may_take_longer_than_a_server_may_be_silent(tmp_path, monkeypatch):
    monkeypatch.setattr(s3, "SILENCE", timedelta(seconds=1))
    uploads = []

    def slow_link(request):
        if request.command == "PUT":
            uploads.append(request.path)
            time.sleep(2)
        return 200, "<ListBucketResult></ListBucketResult>"

    with s3_that_answers(slow_link) as settings:
        open_storage(tmp_path, settings).put("a", b"x")
    assert uploads == ["/bucket/data/a"]


@pytest.mark.slow
def test_an_upload_does_not_wait_long_for_a_silent_server(tmp_path, monkeypatch):
    monkeypatch.setattr(s3, "SILENCE", timedelta(seconds=0.05))
    over = threading.Event()
    with s3_that_answers(lambda _: (over.wait(60) and 500, "")) as settings:
        with pytest.raises(Unavailable, match="not answering"):
            open_storage(tmp_path, settings).put("a", b"x")
        over.set()


@pytest.mark.parametrize(
    ("status", "code", "remedy"),
    [
        (404, "NoSuchBucket", "bucket does not exist"),
        (301, "PermanentRedirect", "LEAFSCOUT_S3_REGION"),
        (400, "AuthorizationHeaderMalformed", "LEAFSCOUT_S3_REGION"),
        (403, "RequestTimeTooSkewed", "clock"),
        (403, "InvalidAccessKeyId", "credentials"),
    ],
)
def test_each_cause_is_named(tmp_path, status, code, remedy):
    with s3_that_answers(lambda _: (status, f"<Error><Code>{code}</Code></Error>")) as settings:
        storage = open_storage(tmp_path, settings)
        for action in (storage.read, storage.keys, lambda key: storage.put(key, b"x")):
            with pytest.raises(Unavailable, match=remedy):
                action("a")


@pytest.mark.slow
def test_a_missing_bucket_is_a_503_that_leaves_no_job(tmp_path):
    with (
        s3_that_answers(lambda _: (404, "<Error><Code>NoSuchBucket</Code></Error>")) as settings,
        app_client(tmp_path, **settings) as http,
    ):
        assert_problem(http.post("/v1/datasets", **DATASET), 503, "bucket does not exist")
        assert http.get("/v1/datasets").json()["total"] == 0

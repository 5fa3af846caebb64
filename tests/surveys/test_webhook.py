import base64
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from standardwebhooks import Webhook

from tests.support.service import wait_until
from tests.support.surveys import photo, post_survey, survey_path
from tests.support.trainings import FROM_SCRATCH, upload_dataset, write_discs

SECRET = "a secret for signing webhooks"
STANDARD_SECRET = f"whsec_{base64.b64encode(bytes(range(200, 232))).decode()}"


@pytest.fixture
def receiver():
    """Redirects the first call, and accepts the others."""
    calls = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            calls.append(
                (self.path, dict(self.headers), self.rfile.read(int(self.headers["content-length"])))
            )
            self.send_response(307 if len(calls) == 1 else 204)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield f"127.0.0.1:{server.server_port}", calls
        server.shutdown()


def test_the_end_is_announced_signed_and_retried(client_with, receiver):
    host, calls = receiver
    client = client_with(webhook_hosts=(host,), webhook_secret=SECRET, lease_seconds=4)
    path = client.run({"a.jpg": photo(red=2)}, webhook_url=f"http://{host}/hook")
    wait_until(lambda: client.services.runner().run_pending() is not None and len(calls) == 2)

    assert [path for path, *_ in calls] == ["/hook", "/hook"]
    assert calls[0][1]["webhook-id"] == calls[1][1]["webhook-id"]
    message = Webhook(SECRET.encode()).verify(calls[1][2], calls[1][1])
    assert (message["type"], message["data"]) == ("survey.succeeded", client.get(path).json())

    # The same receiver, under names that the operator did not list.
    alias = host.replace("127.0.0.1", "localhost")
    for url in (f"http://{alias}/", f"http://{host}@{alias}/", f"ftp://{host}/", "http://[", "hook"):
        response = post_survey(client, {"a.jpg": photo()}, webhook_url=url)
        assert response.status_code == 422 and "webhook_url" in response.json()["detail"]
    assert len(calls) == 2


def test_each_ending_of_a_resumed_survey_is_a_message_of_its_own(client_with, receiver):
    host, calls = receiver
    client = client_with(webhook_hosts=(host,), webhook_secret=SECRET)
    files = {"a/1.jpg": photo(), "a/cut.jpg": b"?"}
    path = survey_path(post_survey(client, files, thresholds={"red": 1}, webhook_url=f"http://{host}/"))
    for step in ("cancel", "resume"):
        client.post(f"{path}/{step}").raise_for_status()
        client.services.runner().run_pending()
    stopped, ended = (Webhook(SECRET.encode()).verify(body, headers) for _, headers, body in calls)
    assert (stopped["data"]["incomplete"], ended["data"]["plot_statuses"]["incomplete"]) == (True, 1)
    assert calls[0][1]["webhook-id"] != calls[1][1]["webhook-id"]


def test_a_standard_secret_signs_a_message_that_names_the_plots(client_with, receiver):
    host, calls = receiver
    client = client_with(webhook_hosts=(host,), webhook_secret=STANDARD_SECRET)
    files = {"a/1.jpg": photo(), "b <i>/1.jpg": photo(red=3)}
    client.run(files, thresholds={"red": 1}, webhook_url=f"http://{host}/")
    [(_, headers, body)] = calls
    message = Webhook(STANDARD_SECRET).verify(body, headers)
    assert [(plot["plot"], plot["status"], plot["means"]["red"]) for plot in message["plots"]] == [
        ("b <i>", "exceeded", 3),
        ("a", "unchecked", 0),
    ]
    assert Webhook(STANDARD_SECRET.encode()).verify(body, headers) == message


def test_each_ending_of_a_training_is_announced(client_with, receiver, tmp_path):
    host, calls = receiver
    client = client_with(webhook_hosts=(host,), webhook_secret=STANDARD_SECRET)
    order = {
        "dataset": upload_dataset(client, write_discs(tmp_path / "discs")),
        "model": "new",
        **FROM_SCRATCH,
    }
    refusal = client.post("/v1/trainings", json=order | {"webhook_url": "http://localhost:1/"})
    assert refusal.status_code == 422 and "LEAFSCOUT_WEBHOOK_HOSTS" in refusal.text
    queued = client.post("/v1/trainings", json=order | {"webhook_url": f"http://{host}/"}).raise_for_status()
    path = f"/v1/trainings/{queued.json()['id']}"
    for steps in (["cancel"], ["resume", "cancel"]):
        for step in steps:
            client.post(f"{path}/{step}").raise_for_status()
        client.services.runner().run_pending()
    _, last = (Webhook(STANDARD_SECRET).verify(body, headers) for _, headers, body in calls)
    assert (last["type"], last["data"]) == ("training.cancelled", client.get(path).json())
    assert calls[0][1]["webhook-id"] != calls[1][1]["webhook-id"]

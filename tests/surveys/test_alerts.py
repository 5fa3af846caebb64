"""Alerts, as a real mail server on loopback gets them."""

import asyncio
import email
import email.policy

import pytest
from aiosmtpd.controller import Controller
from sqlalchemy import update

from leafscout.jobs.tables import Task
from tests.support.service import FAST_LEASES, free_port, serve, wait_for_job, wait_until
from tests.support.surveys import MODEL, photo, post_survey, register_model, survey_path
from tests.surveys.test_crashes import kill_all

MARKUP = "<b>bed 1 & <a href=x>2"
FILES = {"bed 2/1.jpg": photo(red=3), f"{MARKUP}/1.jpg": photo(red=5), "calm/1.jpg": photo(red=1)}


class Mailbox:
    def __init__(self):
        self.port, self.mails = free_port(), []
        self.refused, self.stalled, self.stalls = set(), set(), 0

    def address(self, name):
        return f"mailto://127.0.0.1:{self.port}?from=scout@example.org&to={name}@example.org"

    def recipients(self):
        return [mail["To"].partition("@")[0] for mail in self.mails]

    async def handle_RCPT(self, server, session, envelope, address, options):
        name = address.partition("@")[0]
        self.stalls += name in self.stalled
        while name in self.stalled:
            await asyncio.sleep(0.05)
        if name in self.refused:
            return "451 Try again later"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture
def mailbox():
    box = Mailbox()
    server = Controller(box, hostname="127.0.0.1", port=box.port, server_hostname="localhost")
    server.start()
    yield box
    server.stop()


def new_site(http, *addresses, name="North"):
    body = {"name": name, "model": MODEL, "action_thresholds": {"red": 2}}
    site = http.post("/v1/sites", json=body).raise_for_status().json()["id"]
    for address in addresses:
        http.post(f"/v1/sites/{site}/alerts", json={"address": address}).raise_for_status()
    return site


def retry_now(client):
    with client.services.db.write() as session:
        session.execute(update(Task).values(not_before=None))
    return client.services.runner().run_pending()


@pytest.mark.slow
def test_each_person_gets_one_alert_that_names_the_plots(client_with, mailbox):
    client = client_with(public_url="https://scout.example.org/")
    site = new_site(client, mailbox.address("ana"), mailbox.address("ben"), name="<i>Süd")
    client.run({"calm/1.jpg": photo(red=1)}, site=site)
    mailbox.refused = {"ana"}
    path = client.run(FILES, site=site, surveyed_on="2026-06-08", name="Week 24\r\nBcc: eve@example.org")
    assert retry_now(client) == 1 and mailbox.recipients() == ["ben"]
    mailbox.refused = set()
    assert (retry_now(client), retry_now(client), mailbox.recipients()) == (1, 0, ["ben", "ana"])

    mail = mailbox.mails[0]
    assert (mail["Subject"], mail["Bcc"]) == ("<i>Süd: 2 plots need action", None)
    assert mail.get_body(("plain",)).get_content().splitlines() == [
        r"Week 24\r\nBcc: eve@example.org, scouted on 2026-06-08.",
        f"https://scout.example.org/#{path.removeprefix('/v1')}",
        "",
        f"{MARKUP}: red 5 per photo, above 2",
        "bed 2: red 3 per photo, above 2",
        "",
        "Plots counted by a model that nobody has checked: 1.",
    ]
    assert mail.get_body(("html",)) is None


def test_a_failure_is_an_alert_and_a_cancellation_is_not(client, mailbox):
    site, jobs = new_site(client, mailbox.address("ana"), name="Failing"), client.services.jobs
    path = survey_path(post_survey(client, FILES, site=site))
    client.post(f"{path}/cancel").raise_for_status()
    client.services.runner().run_pending()
    client.post(f"{path}/resume").raise_for_status()
    with jobs.locked(path.rpartition("/")[2]) as (session, job):
        jobs.end(session, job, "failed", "The storage is gone.")
    client.services.runner().run_pending()
    client.post(f"{path}/resume").raise_for_status()
    client.services.runner().run_pending()
    failed, resumed = mailbox.mails
    assert failed["Subject"] == "Failing: a survey failed" and "The storage is gone." in failed.get_content()
    assert resumed["Subject"] == "Failing: 2 plots need action"


def test_addresses_are_checked_tried_and_never_shown_whole(client, mailbox, tmp_path):
    site = new_site(client, name="Addresses")
    alerts = f"/v1/sites/{site}/alerts"
    secret = f"mailto://scout:hunter2@127.0.0.1:{mailbox.port}?from=scout@example.org&to=ben@example.org"
    for address in (mailbox.address("ana"), secret, secret):
        assert client.post(alerts, json={"address": address}).status_code == 201
    listed = client.get(alerts)
    ana, ben = listed.json()["items"]
    assert "ana@example.org" in ana["address"]
    assert "hunter2" not in listed.text + client.get(f"/v1/sites/{site}").text

    for address in ("", "ana@example.org", "mailto://[", f"{mailbox.address('ana')},ben@example.org"):
        response = client.post(alerts, json={"address": address})
        assert response.status_code == 422 and "`address`" in response.json()["detail"]

    assert client.post(f"{alerts}/{ana['id']}/test").status_code == 204
    refusal = client.post(f"{alerts}/{ben['id']}/test")  # this server takes no passwords
    assert refusal.status_code == 503 and "not delivered" in refusal.text and "hunter2" not in refusal.text
    assert mailbox.recipients() == ["ana"]
    assert [client.delete(f"{alerts}/{ben['id']}").status_code for _ in range(2)] == [204, 404]
    assert client.get(alerts).json()["items"] == [ana]


@pytest.mark.slow
def test_a_worker_killed_between_two_addresses_leaves_one_alert_for_each(tmp_path, mailbox):
    with serve(tmp_path, **FAST_LEASES) as api:
        register_model(api.http, tmp_path)
        site = new_site(api.http, mailbox.address("ana"), mailbox.address("ben"))
        mailbox.stalled = {"ben"}
        wait_for_job(api.http, survey_path(post_survey(api.http, FILES, site=site)))
        wait_until(lambda: mailbox.stalls, what="the second alert to begin")
        kill_all(api.children())
        mailbox.stalled = set()
        wait_until(lambda: "ben" in mailbox.recipients(), what="the next worker's alert")
    assert mailbox.recipients() == ["ana", "ben"]  # a repeat to the first would have come before the second

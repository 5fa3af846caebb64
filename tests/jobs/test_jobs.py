"""The job layer's rules on both databases. A list stands in for the broker, to deliver at will."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest
from sqlalchemy import event, select, update

from leafscout.infra.database import now
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import LOCAL, Principal
from leafscout.infra.paging import Paging
from leafscout.jobs.lease import Interrupted
from leafscout.jobs.tables import Leftover, Task, job_folder
from leafscout.settings import Settings
from leafscout.wiring import open_services
from leafscout.worker.background import keep_house
from tests.jobs.toy import reread, submit


@pytest.fixture
def messages(services, monkeypatch):
    queue = []
    monkeypatch.setattr(services.jobs.broker, "publish", lambda task: queue.append((task.job_id, task.id)))
    monkeypatch.setattr(services.jobs.broker, "length", lambda _: len(queue))
    return queue


def deliver_all(services, messages):
    while messages:
        services.runner().run(*messages.pop(0))


def long_ago(services, column):
    with services.db.write() as session:
        session.execute(
            update(column.class_).where(column.is_not(None)).values({column: now() - timedelta(days=2)})
        )


def claim_and_go_silent(services, messages):
    lease = services.runner().claim(*messages.pop(0))
    long_ago(services, Task.lease_until)
    services.reconciler().take_back_expired()
    return lease


def test_racing_copies_of_every_message_count_once(services, messages):
    job = submit(services, range(10))
    with ThreadPoolExecutor(4) as pool:
        while messages:
            copies = [messages.pop(0)] * 4
            assert sum(pool.map(lambda message: services.runner().run(*message), copies)) == 1
    job = reread(services, job)
    assert (job.status, job.result) == ("succeeded", {"sum": 45})
    assert job.created_at <= job.started_at <= job.finished_at


def test_a_small_job_passes_a_large_one(services, messages):
    large, small = submit(services, range(50)), submit(services, [1, 2])
    for _ in range(4):
        services.runner().run(*messages.pop(0))
    assert [reread(services, job).status for job in (large, small)] == ["running", "succeeded"]


def test_a_lost_lease_cannot_write_before_or_after_the_next_claim(services, messages):
    job = submit(services, [5])
    stale = claim_and_go_silent(services, messages)
    with pytest.raises(Interrupted):
        stale.report({"done": 99})
    current = services.runner().claim(*messages.pop(0))
    with pytest.raises(Interrupted), stale.finish():
        pass
    current.report({"done": 1})
    assert (current.crashes, reread(services, job).progress) == (1, {"done": 1})


def test_crashes_are_capped_unless_there_is_progress_between_them(services, messages):
    job = submit(services, [5])
    claim_and_go_silent(services, messages)
    lease = services.runner().claim(*messages.pop(0))
    lease.forgive_crashes()
    lease.hand_back()
    claim_and_go_silent(services, messages)
    assert reread(services, job).status == "running"
    claim_and_go_silent(services, messages)
    assert "crashed 2 times" in reread(services, job).error
    assert messages == []


def test_leases_get_a_chance_of_renewal_after_the_reconciler_was_cut_off(services, messages):
    submit(services, [5])
    lease = services.runner().claim(*messages.pop(0))
    long_ago(services, Task.lease_until)
    reconciler = services.reconciler()
    reconciler.run()
    lease.renew()
    reconciler.run()
    assert messages == []


def test_a_lost_message_is_published_again_but_a_waiting_one_is_not(services, messages):
    job = submit(services, [1, 2])
    long_ago(services, Task.published_at)
    services.reconciler().republish()
    assert len(messages) == 1
    messages.clear()
    services.reconciler().republish()
    deliver_all(services, messages)
    assert reread(services, job).result == {"sum": 3}


def test_cancelling_interrupts_the_holder_and_keeps_results(services, messages):
    job = submit(services, [1, 2, 4])
    services.runner().run(*messages.pop(0))
    lease = services.runner().claim(*messages.pop(0))
    services.jobs.cancel("sum", job.id, LOCAL)
    with pytest.raises(Interrupted):
        lease.renew()
    deliver_all(services, messages)
    job = services.jobs.cancel("sum", job.id, LOCAL)
    assert (job.status, job.result, lease.interrupted.is_set()) == ("cancelled", {"sum": 1}, True)
    with pytest.raises(Conflict, match="already succeeded"):
        services.jobs.cancel("sum", submit(services, []).id, LOCAL)


def test_errors_fail_the_job_but_outages_postpone_it(services, messages):
    jobs = [submit(services, [{"raise": error}]) for error in ("input", "bug", "outage")]
    deliver_all(services, messages)
    assert [(job.status, job.error) for job in (reread(services, job) for job in jobs)] == [
        ("failed", "Out of luck."),
        ("failed", "Unexpected KeyError; see the worker's log."),
        ("running", None),
    ]
    long_ago(services, Task.not_before)
    services.reconciler().republish()
    assert services.runner().claim(*messages.pop()).crashes == 0


@pytest.mark.parametrize("error", ["device", "memory", "missing"])
def test_a_fault_of_ours_is_tried_again_and_counts_as_no_crash(services, messages, tmp_path, error):
    mended = tmp_path / "mended"
    job = submit(services, [{"number": 5, "error": error, "raise_until": str(mended)}])
    deliver_all(services, messages)
    assert reread(services, job).status == "running"
    with services.db.read() as session:
        assert session.scalars(select(Task.crashes)).all() == [0]
    mended.touch()
    long_ago(services, Task.not_before)
    services.runner().run_pending()
    assert reread(services, job).result == {"sum": 5}


def test_a_lasting_fault_fails_the_job_with_its_cause_and_the_job_can_resume(services):
    job = submit(services, [1, {"raise": "missing"}], kind="forgiving")
    with pytest.raises(Conflict, match="status is queued"):
        services.jobs.resume("forgiving", job.id, LOCAL)
    for _ in range(services.settings.max_attempts):
        long_ago(services, Task.not_before)
        services.runner().run_pending()
    job = reread(services, job)
    assert (job.status, job.result) == ("failed", {"sum": 1})
    assert "same LEAFSCOUT_STORAGE_URL" in job.error

    with pytest.raises(NotFound):
        services.jobs.resume("forgiving", job.id, Principal("another", "survey"))
    services.jobs.resume("forgiving", job.id, LOCAL)
    services.runner().run_pending()
    job = reread(services, job)
    assert (job.status, job.error, job.result) == ("succeeded", None, {"sum": 11})


@pytest.mark.parametrize("settings", ["postgres"], indirect=True)
def test_a_machine_whose_clock_is_fast_takes_no_lease_away(services, messages, monkeypatch):
    submit(services, [5])
    lease = services.runner().claim(*messages.pop(0))

    class FastClock(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(minutes=5)

    monkeypatch.setattr("leafscout.infra.database.datetime", FastClock)
    services.reconciler().take_back_expired()
    lease.renew()
    assert messages == []


def test_a_full_database_postpones_tasks_and_loses_nothing(tmp_path):
    def limit_pages(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {limit}")

    with open_services(Settings(data_dir=tmp_path / "small")) as services:
        job = submit(services, [{"number": 1, "padding": 100_000}])
        limit = 1
        event.listen(services.db.engine, "checkout", limit_pages)
        assert services.runner().run_pending() == 1
        assert reread(services, job).status == "running"
        limit = 1_000_000
        long_ago(services, Task.not_before)
        services.runner().run_pending()
        assert reread(services, job).result == {"sum": 1}


def test_an_open_job_waits_until_it_is_started(services, messages):
    job = submit(services, [1], open=True)
    assert services.runner().run_pending() == 0
    with services.jobs.edit("sum", job.id, LOCAL) as (session, locked):
        services.jobs.add_tasks(session, locked, [{"number": 2}])
        locked.status = "queued"
    deliver_all(services, messages)
    assert reread(services, job).result == {"sum": 3}


def test_the_after_step_is_retried_and_leaves_the_outcome_alone(services, messages, tmp_path):
    target = tmp_path / "not-yet" / "news"
    job = submit(services, [1], kind="announced", spec={"announce_to": str(target)})
    deliver_all(services, messages)
    assert reread(services, job).status == "succeeded"
    target.parent.mkdir()
    long_ago(services, Task.not_before)
    assert services.runner().run_pending() == 1
    assert target.read_text() == "succeeded\n"


def test_racing_requests_with_one_idempotency_key_make_one_job(services):
    def request(fingerprint):
        with services.jobs.draft("sum", LOCAL, "key", fingerprint=fingerprint) as draft:
            services.storage.put(f"{job_folder(draft.id)}/input", b"x")
            return draft.commit(spec={}).id

    with ThreadPoolExecutor(4) as pool:
        [job_id] = set(pool.map(request, ["same"] * 8))
    with pytest.raises(Conflict, match="different request"):
        request("other")
    assert services.storage.keys("jobs") == [f"jobs/{job_id}/input"]


def test_a_key_sees_only_its_own_jobs(services):
    ours, theirs = Principal("a", "survey"), Principal("b", "survey")
    job = submit(services, [1], principal=ours)
    for action in (services.jobs.get, services.jobs.cancel, services.jobs.delete):
        with pytest.raises(NotFound):
            action("sum", job.id, theirs)
    totals = [services.jobs.page("sum", who, Paging(), str).total for who in (ours, theirs, LOCAL)]
    assert totals == [1, 0, 1]


def test_housekeeping_removes_leftovers_and_nothing_else(services):
    kept, deleted = submit(services, [1]), submit(services, [1])
    services.jobs.delete("sum", deleted.id, LOCAL)
    crashed_request = services.jobs.draft("sum", LOCAL)
    never_committed = crashed_request.__enter__()
    for job_id in (kept.id, deleted.id, never_committed.id, "of-another-database"):
        services.storage.put(f"{job_folder(job_id)}/file", b"x")

    keep_house(services)
    assert len(services.storage.keys("jobs")) == 4
    long_ago(services, Leftover.delete_after)
    keep_house(services)
    assert services.storage.keys("jobs") == [f"jobs/{kept.id}/file", "jobs/of-another-database/file"]
    with services.db.read() as session:
        assert session.scalars(select(Task.job_id)).all() == [kept.id]

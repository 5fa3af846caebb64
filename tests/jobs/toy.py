"""A kind of job that adds up numbers, one to a task, and misbehaves on request."""

import os
import signal
import time
from pathlib import Path

from leafscout.infra.errors import Unavailable
from leafscout.infra.keys import LOCAL
from leafscout.jobs.kind import JobKind
from leafscout.wiring import KINDS
from leafscout_core.errors import InputError


def add(lease):
    order = lease.payload
    if "trace" in order:
        with Path(order["trace"]).open("a") as trace:
            print(order["number"], os.getpid(), file=trace)
    if order.get("crash"):
        os.kill(os.getpid(), signal.SIGKILL)
    if "raise" in order:
        raise {"input": InputError, "bug": KeyError, "outage": Unavailable}[order["raise"]]("Out of luck.")
    while "gate" in order and not Path(order["gate"]).exists():
        lease.check()
        time.sleep(0.02)
    with lease.finish() as (_, job):
        job.progress = {"padding": "x" * order.get("padding", 0)}
        job.result = {**job.result, "sum": job.result.get("sum", 0) + order["number"]}


def note_loss(_session, job, payload):
    job.result = {**job.result, "lost": payload["number"]}


def announce(job):
    with Path(job.spec["announce_to"]).open("a") as file:
        print(job.status, file=file)


SUM = JobKind(queue="surveys", run=add)
LONG = JobKind(queue="training", run=add)
FORGIVING = JobKind(queue="surveys", run=add, give_up=note_loss)
ANNOUNCED = JobKind(queue="surveys", run=add, after=announce)
TOY_KINDS = {
    name: lambda _services, kind=kind: kind
    for name, kind in {"sum": SUM, "long": LONG, "forgiving": FORGIVING, "announced": ANNOUNCED}.items()
}


def register():
    KINDS.update(TOY_KINDS)


def submit(services, tasks, kind="sum", principal=LOCAL, spec=None, **options):
    payloads = [task if isinstance(task, dict) else {"number": task} for task in tasks]
    with services.jobs.draft(kind, principal) as draft:
        return draft.commit(spec=spec or {}, fill=lambda *_: payloads, **options)


def reread(services, job):
    return services.jobs.get(job.kind, job.id, LOCAL)

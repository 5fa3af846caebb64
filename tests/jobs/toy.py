"""A kind of job that adds up numbers, one to a task, and misbehaves on request."""

import os
import signal
import sys
import time
from pathlib import Path

from leafscout.infra.errors import StoredFileMissing, Unavailable
from leafscout.infra.keys import LOCAL
from leafscout.jobs.kind import JobKind
from leafscout.wiring import KINDS
from leafscout_core.errors import DeviceError, InputError

ERRORS = {
    "input": InputError,
    "bug": KeyError,
    "outage": Unavailable,
    "device": DeviceError,
    "memory": MemoryError,
    "missing": StoredFileMissing,
}


def add(lease):
    order = lease.payload
    if "trace" in order:
        with Path(order["trace"]).open("a") as trace:
            print(order["number"], os.getpid(), file=trace)
    if order.get("crash"):
        os.kill(os.getpid(), signal.SIGKILL)
    if "raise" in order:
        raise ERRORS[order["raise"]]("Out of luck.")
    if "raise_until" in order and not Path(order["raise_until"]).exists():
        raise ERRORS[order["error"]]("Out of luck.")
    if order.get("break_gpu"):
        sys.modules["leafscout.worker.consumer"].gpu_fault = lambda: "An illegal address broke CUDA."
    time.sleep(order.get("deaf_seconds", 0))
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
FORGIVING = JobKind(queue="surveys", run=add, give_up=note_loss, resume=lambda *_: [{"number": 10}])
ANNOUNCED = JobKind(queue="surveys", run=add, after=announce)
CHECK = JobKind(queue="checks", run=add)
_BY_NAME = {"sum": SUM, "long": LONG, "forgiving": FORGIVING, "announced": ANNOUNCED, "check": CHECK}
TOY_KINDS = {name: lambda _services, kind=kind: kind for name, kind in _BY_NAME.items()}


def register():
    KINDS.update(TOY_KINDS)


def submit(services, tasks, kind="sum", principal=LOCAL, spec=None, **options):
    payloads = [task if isinstance(task, dict) else {"number": task} for task in tasks]
    with services.jobs.draft(kind, principal) as draft:
        return draft.commit(spec=spec or {}, fill=lambda *_: payloads, **options)


def reread(services, job):
    return services.jobs.get(job.kind, job.id, LOCAL)

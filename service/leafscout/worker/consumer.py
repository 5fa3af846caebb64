"""A worker process: Celery consuming one queue, one task at a time. The supervisor starts it."""

import json
import logging
import os
import signal
import time
import warnings
from pathlib import Path

from celery import signals
from celery.exceptions import SecurityWarning
from prometheus_client import write_to_textfile

from leafscout.infra.children import attach_to_parent
from leafscout.infra.errors import DiskFull, Unavailable
from leafscout.infra.exiting import exit_within
from leafscout.infra.logs import configure_logging
from leafscout.infra.memory import share_one_heap
from leafscout.infra.periodic import Periodic
from leafscout.jobs.broker import RUN_TASK
from leafscout.jobs.runner import RENEWALS_PER_LEASE
from leafscout.settings import Settings
from leafscout.wiring import Services, open_services
from leafscout_core.devices import gpu_fault

log = logging.getLogger("leafscout.worker.consumer")


def consume(services: Services, queue: str, name: str, metrics_file: Path) -> None:
    settings, celery = services.settings, services.jobs.broker.celery
    runner = services.runner(name)

    def run_task(job_id: str, task_id: int) -> None:
        try:
            runner.run(job_id, task_id)
        except (Unavailable, DiskFull) as error:
            log.warning("Left the task to the reconciler: %s", error, extra={"job_id": job_id})
        if fault := gpu_fault():
            log.error("Making way for a new worker process: %s", fault)
            os.kill(os.getpid(), signal.SIGTERM)

    last_obedient = time.monotonic()

    def report() -> None:
        nonlocal last_obedient
        if not runner.is_interrupted:
            last_obedient = time.monotonic()
        elif time.monotonic() - last_obedient > settings.drain_seconds:
            exit_within(0)  # a cancelled task is stuck, and the supervisor starts a worker that is free
        # The supervisor serves these metrics, and takes the file's changes for signs of life.
        # Touching it works even on a full disk.
        metrics_file.touch()
        write_to_textfile(str(metrics_file), services.metrics.registry)
        if settings.embedded and runner.idle_seconds > settings.worker_idle_seconds:
            os.kill(os.getpid(), signal.SIGTERM)

    celery.task(name=RUN_TASK)(run_task)
    # Any receiver of this signal keeps Celery from replacing the log handlers.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    signals.worker_ready.connect(lambda **_: runner.start_idling(), weak=False)
    signals.worker_shutting_down.connect(lambda **_: runner.stop(), weak=False)
    # The solo pool runs tasks in this process: nothing forks after CUDA starts, and tasks may have children.
    worker = celery.Worker(
        hostname=name,
        queues=[queue],
        pool="solo",
        concurrency=1,
        quiet=True,
        redirect_stdouts=False,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    with Periodic("Reporting", min(2, settings.lease_seconds / RENEWALS_PER_LEASE), report):
        worker.start()
    write_to_textfile(str(metrics_file), services.metrics.registry)


def main() -> None:
    share_one_heap()
    order = json.loads(attach_to_parent())
    settings = Settings()
    configure_logging(settings)
    # Celery warns root about pickled messages. Ours are JSON, and nothing else is accepted.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    with open_services(settings) as services:
        consume(services, order["queue"], order["name"], Path(order["metrics_file"]))


if __name__ == "__main__":
    main()

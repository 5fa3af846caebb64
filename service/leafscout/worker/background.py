"""What runs beside the API's requests, and what a `leafscout worker` consists of."""

import logging
import signal
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from leafscout.infra.errors import ConfigurationError, Unavailable
from leafscout.infra.exiting import CLOSING_SECONDS, exit_within
from leafscout.infra.periodic import Periodic
from leafscout.jobs.kind import QUEUE_GROUPS
from leafscout.jobs.reconciler import PASSES_PER_LEASE
from leafscout.settings import Settings
from leafscout.wiring import Services, open_services
from leafscout.worker.http import serve_worker_metrics
from leafscout.worker.supervisor import supervise

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 60
DATABASE_WAIT_SECONDS = 60


@contextmanager
def chores(services: Services, groups: Iterable[str] | None = None) -> Iterator[None]:
    """The reconciler, housekeeping, and workers for `groups`: by default all, unless a broker is set."""
    settings = services.settings
    if groups is None:
        groups = QUEUE_GROUPS if settings.embedded else ()
    queues = [queue for group in groups for queue in QUEUE_GROUPS[group]]
    with (
        Periodic("Reconciling", settings.lease_seconds / PASSES_PER_LEASE, services.reconciler().run),
        Periodic("Housekeeping", HOUSEKEEPING_SECONDS, lambda: keep_house(services)),
        supervise(services, queues),
    ):
        yield


def keep_house(services: Services) -> None:
    services.scratch.remove_abandoned()
    services.jobs.remove_leftovers()
    services.db.keep_reserve()


def prepare_database(settings: Settings) -> bool:
    """Migrate, waiting for a database that is itself still starting. Returns whether any key exists."""
    deadline = time.monotonic() + DATABASE_WAIT_SECONDS
    while True:
        try:
            with open_services(settings) as services:
                services.keys.refresh()
                return services.keys.required
        except Unavailable as error:
            if time.monotonic() > deadline:
                raise ConfigurationError(f"Cannot reach the database: {error.__cause__}") from error
            log.warning("Waiting for the database: %s", error.__cause__)
            time.sleep(2)


def run_worker(settings: Settings, groups: Sequence[str]) -> None:
    """Until SIGTERM or Ctrl-C."""
    stop = threading.Event()
    with open_services(settings) as services:
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stop.set())
        metrics = serve_worker_metrics(services) if settings.worker_metrics_port else nullcontext()
        with services.keys.kept_fresh(), metrics, chores(services, groups):
            log.info("Working on %s", ", ".join(groups))
            stop.wait()
            exit_within(settings.drain_seconds + CLOSING_SECONDS)

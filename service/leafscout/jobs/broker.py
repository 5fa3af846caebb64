"""Celery's part: carrying a task's id to a worker, through Redis or through a folder."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from leafscout.infra.disk import private_folder
from leafscout.infra.scratch import Scratch
from leafscout.jobs.tables import Task
from leafscout.settings import Settings

if TYPE_CHECKING:
    from celery import Celery

log = logging.getLogger(__name__)

RUN_TASK = "leafscout.run_task"
PAUSE_AFTER_FAILURE_SECONDS = 2


class Broker:
    def __init__(self, settings: Settings, scratch: Scratch) -> None:
        self._settings = settings
        self._inbox = settings.data_dir / "queue"
        self._outbox = scratch.root / "outbox"
        self._lock = threading.Lock()
        self._paused_until = 0.0
        self.enabled = True
        self.on_publish: Callable[[str], None] = lambda _queue: None

    @cached_property
    def celery(self) -> "Celery":
        from celery import Celery

        # Celery lets these override its configuration, and they are meant for some other program.
        for variable in [name for name in os.environ if name.startswith("CELERY_")]:
            del os.environ[variable]
        app = Celery("leafscout", set_as_current=False, fixups=[])
        app.conf.update(
            self._transport(),
            task_ignore_result=True,
            task_publish_retry=False,
            # A busy worker must not hold back messages that an idle one could take.
            task_acks_late=True,
            worker_prefetch_multiplier=1,
            worker_enable_remote_control=False,
            worker_hijack_root_logger=False,
            broker_connection_retry_on_startup=True,
            broker_connection_max_retries=None,
            broker_connection_timeout=2,
        )
        return app

    def _transport(self) -> dict[str, Any]:
        if url := self._settings.broker_url:
            options = {
                "socket_timeout": 5,
                "socket_connect_timeout": 2,
                "max_retries": 0,
                "global_keyprefix": "leafscout:",
            }
            verified_url = _verified(url.get_secret_value(), self._settings.broker_ca_file)
            return {"broker_url": verified_url, "broker_transport_options": options}
        private_folder(self._inbox)
        self._outbox.mkdir(exist_ok=True)
        folders = {
            "data_folder_in": str(self._inbox),
            "data_folder_out": str(self._outbox),
            "control_folder": str(self._outbox / "control"),
            "polling_interval": 0.05,
        }
        return {"broker_url": "filesystem://localhost", "broker_transport_options": folders}

    def publish(self, task: Task) -> None:
        """Never fails: the task's row is committed, and the reconciler publishes it again."""
        with self._lock:
            if not self.enabled or time.monotonic() < self._paused_until:
                return
            try:
                self.celery.send_task(RUN_TASK, (task.job_id, task.id), queue=task.queue)
                # kombu's reader would take a file that is still being written; a rename is atomic.
                for message in self._outbox.glob("*.msg"):
                    message.replace(self._inbox / message.name)
            except Exception as error:
                self._paused_until = time.monotonic() + PAUSE_AFTER_FAILURE_SECONDS
                log.warning("The broker is not answering: %s", error, extra={"job_id": task.job_id})
        self.on_publish(task.queue)

    def length(self, queue: str) -> int:
        """Messages that wait in a queue; 0 if the broker is down."""
        with self._lock, suppress(Exception), self.celery.connection_for_write() as connection:
            count: int = connection.default_channel.queue_declare(queue).message_count
            return count
        return 0

    def close(self) -> None:
        if "celery" in vars(self):
            self.celery.close()


def _verified(url: str, ca_file: Path | None) -> str:
    """Left alone, kombu sends the password to whoever answers. Options that the URL spells out are kept."""
    parts = urlsplit(url)
    if parts.scheme != "rediss":
        return url
    options = {"ssl_ca_certs": str(ca_file)} if ca_file else {}
    options |= dict(parse_qsl(parts.query))
    if options.get("ssl_cert_reqs") not in ("none", "CERT_NONE"):  # kombu takes a misspelt value for `none`
        options = {"ssl_check_hostname": "true"} | options | {"ssl_cert_reqs": "required"}
    return parts._replace(query=urlencode(options)).geturl()

"""Ending a process whose threads may be stuck in native code, where nothing can interrupt them."""

import logging
import os
import threading

log = logging.getLogger(__name__)

# What closing gets on top of the drain. The deployment files wait longer than both before they kill.
CLOSING_SECONDS = 10


def exit_within(seconds: float) -> None:
    """Stored work is safe whenever a process ends, and its children end with it."""

    def give_up() -> None:
        log.warning("Exiting without waiting for work that does not stop")
        os._exit(0)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()

"""Background chores."""

import logging
import threading
from collections.abc import Callable
from typing import Self

from leafscout_core.errors import LeafscoutError

log = logging.getLogger(__name__)


class Periodic:
    """Inside its `with` block, calls `chore` every `seconds`, in a thread that outlives errors."""

    def __init__(
        self, name: str, seconds: float, chore: Callable[[], object], *, at_once: bool = True
    ) -> None:
        self._seconds = seconds
        self._chore = chore
        self._woken = threading.Event()
        if at_once:
            self.wake()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped = True
        self.wake()
        self._thread.join(timeout=5)

    def wake(self) -> None:
        self._woken.set()

    def _run(self) -> None:
        last_failure = None
        while True:
            self._woken.wait(self._seconds)
            self._woken.clear()
            if self._stopped:
                return
            try:
                self._chore()
                last_failure = None
            except Exception as error:
                # An outage is logged once, not at every turn.
                if str(error) != last_failure:
                    log.warning(
                        "%s failed: %s",
                        self._thread.name,
                        error,
                        exc_info=not isinstance(error, LeafscoutError),
                        extra={"cause": str(error.__cause__ or "")},
                    )
                last_failure = str(error)

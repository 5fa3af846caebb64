"""How far the reading of a dataset has come."""

from collections.abc import Callable
from typing import Literal

Stage = Literal["unpacking", "labels", "photos", "copies", "species"]

# Called often, with the stage and the photos done and in all. It may raise, to stop the work.
OnProgress = Callable[[Stage, int, int], None]


def ignore_progress(_stage: Stage, _done: int, _total: int) -> None:
    pass

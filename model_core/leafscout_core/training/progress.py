"""What a training run reports while it goes."""

import time
from collections.abc import Callable

from leafscout_core.model.manifest import PartName
from leafscout_core.records import Record

CHECKPOINT_FILE = "checkpoint.safetensors"


class EpochResult(Record):
    """Mean losses since the previous result, and COCO's mAP on `val`. Epoch 0 is the starting model."""

    epoch: int
    seconds: float
    losses: dict[str, float]
    map50: float
    map50_95: float


class Progress(Record):
    stage: str
    part: PartName | None = None  # the one that is being taught
    fraction: float = 0
    epoch: int = 0
    epochs: int | None = None
    images_per_second: float | None = None
    seconds_left: float | None = None
    losses: dict[str, float] = {}  # noqa: RUF012
    history: tuple[EpochResult, ...] = ()


OnProgress = Callable[[Progress], None]


def counting(stage: str, on_progress: OnProgress) -> Callable[[int, int], None]:
    """Announces a stage, and gives a callback for how much of how much is done."""
    on_progress(Progress(stage=stage))
    return lambda done, total: on_progress(Progress(stage=stage, fraction=done / max(total, 1)))


def timed(stage: str, on_progress: OnProgress) -> Callable[[float], None]:
    """Announces a stage, and gives a callback for its share done, from which the time left follows."""
    on_progress(Progress(stage=stage))
    started = time.monotonic()

    def on_share(done: float) -> None:
        left = (time.monotonic() - started) * (1 - done) / done if done else None
        on_progress(Progress(stage=stage, fraction=done, seconds_left=left))

    return on_share

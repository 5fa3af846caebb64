"""What a training run reports while it goes."""

from leafscout_core.records import Record

CHECKPOINT_FILE = "checkpoint.safetensors"


class EpochResult(Record):
    """Mean losses since the previous result, and COCO's mAP on `val`."""

    epoch: int
    seconds: float
    losses: dict[str, float]
    map50: float
    map50_95: float


class Progress(Record):
    stage: str
    fraction: float = 0
    epoch: int = 0
    epochs: int | None = None
    images_per_second: float | None = None
    seconds_left: float | None = None
    losses: dict[str, float] = {}  # noqa: RUF012
    history: tuple[EpochResult, ...] = ()

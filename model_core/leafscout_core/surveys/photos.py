"""One photo of a survey, from its upload to its result."""

import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from leafscout_core.detections import Detections
from leafscout_core.errors import InferenceError, InputError
from leafscout_core.inference.options import DetectOptions
from leafscout_core.surveys.results import PhotoStatus
from leafscout_core.text import clean_text

if TYPE_CHECKING:
    from leafscout_core.inference.detector import Detector

_PACKED = np.dtype("<f4")  # a row is a box, a score and a class


@dataclass(slots=True)
class PhotoRecord:
    number: int
    file: str
    plot: str
    source: str  # a storage key or, on the command line, a path
    size: int
    status: PhotoStatus = "pending"
    error: str | None = None
    width: int | None = None
    height: int | None = None
    taken_at: str | None = None
    latitude: float | None = None
    longitude: float | None = None
    extra: dict[str, str] = field(default_factory=dict)
    packed: bytes | None = None
    truncated: bool = False

    def keep(self, found: Detections) -> None:
        rows = np.column_stack([found.boxes, found.scores, found.class_ids])
        self.status, self.packed, self.truncated = "done", rows.astype(_PACKED).tobytes(), found.truncated

    def fail(self, error: str) -> None:
        self.status, self.error = "failed", clean_text(error)

    def detections(self, confidence: float) -> Detections | None:
        """`None` unless the photo was examined: a failure is never a zero."""
        if self.packed is None:
            return None
        stored = np.frombuffer(self.packed, _PACKED).reshape(-1, 6)
        rows = stored[stored[:, 4] >= confidence]
        # The cap cut off the least confident, so it cut nothing above a threshold that itself cuts.
        truncated = self.truncated and len(rows) == len(stored)
        return Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64), truncated)


@dataclass(frozen=True)
class Examined:
    photo: PhotoRecord
    decode_seconds: float = 0
    inference_seconds: float = 0


def examine(
    photos: Iterable[PhotoRecord], read: Callable[[str], bytes], detector: "Detector", min_confidence: float
) -> Generator[Examined]:
    """Fill in each photo's result, on as many threads as keep the device busy."""
    options = DetectOptions(confidence=min_confidence)

    def examine_one(photo: PhotoRecord) -> Examined:
        try:
            if photo.error:
                raise InputError(photo.error)
            data = read(photo.source)
            started = time.perf_counter()
            image = detector.decode(data, options, name=photo.file)
            decoded = time.perf_counter()
            photo.width, photo.height = image.width, image.height
            if image.taken_at and not photo.taken_at:
                photo.taken_at = image.taken_at.isoformat()
            if image.location and photo.latitude is None:
                photo.latitude, photo.longitude = image.location.latitude, image.location.longitude
            photo.keep(detector.detect(image, options))
            return Examined(photo, decoded - started, time.perf_counter() - decoded)
        except (InputError, InferenceError) as error:
            photo.fail(str(error))
        except MemoryError:
            photo.fail(f"There was not enough memory for {photo.file}. Reduce it, or give workers more.")
        except FileNotFoundError:
            photo.fail(f"{photo.file} is missing from storage. Upload it again in a new survey.")
        return Examined(photo)

    pool = ThreadPoolExecutor(detector.concurrency, thread_name_prefix="survey")
    try:
        yield from pool.map(examine_one, photos)
    finally:
        pool.shutdown(cancel_futures=True)

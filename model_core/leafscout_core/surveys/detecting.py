"""Running a model over a survey's photos."""

import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from leafscout_core.errors import DeviceError, InferenceError, InputError
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.surveys.photos import PhotoRecord


@dataclass(frozen=True)
class Attempt:
    """With a `fault`, the photo is not to blame, and is still pending."""

    photo: PhotoRecord
    decode_seconds: float = 0
    inference_seconds: float = 0
    fault: Exception | None = None


def detect_photos(
    photos: Iterable[PhotoRecord], read: Callable[[str], bytes], detector: Detector, min_confidence: float
) -> Generator[Attempt]:
    """Fill in each photo's result, in order, on as many threads as keep the device busy.

    A photo that meets a fault of ours is tried once more, since others may have held the memory it lacked.
    """
    options = DetectOptions(confidence=min_confidence)

    def attempt(photo: PhotoRecord) -> Attempt:
        try:
            if photo.error:
                raise InputError(photo.error)
            return _detect(photo, read(photo.source), detector, options)
        except InputError as error:
            photo.fail(str(error))
            return Attempt(photo)
        except (DeviceError, InferenceError, MemoryError, OSError) as error:
            return Attempt(photo, fault=error)

    pool = ThreadPoolExecutor(detector.concurrency, thread_name_prefix="survey")
    try:
        for result in pool.map(attempt, photos):
            yield attempt(result.photo) if result.fault else result
    finally:
        pool.shutdown(cancel_futures=True)


def _detect(photo: PhotoRecord, data: bytes, detector: Detector, options: DetectOptions) -> Attempt:
    started = time.perf_counter()
    image = detector.decode(data, options, name=photo.file)
    decoded = time.perf_counter()
    photo.width, photo.height = image.width, image.height
    if image.taken_at and not photo.taken_at:
        photo.taken_at = image.taken_at.isoformat()
    if image.location and photo.latitude is None:
        photo.latitude, photo.longitude = image.location.latitude, image.location.longitude
    photo.keep(detector.detect(image, options))
    return Attempt(photo, decoded - started, time.perf_counter() - decoded)

"""An examination inside the service, with its stages in the metrics."""

import time
from collections.abc import Callable
from typing import TypeVar

from leafscout.detection.operations import Examination, examine
from leafscout.infra.metrics import Metrics
from leafscout.registry.catalog import ServedModel
from leafscout_core.inference.options import DetectOptions

T = TypeVar("T")


def observed_examination(
    metrics: Metrics,
    model: ServedModel,
    content: bytes,
    options: DetectOptions,
    *,
    name: str,
    answer: Callable[[Examination], T],
    find_boxes: bool = True,
) -> Callable[[], T]:
    """Work for a lane, whose time in the queue starts now. `answer` shapes the result in the same thread."""
    queued_at = time.perf_counter()

    def work() -> T:
        try:
            found = examine(
                model.detector, content, options, name=name, queued_at=queued_at, find_boxes=find_boxes
            )
            examined_at = time.perf_counter()
            result = answer(found)
        except Exception:
            metrics.photo_failed(model.version.name)
            raise
        metrics.observe_photo(
            model.version.name,
            detections=len(found.detections),
            queue=found.queue_seconds,
            decode=found.decode_seconds,
            inference=found.inference_seconds if find_boxes else None,
            postprocess=time.perf_counter() - examined_at,
        )
        return result

    return work

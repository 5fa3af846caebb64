"""An examination inside the service, with its stages in the metrics."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from leafscout.detection.operations import Examination, examine
from leafscout.infra.metrics import Metrics
from leafscout.registry.catalog import ServedModel
from leafscout_core.inference.options import DetectOptions


@contextmanager
def observed_examination(
    metrics: Metrics,
    model: ServedModel,
    content: bytes,
    options: DetectOptions,
    *,
    name: str,
    queued_at: float,
    find_boxes: bool = True,
) -> Iterator[Examination]:
    """The time that the block takes to shape an answer counts as post-processing."""
    try:
        found = examine(
            model.detector, content, options, name=name, queued_at=queued_at, find_boxes=find_boxes
        )
        examined_at = time.perf_counter()
        yield found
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

"""Predictions for Label Studio's tasks, through the same queue as any other photo."""

import asyncio
import logging
import secrets
import time
from functools import partial
from statistics import fmean

from fastapi import Request

from leafscout.detection.observed import observed_examination
from leafscout.detection.operations import Examination
from leafscout.detection.queue import DetectionQueue
from leafscout.infra.metrics import Metrics
from leafscout.label_studio.config import BoxTool
from leafscout.label_studio.photos import TaskPhotos
from leafscout.label_studio.schemas import Prediction, Predictions, Rectangle, Region, Task, TaskFailure
from leafscout.registry.catalog import ServedModel
from leafscout_core.errors import InputError, LeafscoutError
from leafscout_core.inference.options import DetectOptions
from leafscout_core.text import storable

log = logging.getLogger(__name__)

MAX_PARALLEL_TASKS = 8


class Predictor:
    def __init__(
        self, model: ServedModel, tool: BoxTool, queue: DetectionQueue, photos: TaskPhotos, metrics: Metrics
    ) -> None:
        self._model, self._tool = model, tool
        self._queue, self._photos, self._metrics = queue, photos, metrics
        self._options = DetectOptions(confidence=tool.confidence, classes=tuple(tool.labels))

    async def predict_all(self, tasks: list[Task], request: Request) -> Predictions:
        """A bad photo fails alone. If every task fails, so does the request."""
        turns = asyncio.Semaphore(min(self._model.detector.concurrency, MAX_PARALLEL_TASKS))
        failures: list[TaskFailure] = []
        first_error: LeafscoutError | None = None

        async def attempt(task: Task) -> Prediction | list[Prediction]:
            nonlocal first_error
            async with turns:
                if await request.is_disconnected():
                    return []
                try:
                    return await self._predict(task)
                except LeafscoutError as error:
                    # Label Studio shows its users no more than a status code.
                    log.warning("Label Studio's task %s got no prediction: %s", task.id, error)
                    failures.append(TaskFailure(task=task.id, detail=storable(str(error))))
                    first_error = first_error or error
                    return []

        results = await asyncio.gather(*map(attempt, tasks))
        if first_error and len(failures) == len(tasks):
            raise first_error
        return Predictions(results=results, failures=failures)

    async def _predict(self, task: Task) -> Prediction:
        key = self._tool.data_key
        address = task.data.get(key)
        if not isinstance(address, str):
            raise InputError(f"The task's data has no photo under {key!r}, where the <Image> tag looks.")
        with self._queue.holding_bytes() as hold:
            content = await self._photos.read(address, task.id, hold)
            return await self._queue.lane(self._model).run(
                partial(self._examine, content, time.perf_counter())
            )

    def _examine(self, content: bytes, queued_at: float) -> Prediction:
        with observed_examination(
            self._metrics, self._model, content, self._options, name="The photo", queued_at=queued_at
        ) as found:
            return self._prediction(found)

    def _prediction(self, found: Examination) -> Prediction:
        width, height = found.photo.width, found.photo.height
        classes, detections = self._model.version.manifest.classes, found.detections
        boxes = (detections.boxes / [width, height, width, height] * 100).tolist()
        scores = detections.scores.tolist()
        labels = [self._tool.labels[classes[class_id]] for class_id in detections.class_ids]
        regions = [
            Region(
                id=secrets.token_hex(5),
                from_name=self._tool.name,
                to_name=self._tool.image_name,
                original_width=width,
                original_height=height,
                score=score,
                value=Rectangle(x=x1, y=y1, width=x2 - x1, height=y2 - y1, rectanglelabels=[label]),
            )
            for (x1, y1, x2, y2), score, label in zip(boxes, scores, labels, strict=True)
        ]
        reference = self._model.version.reference
        return Prediction(model_version=reference, score=fmean(scores or [0]), result=regions)

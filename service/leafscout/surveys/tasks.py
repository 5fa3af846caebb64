"""A worker's part: one chunk of a survey's photos at a time."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy.orm import Session

from leafscout.infra.database import Database
from leafscout.infra.metrics import Metrics
from leafscout.infra.storage import Storage
from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Lease
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.registry.loaded import LoadedModels
from leafscout.registry.operations import Registry
from leafscout.settings import Settings
from leafscout.surveys import store
from leafscout.surveys.webhook import announce_end
from leafscout_core.surveys.photos import Examined, PhotoRecord, examine

SAVE_EVERY_SECONDS = 1
TURN_SECONDS = 5  # after this, the rest of a chunk waits behind other surveys
SPLIT_PHOTOS = 64


@dataclass(frozen=True)
class SurveyWork:
    db: Database
    jobs: Jobs
    registry: Registry
    models: LoadedModels
    storage: Storage
    metrics: Metrics
    settings: Settings

    def kind(self) -> JobKind:
        announce = partial(announce_end, self.settings)
        return JobKind(queue="surveys", run=self.run_chunk, give_up=self.give_up, after=announce)

    def run_chunk(self, lease: Lease) -> None:
        spec = store.spec_of(lease.job)
        with self.db.read() as session:
            photos = _pending(session, lease.job, lease.payload)
        if lease.crashes and len(photos) > 1:
            with lease.finish() as (session, job):
                self._split(session, job, photos)
            return

        detector = self.models.detector(self.registry.resolve(f"{spec.model}:{spec.version}"))
        unsaved: list[Examined] = []
        rest = []
        started = saved_at = time.monotonic()
        with closing(examine(photos, self.storage.read, detector, spec.reading.min_confidence)) as results:
            for count, result in enumerate(results, 1):
                lease.check()
                unsaved.append(result)
                if count == len(photos):
                    break
                if time.monotonic() - started > TURN_SECONDS:
                    rest = photos[count:]
                    break
                if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                    self._save(lease.write(), unsaved)
                    unsaved, saved_at = [], time.monotonic()
        self._save(lease.finish(), unsaved, rest)

    def _save(
        self,
        transaction: AbstractContextManager[tuple[Session, Job]],
        results: Sequence[Examined],
        rest: Sequence[PhotoRecord] = (),
    ) -> None:
        with transaction as (session, job):
            found = store.record_results(session, job, [result.photo for result in results])
            if rest:
                self.jobs.add_tasks(session, job, [_payload(rest)])
        model, metrics = store.spec_of(job).model, self.metrics
        for result, detections in zip(results, found, strict=True):
            if detections is None:
                metrics.photo_failed(model)
            else:
                seconds = {"decode": result.decode_seconds, "inference": result.inference_seconds}
                metrics.observe_photo(model, detections=len(detections), **seconds)

    def give_up(self, session: Session, job: Job, payload: dict[str, Any]) -> None:
        photos = _pending(session, job, payload)
        if payload["first"] != payload["last"]:
            self._split(session, job, photos)
            return
        for photo in photos:
            photo.fail(
                f"{photo.file} crashed the worker each time it was tried. Save it again as a smaller JPEG."
            )
        store.record_results(session, job, photos)

    def _split(self, session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
        """After a crash, make smaller tasks and then one for each photo, so that a culprit fails alone."""
        size = SPLIT_PHOTOS if len(photos) > SPLIT_PHOTOS else 1
        pieces = (photos[start : start + size] for start in range(0, len(photos), size))
        self.jobs.add_tasks(session, job, map(_payload, pieces))


def _pending(session: Session, job: Job, payload: dict[str, Any]) -> list[PhotoRecord]:
    photos = store.photos_between(session, job.id, payload["first"], payload["last"])
    return [photo for photo in photos if photo.status == "pending"]


def _payload(photos: Sequence[PhotoRecord]) -> dict[str, Any]:
    return {"first": photos[0].number, "last": photos[-1].number}

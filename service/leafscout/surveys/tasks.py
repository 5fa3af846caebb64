"""A worker's part: one chunk of a survey's photos at a time."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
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
from leafscout.surveys import counting, site_checks, starting, store
from leafscout.surveys.alerts import Announcer
from leafscout_core.surveys.detecting import Attempt, detect_photos
from leafscout_core.surveys.photos import PhotoRecord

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
        return JobKind(
            queue="surveys",
            run=self.run_chunk,
            give_up=self.give_up,
            after=Announcer(self.jobs, self.settings).announce_end,
            resume=self.resume,
            before_delete=site_checks.before_delete,
        )

    def resume(self, session: Session, job: Job) -> starting.Chunks:
        spec, totals = store.spec_of(job), store.totals_of(job)
        self.registry.pin(session, spec.reference, job.id)
        totals.resumes += 1
        store.save_totals(job, totals)
        if totals.plots:
            return starting.pending_chunks(session, job)
        # It was stopped during its upload, which is whole only if all that was announced has come.
        is_partial = spec.expected_files is None or bool(starting.still_to_come(spec, totals))
        sheet = starting.stored_sheet(self.storage, job)
        return starting.begin(session, job, sheet, upload_is_partial=is_partial)

    def run_chunk(self, lease: Lease) -> None:
        spec = store.spec_of(lease.job)
        with self.db.read() as session:
            photos = _pending(session, lease.job, lease.payload)
        if lease.crashes and len(photos) > 1:
            with lease.finish() as (session, job):
                self._split(session, job, photos)
            return

        detector = self.models.detector(self.registry.resolve(spec.reference))
        unsaved: list[Attempt] = []
        fault = None
        started = saved_at = time.monotonic()
        attempts = detect_photos(photos, self.storage.read, detector, spec.reading.min_confidence)
        rest = photos
        with closing(attempts):
            for count, attempt in enumerate(attempts, 1):
                lease.check()
                rest = photos[count:]
                if attempt.fault:
                    fault = fault or attempt.fault
                else:
                    unsaved.append(attempt)
                if not rest or (time.monotonic() - started > TURN_SECONDS and not fault):
                    break
                if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                    self._save(lease.write(), unsaved)
                    unsaved, saved_at = [], time.monotonic()
        if fault:
            self._save(lease.write(), unsaved)
            raise fault  # the runner tries the pending photos again later, and then fails the survey
        self._save(lease.finish(), unsaved, rest)

    def _save(
        self,
        transaction: AbstractContextManager[tuple[Session, Job]],
        attempts: Sequence[Attempt],
        rest: Sequence[PhotoRecord] = (),
    ) -> None:
        with transaction as (session, job):
            counting.record_results(session, job, [attempt.photo for attempt in attempts])
            if any(attempt.photo.review for attempt in attempts):
                site_checks.share(session, job)
            if rest:
                self.jobs.add_tasks(session, job, [_payload(rest)])
        spec = store.spec_of(job)
        for attempt in attempts:
            found = attempt.photo.detections(spec.reading.confidence)
            if found is None:
                self.metrics.photo_failed(spec.model)
            else:
                seconds = {"decode": attempt.decode_seconds, "inference": attempt.inference_seconds}
                self.metrics.observe_photo(spec.model, detections=len(found), **seconds)

    def give_up(self, session: Session, job: Job, payload: dict[str, Any]) -> None:
        photos = _pending(session, job, payload)
        if payload["first"] != payload["last"]:
            self._split(session, job, photos)
            return
        for photo in photos:
            photo.fail(
                f"{photo.file} crashed the worker each time it was tried. Save it again as a smaller JPEG."
            )
        counting.record_results(session, job, photos)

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

"""A worker's part: one chunk of a survey's photos at a time."""

import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from sqlalchemy.orm import Session

from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Lease
from leafscout.jobs.tables import Job
from leafscout.services import Services
from leafscout.surveys import store
from leafscout.surveys.photos import Examined, PhotoRecord, examine
from leafscout.surveys.webhook import announce_end

SAVE_EVERY_SECONDS = 2


def run_chunk(services: Services, lease: Lease) -> None:
    spec = store.spec_of(lease.job)
    with services.db.read() as session:
        photos = _pending(session, lease.job, lease.payload)
    if lease.crashes and len(photos) > 1:
        with lease.finish() as (session, job):
            _split(services, session, job, photos)
        return

    detector = services.models.detector(services.registry.resolve(f"{spec.model}:{spec.version}"))
    unsaved: list[PhotoRecord] = []
    saved_at = time.monotonic()
    with closing(examine(photos, services.storage.read, detector, spec.reading.min_confidence)) as results:
        for result in results:
            lease.check()
            _observe(services, spec.model, result, spec.reading.confidence)
            unsaved.append(result.photo)
            if time.monotonic() - saved_at > SAVE_EVERY_SECONDS and result.photo is not photos[-1]:
                with lease.write() as (session, job):
                    store.record_results(session, job, unsaved)
                unsaved, saved_at = [], time.monotonic()
    with lease.finish() as (session, job):
        store.record_results(session, job, unsaved)


def give_up(services: Services, session: Session, job: Job, payload: dict[str, Any]) -> None:
    photos = _pending(session, job, payload)
    if payload["first"] != payload["last"]:
        _split(services, session, job, photos)
        return
    for photo in photos:
        photo.fail(
            f"{photo.file} crashed the worker each time it was tried. Save it again as a smaller JPEG."
        )
    store.record_results(session, job, photos)


def _pending(session: Session, job: Job, payload: dict[str, Any]) -> list[PhotoRecord]:
    photos = store.photos_between(session, job.id, payload["first"], payload["last"])
    return [photo for photo in photos if photo.status == "pending"]


def _split(services: Services, session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
    """After a crash, each photo gets a task of its own, so that a culprit fails alone."""
    services.jobs.add_tasks(session, job, ({"first": photo.number, "last": photo.number} for photo in photos))


def _observe(services: Services, model: str, result: Examined, confidence: float) -> None:
    found = result.photo.detections(confidence)
    if found is None:
        services.metrics.photo_failed(model)
    else:
        services.metrics.observe_photo(
            model, detections=len(found), decode=result.decode_seconds, inference=result.inference_seconds
        )


SURVEY = JobKind(queue="surveys", run=run_chunk, give_up=give_up, after=announce_end)

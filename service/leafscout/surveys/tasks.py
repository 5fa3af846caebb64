"""A worker's part: one chunk of a survey's photos at a time."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing
from typing import Any

from sqlalchemy.orm import Session

from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Lease
from leafscout.jobs.tables import Job
from leafscout.services import Services
from leafscout.surveys import store
from leafscout.surveys.photos import Examined, PhotoRecord, examine
from leafscout.surveys.webhook import announce_end

SAVE_EVERY_SECONDS = 1
TURN_SECONDS = 5  # after this, the rest of a chunk waits behind other surveys
SPLIT_PHOTOS = 64


def run_chunk(services: Services, lease: Lease) -> None:
    spec = store.spec_of(lease.job)
    with services.db.read() as session:
        photos = _pending(session, lease.job, lease.payload)
    if lease.crashes and len(photos) > 1:
        with lease.finish() as (session, job):
            _split(services, session, job, photos)
        return

    detector = services.models.detector(services.registry.resolve(f"{spec.model}:{spec.version}"))
    unsaved: list[Examined] = []
    rest = []
    started = saved_at = time.monotonic()
    with closing(examine(photos, services.storage.read, detector, spec.reading.min_confidence)) as results:
        for count, result in enumerate(results, 1):
            lease.check()
            unsaved.append(result)
            if count == len(photos):
                break
            if time.monotonic() - started > TURN_SECONDS:
                rest = photos[count:]
                break
            if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                _save(services, lease.write(), unsaved)
                unsaved, saved_at = [], time.monotonic()
    _save(services, lease.finish(), unsaved, rest)


def _save(
    services: Services,
    transaction: AbstractContextManager[tuple[Session, Job]],
    results: Sequence[Examined],
    rest: Sequence[PhotoRecord] = (),
) -> None:
    with transaction as (session, job):
        found = store.record_results(session, job, [result.photo for result in results])
        if rest:
            services.jobs.add_tasks(session, job, [_payload(rest)])
    model, metrics = store.spec_of(job).model, services.metrics
    for result, detections in zip(results, found, strict=True):
        if detections is None:
            metrics.photo_failed(model)
        else:
            seconds = {"decode": result.decode_seconds, "inference": result.inference_seconds}
            metrics.observe_photo(model, detections=len(detections), **seconds)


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
    """After a crash, make smaller tasks and then one for each photo, so that a culprit fails alone."""
    size = SPLIT_PHOTOS if len(photos) > SPLIT_PHOTOS else 1
    pieces = (photos[start : start + size] for start in range(0, len(photos), size))
    services.jobs.add_tasks(session, job, map(_payload, pieces))


def _payload(photos: Sequence[PhotoRecord]) -> dict[str, Any]:
    return {"first": photos[0].number, "last": photos[-1].number}


SURVEY = JobKind(queue="surveys", run=run_chunk, give_up=give_up, after=announce_end)

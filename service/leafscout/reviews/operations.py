"""Saving what people say of a survey's photos and of its model."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy.orm import Session

from leafscout.infra.database import now
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import Principal
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.reviews.schemas import NewReview
from leafscout.surveys import counting, site_checks, store
from leafscout.surveys.runs import lock_runs
from leafscout_core.errors import LimitExceeded
from leafscout_core.model.part import MAX_CLASSES
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.results import Attestation
from leafscout_core.surveys.reviews import Mark, Review, check_marks
from leafscout_core.text import fold


@dataclass(frozen=True)
class Reviews:
    jobs: Jobs

    def save(self, principal: Principal, survey_id: str, number: int, request: NewReview) -> Job:
        with self.jobs.db.write() as session:
            runs, job = locked_runs(session, survey_id)
            photo = examined_photo(session, job, number)
            review = _review(request, photo, store.spec_of(job).reading, principal)
            if not (photo.review and photo.review.says_the_same(review)):  # else it is a retry
                _refuse_unseen_change(photo, principal, request.revision)
                for run in runs:
                    counting.record_review(session, run, number, review)
                site_checks.share(session, *runs)
        return job

    def take_back(self, principal: Principal, survey_id: str, number: int, revision: int | None) -> None:
        with self.jobs.db.write() as session:
            runs, job = locked_runs(session, survey_id)
            photo = store.load_photo(session, job.id, number)
            if photo.review:
                _refuse_unseen_change(photo, principal, revision)
                for run in runs:
                    counting.record_review(session, run, number, None)
                site_checks.share(session, *runs)

    def attest(self, principal: Principal, survey_id: str, note: str | None) -> Job:
        """A `note` of `None` takes the attestation back. A site's surveys by one model share it."""
        attestation = None if note is None else Attestation(note=note, by=principal.id, at=now())
        with self.jobs.db.write() as session:
            _, job = locked_runs(session, survey_id)
            for survey in site_checks.alike(session, job, lock=True):
                store.save_spec(survey, store.spec_of(survey).model_copy(update={"attestation": attestation}))
                counting.recheck(session, survey)
        return job


def locked_runs(session: Session, survey_id: str) -> tuple[list[Job], Job]:
    """All runs of a survey's photos, and that survey among them."""
    runs = lock_runs(session, survey_id)
    job = next((run for run in runs if run.id == survey_id), None)
    if job is None:
        raise NotFound("The survey has been deleted.")
    return runs, job


def examined_photo(session: Session, job: Job, number: int) -> PhotoRecord:
    photo = store.load_photo(session, job.id, number)
    if photo.status != "done":
        raise Conflict(f"This photo cannot be reviewed. {photo.error or 'It has not been examined yet.'}")
    return photo


def _review(request: NewReview, photo: PhotoRecord, reading: Reading, principal: Principal) -> Review:
    species = request.species and _as_known(request.species, [*reading.species, *reading.classes])
    offered = [*request.new_labels, *filter(None, [request.species])]
    labels = {name: name for name in (*reading.classes, *reading.species)}
    for name in offered:
        labels[name] = _as_known(name, labels.values())
    check_marks(request.boxes, labels, photo.width or 0, photo.height or 0)
    if len(set(labels.values())) > max(MAX_CLASSES, len({*reading.classes, *reading.species})):
        raise LimitExceeded(f"A survey has at most {MAX_CLASSES:,} classes and species.")
    boxes = [Mark(label=labels[mark.label], box=mark.box) for mark in request.boxes]
    return Review(boxes=boxes, species=species, reviewer=principal.id, reviewed_at=now())


def _as_known(name: str, known: Collection[str]) -> str:
    """`Ginkgo` is no new species beside `ginkgo`."""
    return name if name in known else next((other for other in known if fold(other) == fold(name)), name)


def _refuse_unseen_change(photo: PhotoRecord, principal: Principal, revision: int | None) -> None:
    if revision is None:
        if photo.review and photo.review.reviewer != principal.id:
            raise Conflict(
                "Someone else has reviewed this photo. Look at their review, "
                f"and send `revision` {photo.revision} to change it."
            )
    elif revision != photo.revision:
        raise Conflict("This photo's review has changed since you opened it. Look at the new one first.")

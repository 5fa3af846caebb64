"""Running a survey's photos again, with another model and no upload."""

import hashlib
from dataclasses import dataclass, replace

from sqlalchemy.orm import Session

from leafscout.infra.database import now
from leafscout.infra.errors import Conflict
from leafscout.infra.keys import Principal
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import ENDED, Job
from leafscout.registry.operations import Registry
from leafscout.registry.versions import ModelVersion
from leafscout.reviews.operations import locked_runs
from leafscout.reviews.schemas import RerunRequest
from leafscout.reviews.teaching import taught_classes
from leafscout.surveys import starting, store
from leafscout.surveys.operations import new_part_folder
from leafscout.surveys.runs import append_run, origin_of
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import KIND
from leafscout_core.errors import InputError
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import Tally
from leafscout_core.surveys.reading import Reading


@dataclass(frozen=True)
class Reruns:
    jobs: Jobs
    registry: Registry
    storage: Storage

    def rerun(self, old: Job, request: RerunRequest, key: str | None) -> Job:
        """The new survey has the old one's owner, and its own copies of the photos."""
        fingerprint = hashlib.sha256(ascii((old.id, request.model_dump())).encode()).hexdigest()
        with self.jobs.draft(KIND, Principal(old.owner, "survey"), key, fingerprint=fingerprint) as draft:
            if draft.existing:
                return draft.existing
            if old.status not in ENDED or not store.totals_of(old).plots:
                raise Conflict(
                    "Only a survey that has run and ended can be run again. Wait for it, or stop it."
                )
            version = self.registry.resolve(request.model)
            spec, folder = _spec(old, version, request), new_part_folder(draft.id)
            self.storage.copy_files(
                (photo.source, f"{folder}/{photo.number}")
                for photo in store.stream_photos(self.jobs.db, old)
                if photo.source
            )

            def fill(session: Session, job: Job) -> starting.Chunks:
                self.registry.pin(session, version.reference, job.id)
                runs, latest = locked_runs(session, old.id)
                job.owner = latest.owner  # it may have been moved into a site meanwhile
                photos = [_afresh(photo, folder) for photo in store.each_photo(session, old.id)]
                store.insert_photos(session, job.id, photos)
                spec.reading = spec.reading.with_names_of(photo.review for photo in photos if photo.review)
                spec.taught = taught_classes(session, version.job_id, origin_of(session, old.id))
                store.save_spec(job, spec)
                tally, files = Tally.empty(len(spec.reading.classes)), store.totals_of(old).files
                store.save_totals(
                    job, Totals(tally=tally, last_upload=now(), files=files, photos=len(photos))
                )
                append_run(session, runs, job)
                return starting.begin(session, job, None)

            return draft.commit(spec={}, fill=fill)


def _spec(old: Job, version: ModelVersion, request: RerunRequest) -> SurveySpec:
    spec = store.spec_of(old)
    before, is_same_model = spec.reading, spec.reference == version.reference
    confidence = request.confidence or (before.confidence if is_same_model else None)
    thresholds = before.action_thresholds if request.action_thresholds is None else request.action_thresholds
    if lost := [name for name in thresholds if name not in version.manifest.classes]:
        raise InputError(
            f"{version.reference} cannot count {', '.join(lost)}, for which the survey has a threshold. "
            "Mark some and teach it again, or give other `action_thresholds`."
        )
    reading = Reading.of(version.manifest, confidence, thresholds)
    reading.extra_columns, reading.upload_is_partial = before.extra_columns, before.upload_is_partial
    changes = {
        "model": version.name,
        "version": version.version,
        "reading": reading,
        "training": version.job_id,
        "first_made_at": spec.first_made_at or old.created_at,
        "attestation": spec.attestation if is_same_model and confidence == before.confidence else None,
    }
    return spec.model_copy(update=changes)


def _afresh(photo: PhotoRecord, folder: str) -> PhotoRecord:
    """With all but the model's result. A photo that was refused at its upload keeps that error."""
    source, error = (f"{folder}/{photo.number}", None) if photo.source else ("", photo.error)
    return replace(
        photo, source=source, error=error, status="pending", packed=None, truncated=False, species=None
    )

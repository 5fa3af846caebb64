"""Making a survey: its photos, at once or in parts, and its start."""

import math
import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from leafscout.infra.database import Database, now
from leafscout.infra.errors import Conflict, Unavailable
from leafscout.infra.keys import Principal
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job, job_folder
from leafscout.registry.operations import Registry
from leafscout.settings import Settings
from leafscout.surveys import store
from leafscout.surveys.schemas import NewSurvey
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import KIND, PartRow
from leafscout.surveys.webhook import check_webhook_url
from leafscout_core.errors import InputError
from leafscout_core.surveys.intake import apply_sheet, check_photo_count, list_photos
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import Tally
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.sheets import Sheet, read_sheet

Files = Sequence[tuple[str, Path]]

MIN_CHUNK_PHOTOS, MAX_CHUNK_PHOTOS = 64, 1024
CHUNK_BYTES = 48 * 2**20
_NO_PHOTOS = "Send photos or zips of photos in `files`; hidden files and empty folders are skipped."


@dataclass(frozen=True)
class Surveys:
    db: Database
    jobs: Jobs
    registry: Registry
    storage: Storage
    scratch: Scratch
    settings: Settings

    def create(
        self,
        principal: Principal,
        request: NewSurvey,
        files: Files,
        sheet_data: bytes | None,
        *,
        idempotency_key: str | None,
        fingerprint: str,
    ) -> Job:
        with self.jobs.draft(KIND, principal, idempotency_key, fingerprint=fingerprint) as draft:
            if draft.existing:
                return draft.existing
            if request.webhook_url:
                check_webhook_url(request.webhook_url, self.settings)
            version = self.registry.resolve(request.model)
            spec = SurveySpec(
                name=request.name,
                model=version.name,
                version=version.version,
                reading=Reading.of(version.manifest, request.confidence, request.action_thresholds),
                webhook_url=request.webhook_url,
                unwrap_zips=request.unwrap_zips,
                has_sheet=sheet_data is not None,
                sheet_encoding=request.sheet_encoding,
            )
            sheet = None if sheet_data is None else read_sheet(sheet_data, request.sheet_encoding)
            with self.scratch.folder() as scratch:
                photos = self._list_photos(files, scratch, spec)
                if not photos and not request.open:
                    raise InputError(
                        f"The survey has no photos. {_NO_PHOTOS} Or set `open=true` and add them later."
                    )
                if sheet and not request.open:
                    apply_sheet(sheet, photos)
                    spec.reading.extra_columns = sheet.extra_columns
                self._store_files(_new_part_folder(draft.id), photos)
            if sheet_data is not None and request.open:
                self.storage.put(_sheet_key(draft.id), sheet_data)

            def fill(session: Session, job: Job) -> Iterable[dict[str, Any]]:
                self.registry.pin(session, version.reference, job.id)
                totals = Totals(
                    tally=Tally.empty(len(spec.reading.classes)), last_upload=now(), photos=len(photos)
                )
                store.insert_photos(session, job.id, photos)
                if not request.open:
                    totals.plots = store.insert_plots(session, job.id, photos, spec.reading)
                job.progress = totals.model_dump(mode="json")
                return () if request.open else _chunks(photos)

            return draft.commit(spec=spec.model_dump(mode="json"), fill=fill, open=request.open)

    def add_photos(
        self,
        principal: Principal,
        survey_id: str,
        files: Files,
        *,
        idempotency_key: str | None,
        fingerprint: str,
    ) -> Job:
        def is_new(session: Session, job: Job) -> bool:
            part = session.get(PartRow, (survey_id, idempotency_key)) if idempotency_key else None
            if part and part.fingerprint != fingerprint:
                raise Conflict(
                    "This Idempotency-Key came with other files before. Use a new key for each part."
                )
            if not part and job.status != "open":
                raise Conflict(
                    f"The survey is {job.status}; only an open one takes more photos. Make a new one."
                )
            return part is None

        job = self.jobs.get(KIND, survey_id, principal)
        with self.db.read() as session:
            if not is_new(session, job):
                return job
        if not files:
            raise InputError(f"The request has no files. {_NO_PHOTOS}")
        folder, may_be_committed = _new_part_folder(survey_id), False
        try:
            with self.scratch.folder() as scratch:
                photos = self._list_photos(files, scratch, store.spec_of(job))
                self._store_files(folder, photos)
            with self.jobs.edit(KIND, survey_id, principal) as (session, job):
                if is_new(session, job):
                    _append(session, job, photos)
                    if idempotency_key:
                        session.add(
                            PartRow(survey_id=survey_id, key=idempotency_key, fingerprint=fingerprint)
                        )
                    session.flush()
                    may_be_committed = True
            return job
        finally:
            if not may_be_committed:
                with suppress(Unavailable):
                    self.storage.delete_folder(folder)

    def start(self, principal: Principal, survey_id: str, sheet: Sheet | None) -> Job:
        """Starting again is harmless, so that a client may retry. `sheet` replaces the one given at first."""
        job = self.jobs.get(KIND, survey_id, principal)
        spec = store.spec_of(job)
        if sheet is None and spec.has_sheet and job.status == "open":
            sheet = read_sheet(self.storage.read(_sheet_key(survey_id)), spec.sheet_encoding)
        with self.jobs.edit(KIND, survey_id, principal) as (session, job):
            if job.status == "cancelled":
                raise Conflict("The survey was cancelled, so it cannot start. Make a new one.")
            if job.status != "open":
                return job
            totals = store.totals_of(job)
            if not totals.photos:
                raise InputError(
                    f"The survey has no photos. POST them to /v1/surveys/{survey_id}/photos first."
                )
            photos = store.photos_between(session, survey_id, 1, totals.photos)
            if sheet:
                spec.reading.extra_columns = sheet.extra_columns
                store.save_sheet_cells(session, survey_id, apply_sheet(sheet, photos))
            totals.plots = store.insert_plots(session, survey_id, photos, spec.reading)
            job.spec, job.progress = spec.model_dump(mode="json"), totals.model_dump(mode="json")
            self.jobs.add_tasks(session, job, _chunks(photos))
            job.status = "queued"
        return job

    def _list_photos(self, files: Files, scratch: Path, spec: SurveySpec) -> list[PhotoRecord]:
        limits, max_photo_bytes = self.settings.archive_limits, self.settings.max_photo_bytes
        return list_photos(files, scratch, limits, max_photo_bytes, unwrap=spec.unwrap_zips)

    def _store_files(self, folder: str, photos: Sequence[PhotoRecord]) -> None:
        """Move the photos' files into storage, after which their `source` is a key."""

        def moves() -> Iterator[tuple[str, Path]]:
            for photo in photos:
                if photo.source:
                    path, photo.source = Path(photo.source), f"{folder}/{photo.number}"
                    yield photo.source, path

        self.storage.put_files(moves(), move=True)


def _append(session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
    totals = store.totals_of(job)
    check_photo_count(totals.photos + len(photos))
    for photo in photos:
        photo.number += totals.photos
    store.insert_photos(session, job.id, photos)
    totals.photos += len(photos)
    totals.last_upload = now()
    job.progress = totals.model_dump(mode="json")


def _chunks(photos: Sequence[PhotoRecord]) -> Iterator[dict[str, Any]]:
    # Small enough for several workers to share, and large enough to hide the pause between chunks.
    length = min(max(math.ceil(len(photos) / 4), MIN_CHUNK_PHOTOS), MAX_CHUNK_PHOTOS)
    first, size = 1, 0
    for photo in photos:
        size += photo.size
        if photo.number - first + 1 == length or size >= CHUNK_BYTES or photo is photos[-1]:
            yield {"first": first, "last": photo.number}
            first, size = photo.number + 1, 0


def _new_part_folder(survey_id: str) -> str:
    return f"{job_folder(survey_id)}/{secrets.token_hex(6)}"


def _sheet_key(survey_id: str) -> str:
    return f"{job_folder(survey_id)}/sheet"

"""Making a survey: its photos, at once or in parts, and its start."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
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
from leafscout.jobs.webhooks import check_webhook_url
from leafscout.registry.operations import Registry
from leafscout.settings import Settings
from leafscout.surveys import siting, starting, store
from leafscout.surveys.schemas import NewSurvey, StartOptions
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import KIND, PartRow
from leafscout_core.errors import InputError
from leafscout_core.surveys.intake import apply_sheet, check_photo_count, list_photos
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import Tally
from leafscout_core.surveys.reading import Reading
from leafscout_core.surveys.sheets import Sheet, read_sheet

Files = Sequence[tuple[str, Path]]

_MOST_NOTICES = 20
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
        model, thresholds, unwrap_zips = request.model, request.action_thresholds, request.unwrap_zips
        if site_id := request.site or principal.site:
            with self.db.read() as session:
                site = siting.find_site(session, principal, site_id)
            principal, model = replace(principal, site=site.id), model or site.model
            thresholds = thresholds or site.action_thresholds
            if "unwrap_zips" not in request.model_fields_set:
                # One zip is the week itself, and the folder that wraps it would make every plot a new one.
                unwrap_zips = (request.expected_files if request.open else len(files)) == 1
        if model is None:
            raise InputError("`model` is missing. Name a model, such as `pests`, or give a `site`.")
        with self.jobs.draft(KIND, principal, idempotency_key, fingerprint=fingerprint) as draft:
            if draft.existing:
                return draft.existing
            if request.webhook_url:
                check_webhook_url(request.webhook_url, self.settings)
            version = self.registry.resolve(model)
            spec = SurveySpec(
                name=request.name,
                model=version.name,
                version=version.version,
                reading=Reading.of(version.manifest, request.confidence, thresholds),
                training=version.job_id,
                surveyed_on=request.surveyed_on,
                webhook_url=request.webhook_url,
                unwrap_zips=unwrap_zips,
                zip_encoding=request.zip_encoding,
                has_sheet=sheet_data is not None,
                sheet_encoding=request.sheet_encoding,
                expected_files=request.expected_files,
                expects_sheet=request.expects_sheet,
            )
            totals = Totals(tally=Tally.empty(len(spec.reading.classes)), last_upload=now(), files=len(files))
            if not request.open:
                _require_whole_upload(spec, totals)
            sheet = None if sheet_data is None else read_sheet(sheet_data, request.sheet_encoding)
            with self.scratch.folder() as scratch:
                photos = self._list_photos(files, scratch, spec, spec.notices)
                if not photos and not request.open:
                    raise InputError(
                        f"The survey has no photos. {_NO_PHOTOS} Or set `open=true` and add them later."
                    )
                if sheet and not request.open:
                    apply_sheet(sheet, photos)
                    spec.reading.extra_columns = sheet.extra_columns
                    spec.notices += sheet.notices
                self._store_files(new_part_folder(draft.id), photos)
            if sheet_data is not None and request.open:
                self.storage.put(starting.sheet_key(draft.id), sheet_data)

            def fill(session: Session, job: Job) -> Iterable[dict[str, Any]]:
                self.registry.pin(session, version.reference, job.id)
                siting.lock_site(session, job)
                totals.photos = len(photos)
                store.insert_photos(session, job.id, photos)
                store.save_totals(job, totals)
                return () if request.open else starting.begin(session, job, None)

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
        folder, may_be_committed = new_part_folder(survey_id), False
        notices: list[str] = []
        try:
            with self.scratch.folder() as scratch:
                photos = self._list_photos(files, scratch, store.spec_of(job), notices)
                self._store_files(folder, photos)
            with self.jobs.edit(KIND, survey_id, principal) as (session, job):
                if is_new(session, job):
                    spec = store.spec_of(job)
                    spec.notices = [*spec.notices, *notices][:_MOST_NOTICES]
                    store.save_spec(job, spec)
                    _append(session, job, photos, len(files))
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

    def start(self, principal: Principal, survey_id: str, sheet: Sheet | None, options: StartOptions) -> Job:
        """Starting again is harmless, so that a client may retry. `sheet` replaces the one given at first."""
        job = self.jobs.get(KIND, survey_id, principal)
        if sheet is None and options.expects_sheet is not False and job.status == "open":
            sheet = starting.stored_sheet(self.storage, job)
        with self.jobs.edit(KIND, survey_id, principal) as (session, job):
            if job.status == "cancelled":
                raise Conflict("The survey was cancelled, so it cannot start. Resume it, or make a new one.")
            if job.status != "open":
                return job
            spec, totals = store.spec_of(job), store.totals_of(job)
            spec.has_sheet = sheet is not None
            if options.expects_sheet is not None:
                spec.expects_sheet = options.expects_sheet
            if not options.allow_incomplete:
                _require_whole_upload(spec, totals)
            store.save_spec(job, spec)
            is_partial = bool(starting.still_to_come(spec, totals))
            self.jobs.add_tasks(
                session, job, starting.begin(session, job, sheet, upload_is_partial=is_partial)
            )
            job.status = "queued"
        return job

    def discard(self, principal: Principal, survey_id: str) -> None:
        """Delete a survey only if it holds nothing but an upload."""
        with self.jobs.edit(KIND, survey_id, principal) as (session, job):
            if job.status != "open":
                raise Conflict("The survey is no longer waiting for its upload, so it was not discarded.")
            self.jobs.delete_rows(session, job)
        self.jobs.delete_files(survey_id)

    def _list_photos(
        self, files: Files, scratch: Path, spec: SurveySpec, notices: list[str]
    ) -> list[PhotoRecord]:
        limits, max_photo_bytes = self.settings.archive_limits, self.settings.max_photo_bytes
        return list_photos(
            files,
            scratch,
            limits,
            max_photo_bytes,
            unwrap=spec.unwrap_zips,
            zip_encoding=spec.zip_encoding,
            room_for=self.scratch.room_for,
            on_notice=notices.append,
        )

    def _store_files(self, folder: str, photos: Sequence[PhotoRecord]) -> None:
        """Move the photos' files into storage, after which their `source` is a key."""

        def moves() -> Iterator[tuple[str, Path]]:
            for photo in photos:
                if photo.source:
                    path, photo.source = Path(photo.source), f"{folder}/{photo.number}"
                    yield photo.source, path

        self.storage.put_files(moves(), move=True)


def _require_whole_upload(spec: SurveySpec, totals: Totals) -> None:
    if missing := starting.still_to_come(spec, totals):
        raise Conflict(
            f"The survey still lacks {' and '.join(missing)}. Upload the rest, or start it as incomplete "
            "(`allow_incomplete`), and no plot will get an all-clear."
        )


def _append(session: Session, job: Job, photos: Sequence[PhotoRecord], files: int) -> None:
    totals = store.totals_of(job)
    check_photo_count(totals.photos + len(photos))
    for photo in photos:
        photo.number += totals.photos
    store.insert_photos(session, job.id, photos)
    totals.photos += len(photos)
    totals.files += files
    totals.last_upload = now()
    store.save_totals(job, totals)


def new_part_folder(survey_id: str) -> str:
    return f"{job_folder(survey_id)}/{secrets.token_hex(6)}"

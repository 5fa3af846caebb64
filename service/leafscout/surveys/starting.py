"""Setting a locked survey to work: for the first time, or again after it failed or was stopped."""

import math
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from leafscout.infra.storage import Storage
from leafscout.jobs.tables import Job, job_folder
from leafscout.surveys import counting, site_checks, siting, store
from leafscout.surveys.spec import SurveySpec, Totals
from leafscout.surveys.tables import PhotoRow
from leafscout_core.errors import InputError
from leafscout_core.surveys.intake import apply_sheet
from leafscout_core.surveys.sheets import Sheet, read_sheet

MIN_CHUNK_PHOTOS, MAX_CHUNK_PHOTOS = 64, 1024
CHUNK_BYTES = 48 * 2**20

Chunks = list[dict[str, Any]]


def sheet_key(survey_id: str) -> str:
    return f"{job_folder(survey_id)}/sheet"


def stored_sheet(storage: Storage, job: Job) -> Sheet | None:
    spec = store.spec_of(job)
    return read_sheet(storage.read(sheet_key(job.id)), spec.sheet_encoding) if spec.has_sheet else None


def still_to_come(spec: SurveySpec, totals: Totals) -> list[str]:
    """In words, what was announced for the upload and has not arrived."""
    files = (spec.expected_files or 0) - totals.files
    missing = [f"{files:,} of its {spec.expected_files:,} files"] if files > 0 else []
    return missing + (["its sheet"] if spec.expects_sheet and not spec.has_sheet else [])


def begin(session: Session, job: Job, sheet: Sheet | None, *, upload_is_partial: bool = False) -> Chunks:
    """Sort the uploaded photos into plots."""
    spec, totals = store.spec_of(job), store.totals_of(job)
    if not totals.photos:
        raise InputError("The survey has no photos. Upload some before you start it.")
    if sheet:
        spec.reading.extra_columns = sheet.extra_columns
        spec.notices = list(dict.fromkeys([*spec.notices, *sheet.notices]))
        photos = store.photos_between(session, job.id, 1, totals.photos)
        named = apply_sheet(sheet, photos, photos_are_missing=upload_is_partial)
        store.update_photos(session, job.id, named, store.SHEET_FIELDS)
    spec.reading.upload_is_partial |= upload_is_partial
    store.save_spec(job, spec)
    siting.match_plots(session, job)
    site_checks.join(session, job)
    counting.recount(session, job)
    return pending_chunks(session, job)


def pending_chunks(session: Session, job: Job) -> Chunks:
    """Small enough for several workers to share, and large enough to hide the pause between chunks."""
    query = select(PhotoRow.number, PhotoRow.size).filter_by(survey_id=job.id, status="pending")
    photos = session.execute(query.order_by(PhotoRow.number)).all()
    length = min(max(math.ceil(len(photos) / 4), MIN_CHUNK_PHOTOS), MAX_CHUNK_PHOTOS)
    chunks: Chunks = []
    chunk_bytes = 0
    for number, size in photos:
        if not chunks or number - chunks[-1]["first"] >= length or chunk_bytes >= CHUNK_BYTES:
            chunks.append({"first": number})
            chunk_bytes = 0
        chunks[-1]["last"] = number
        chunk_bytes += size
    return chunks

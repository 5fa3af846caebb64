"""Deletes old surveys, when the operator sets `LEAFSCOUT_SURVEY_RETENTION_DAYS`."""

import logging
from datetime import datetime

from sqlalchemy import select

from leafscout.infra.database import now
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.surveys.site_checks import before_delete
from leafscout.surveys.store import totals_of
from leafscout.surveys.tables import KIND

log = logging.getLogger(__name__)

SWEEP_SECONDS = 3600


def delete_expired(jobs: Jobs, days: float | None) -> None:
    """Safe from several processes at once."""
    if days is None:
        return

    def is_old(moment: datetime | None) -> bool:
        return moment is not None and (now() - moment).total_seconds() > days * 86_400

    def has_expired(job: Job) -> bool:
        return is_old(totals_of(job).last_upload if job.status == "open" else job.finished_at)

    with jobs.db.read() as session:
        surveys = session.execute(select(Job.id, Job.created_at).where(Job.kind == KIND)).all()
    for survey_id in (survey_id for survey_id, created_at in surveys if is_old(created_at)):
        with jobs.locked(survey_id) as (session, job):
            if job is None or not has_expired(job):
                continue
            before_delete(session, job)
            jobs.delete_rows(session, job)
        jobs.delete_files(survey_id)
        log.info("Deleted a survey past its retention", extra={"job_id": survey_id})

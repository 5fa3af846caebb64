"""A site's surveys share what is known of their model: its reviews, its teaching and its attestation."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from leafscout.jobs.tables import Job
from leafscout.surveys import counting, siting, store
from leafscout.surveys.runs import leave_runs
from leafscout.surveys.tables import RunRow, TeachingRow
from leafscout_core.surveys.check import Agreement, SiteEvidence


def alike(session: Session, job: Job, *, lock: bool = False) -> list[Job]:
    """The survey, and the others of its site with the same model version and confidence, oldest first."""
    site_id, spec = siting.site_id_of(job), store.spec_of(job)
    if site_id is None:
        return [job]
    query = select(Job).where(
        siting.surveys_of(site_id),
        Job.spec["model"].as_string() == spec.model,
        Job.spec["version"].as_integer() == spec.version,
    )
    if lock:
        query = query.with_for_update().execution_options(populate_existing=True)
    surveys = session.scalars(query.order_by(Job.created_at, Job.id))
    return [each for each in surveys if store.spec_of(each).reading.confidence == spec.reading.confidence]


def join(session: Session, job: Job) -> None:
    """Give a survey what its site knows, before it is counted."""
    if siting.site_id_of(job):
        surveys, spec = alike(session, job), store.spec_of(job)
        spec.site_evidence = _evidence(session, surveys)[job.id]
        attestations = (store.spec_of(each).attestation for each in surveys)
        spec.attestation = spec.attestation or next(filter(None, attestations), None)
        store.save_spec(job, spec)


def share(session: Session, *jobs: Job) -> None:
    """After the reviews of these surveys have changed, check the site's others again."""
    for job in jobs:
        if siting.site_id_of(job):
            refresh(session, alike(session, job, lock=True))


def others(session: Session, job: Job) -> list[Job]:
    return [each for each in alike(session, job, lock=True) if each is not job]


def before_delete(session: Session, job: Job) -> None:
    leave_runs(session, job)
    refresh(session, others(session, job))


def refresh(session: Session, surveys: Sequence[Job]) -> None:
    """These are locked, and all that count of one group of `alike`."""
    evidence = _evidence(session, surveys)
    for survey in surveys:
        spec = store.spec_of(survey)
        if spec.site_evidence != evidence[survey.id]:
            store.save_spec(survey, spec.model_copy(update={"site_evidence": evidence[survey.id]}))
            counting.recheck(session, survey)


def _evidence(session: Session, surveys: Sequence[Job]) -> dict[str, SiteEvidence]:
    if not surveys:
        return {}
    runs = select(Job.id, RunRow.origin).outerjoin(RunRow).where(Job.owner == surveys[0].owner)
    origins = {survey_id: origin or survey_id for survey_id, origin in session.execute(runs)}
    training = next(filter(None, (store.spec_of(survey).training for survey in surveys)), None)
    teaching = session.get(TeachingRow, training) if training else None
    lessons = teaching.classes_by_origin if teaching else {}
    taught = sorted({name for origin in origins.values() for name in lessons.get(origin, ())})
    # Runs of the same photos share their reviews, which must count once.
    reviewed: dict[str, Agreement] = {}
    for survey in surveys:
        agreement, origin = store.totals_of(survey).agreement, origins[survey.id]
        if agreement.photos > reviewed.get(origin, Agreement()).photos:
            reviewed[origin] = agreement
    return {
        survey.id: SiteEvidence(
            Agreement.sum(each for origin, each in reviewed.items() if origin != origins[survey.id]), taught
        )
        for survey in surveys
    }

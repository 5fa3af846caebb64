"""Correcting a survey afterwards, and moving it into a site."""

from collections.abc import Mapping, Sequence

from sqlalchemy.orm import Session

from leafscout.infra.errors import Forbidden, NotFound
from leafscout.infra.keys import Principal, site_owner
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.surveys import counting, site_checks, siting, store
from leafscout.surveys.runs import lock_runs
from leafscout.surveys.schemas import SurveyChange
from leafscout.surveys.tables import SiteRow
from leafscout_core.surveys.reading import check_thresholds


def correct(jobs: Jobs, principal: Principal, survey_id: str, change: SurveyChange) -> Job:
    """All runs of the same photos have one date and one site."""
    with jobs.db.write() as session:
        site = siting.find_site(session, principal, change.site, lock=True) if change.site else None
        runs = lock_runs(session, survey_id)
        job = next((run for run in runs if run.id == survey_id), None)
        if job is None:
            raise NotFound("The survey has been deleted.")
        if site and site.id != siting.site_id_of(job):
            if not principal.may("admin"):
                raise Forbidden("Moving a survey into a site needs an admin key.")
            _move(session, runs, site)
        if change.name is not None:
            store.save_spec(job, store.spec_of(job).model_copy(update={"name": change.name}))
        if "surveyed_on" in change.model_fields_set:
            for run in runs:
                store.save_spec(
                    run, store.spec_of(run).model_copy(update={"surveyed_on": change.surveyed_on})
                )
                counting.rejudge(session, run)
        if change.action_thresholds is not None:
            check_thresholds(change.action_thresholds, store.spec_of(job).reading.classes)
            set_thresholds(session, job, change.action_thresholds)
    return job


def set_thresholds(session: Session, job: Job, thresholds: Mapping[str, float]) -> None:
    """Those of classes that the survey's model does not count are left out."""
    spec = store.spec_of(job)
    known = {name: value for name, value in thresholds.items() if name in spec.reading.classes}
    if known != spec.reading.action_thresholds:
        spec.reading.action_thresholds = known
        store.save_spec(job, spec)
        counting.rejudge(session, job)


def _move(session: Session, runs: Sequence[Job], site: SiteRow) -> None:
    left_behind = [[each for each in site_checks.others(session, run) if each not in runs] for run in runs]
    for run in runs:
        # Its idempotency key was unique only among its old owner's.
        run.owner, run.idempotency_key = site_owner(site.id), None
    for run in runs:
        if store.totals_of(run).plots:
            siting.match_plots(session, run)
            site_checks.join(session, run)
            counting.recount(session, run)
        if not store.spec_of(run).reading.action_thresholds:
            set_thresholds(session, run, site.action_thresholds)
    site_checks.share(session, *runs)
    for surveys in left_behind:
        site_checks.refresh(session, surveys)

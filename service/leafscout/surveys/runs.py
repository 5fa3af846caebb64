"""A survey and its reruns: runs over the same photos, which share their reviews and one place in trends."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, and_, exists, or_, select
from sqlalchemy.orm import Session, aliased

from leafscout.jobs.tables import Job
from leafscout.surveys import siting, store
from leafscout.surveys.tables import RunRow


def origin_of(session: Session, survey_id: str) -> str:
    """The id of the survey that the photos were uploaded to, which may have been deleted since."""
    run = session.get(RunRow, survey_id)
    return run.origin if run else survey_id


def run_ids(session: Session, origin: str) -> Sequence[str]:
    """Oldest first."""
    query = select(RunRow.survey_id).filter_by(origin=origin).order_by(RunRow.position)
    return session.scalars(query).all() or [origin]


def lock_runs(session: Session, survey_id: str) -> list[Job]:
    """Every run of the survey's photos, oldest first. All writers lock them in this order."""
    if job := session.get(Job, survey_id):
        siting.lock_site(session, job)
    origin = origin_of(session, survey_id)
    locked: dict[str, Job | None] = {}
    # A rerun may be added while we wait for a lock.
    while waiting := [run_id for run_id in run_ids(session, origin) if run_id not in locked]:
        for run_id in waiting:
            locked[run_id] = session.get(Job, run_id, with_for_update=True, populate_existing=True)
    return [job for job in locked.values() if job]


def append_run(session: Session, runs: Sequence[Job], rerun: Job) -> None:
    last = session.get(RunRow, runs[-1].id) or RunRow(survey_id=runs[-1].id, origin=runs[-1].id, position=0)
    session.add_all([last, RunRow(survey_id=rerun.id, origin=last.origin, position=last.position + 1)])
    _link([*runs, rerun])


def leave_runs(session: Session, job: Job) -> None:
    """Before a survey is deleted, its neighbours are pointed at each other."""
    _link([run for run in lock_runs(session, job.id) if run is not job])


def _link(runs: Sequence[Job]) -> None:
    ids = [None, *(run.id for run in runs), None]
    for position, run in enumerate(runs):
        totals = store.totals_of(run)
        totals.rerun_of, totals.replaced_by = ids[position], ids[position + 2]
        store.save_totals(run, totals)


def stands_in_trends() -> ColumnElement[bool]:
    """Of the runs of the same photos, a `Job` is the latest that succeeded or, if none has, the first."""
    own, other, other_job = aliased(RunRow), aliased(RunRow), aliased(Job)
    is_later, has_succeeded = other.position > own.position, other_job.status == "succeeded"
    return ~exists().where(
        own.survey_id == Job.id,
        other.origin == own.origin,
        other_job.id == other.survey_id,
        or_(
            and_(is_later, has_succeeded),
            and_(Job.status != "succeeded", other.position < own.position),
        ),
    )


def was_run_by(model: str) -> ColumnElement[bool]:
    """A `Job`, or another run of its photos, used this model: teaching under a new name leaves no gap."""
    own, other, other_job = aliased(RunRow), aliased(RunRow), aliased(Job)
    return or_(
        Job.spec["model"].as_string() == model,
        exists().where(
            own.survey_id == Job.id,
            other.origin == own.origin,
            other_job.id == other.survey_id,
            other_job.spec["model"].as_string() == model,
        ),
    )

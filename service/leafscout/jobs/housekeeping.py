"""Deletes the files of crashed requests and deleted jobs."""

from sqlalchemy import delete, select

from leafscout.jobs.tables import Leftover, job_folder
from leafscout.platform.database import now
from leafscout.services import Services


def keep_house(services: Services) -> None:
    services.scratch_space.remove_abandoned()
    _remove_leftovers(services)
    services.db.keep_reserve()


def _remove_leftovers(services: Services) -> None:
    with services.db.read() as session:
        job_ids = session.scalars(select(Leftover.job_id).where(Leftover.delete_after < now())).all()
    for job_id in job_ids:
        services.storage.delete_folder(job_folder(job_id))
        with services.db.write() as session:
            session.execute(delete(Leftover).where(Leftover.job_id == job_id))

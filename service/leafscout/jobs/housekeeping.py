"""Deletes the files of crashed requests and deleted jobs."""

import shutil

from sqlalchemy import delete, select

from leafscout.jobs.tables import Job, Leftover, job_folder
from leafscout.platform.database import now
from leafscout.services import Services


def keep_house(services: Services) -> None:
    services.scratch_space.remove_abandoned()
    _remove_work_folders(services)
    _remove_leftovers(services)


def _remove_work_folders(services: Services) -> None:
    """A job may be deleted through another machine than the one that worked on it."""
    for folder in services.jobs.work_folders.glob("*"):
        with services.db.read() as session:
            is_wanted = session.get(Job, folder.name) or session.get(Leftover, folder.name)
        if not is_wanted:
            shutil.rmtree(folder, ignore_errors=True)


def _remove_leftovers(services: Services) -> None:
    with services.db.read() as session:
        job_ids = session.scalars(select(Leftover.job_id).where(Leftover.delete_after < now())).all()
    for job_id in job_ids:
        services.storage.delete_folder(job_folder(job_id))
        with services.db.write() as session:
            session.execute(delete(Leftover).where(Leftover.job_id == job_id))

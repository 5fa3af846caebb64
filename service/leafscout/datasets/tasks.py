"""The job that checks an uploaded dataset."""

import itertools
import time
from dataclasses import replace

from leafscout.datasets.operations import refuse_if_pinned, stored_archive
from leafscout.datasets.schemas import PROBLEMS_PER_KIND, CheckProgress
from leafscout.datasets.tables import index_key, report_key, short_report_key
from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Lease
from leafscout.services import Services
from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.progress import OnProgress, Stage
from leafscout_core.datasets.saved import FILES_FOLDER, INDEX_FILE, save_index

REPORT_SECONDS = 0.5


def run_check(services: Services, lease: Lease) -> None:
    job, storage, on_progress = lease.job, services.storage, _reporter(lease)
    with services.scratch() as folder:
        with stored_archive(services, job.id) as archive:
            done, total = itertools.count(1), len(archive.entries)
            archive.extract(folder / FILES_FOLDER, lambda: on_progress("unpacking", next(done), total))
        checked = check_dataset(folder / FILES_FOLDER, seed=job.spec["seed"], on_progress=on_progress)
        save_index(replace(checked.dataset, name=job.spec["name"]), folder)
        # A repeated check writes the same bytes, so these need no fence.
        storage.put_file(index_key(job.id), folder / INDEX_FILE, move=True)
        report = checked.report
        storage.put(report_key(job.id), report.model_dump_json().encode())
        storage.put(short_report_key(job.id), report.shortened(PROBLEMS_PER_KIND).model_dump_json().encode())
        with lease.finish() as (_, locked):
            locked.result = report.model_dump(mode="json", exclude={"problems"})


def _reporter(lease: Lease) -> OnProgress:
    due = 0.0

    def on_progress(stage: Stage, done: int, total: int) -> None:
        nonlocal due
        lease.check()
        if time.monotonic() >= due:
            lease.report(CheckProgress(stage=stage, done=done, total=total).model_dump())
            due = time.monotonic() + REPORT_SECONDS

    return on_progress


DATASET = JobKind(queue="surveys", run=run_check, before_delete=refuse_if_pinned)

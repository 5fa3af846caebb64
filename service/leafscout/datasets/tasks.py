"""The job that checks an uploaded dataset."""

import time
from dataclasses import dataclass

from leafscout.datasets.checking import check_folder
from leafscout.datasets.operations import Datasets, refuse_if_pinned
from leafscout.datasets.schemas import CheckProgress
from leafscout.infra.scratch import Scratch
from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Lease
from leafscout_core.datasets.progress import OnProgress, Stage
from leafscout_core.datasets.saved import FILES_FOLDER

REPORT_SECONDS = 0.5


@dataclass(frozen=True)
class DatasetWork:
    datasets: Datasets
    scratch: Scratch

    def kind(self) -> JobKind:
        return JobKind(queue="checks", run=self.run_check, before_delete=refuse_if_pinned)

    def run_check(self, lease: Lease) -> None:
        job, on_progress = lease.job, _reporter(lease)
        with self.scratch.folder() as folder:
            self.datasets.unpack(job.id, folder, lambda done, total: on_progress("unpacking", done, total))
            checked = check_folder(folder / FILES_FOLDER, job.spec["name"], job.spec["seed"], on_progress)
            # A repeated check writes the same bytes, so this needs no fence.
            summary = self.datasets.keep_check(job.id, checked, folder)
            with lease.finish() as (_, locked):
                locked.result = summary


def _reporter(lease: Lease) -> OnProgress:
    due = 0.0

    def on_progress(stage: Stage, done: int, total: int) -> None:
        nonlocal due
        lease.check()
        if time.monotonic() >= due:
            lease.report(CheckProgress(stage=stage, done=done, total=total).model_dump())
            due = time.monotonic() + REPORT_SECONDS

    return on_progress

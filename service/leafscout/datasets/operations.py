"""Storing datasets, and handing checked ones to the jobs that use them."""

import itertools
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from leafscout.datasets.schemas import PROBLEMS_PER_KIND
from leafscout.datasets.tables import KIND, DatasetPin, archive_key, index_key, report_key, short_report_key
from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import Principal
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import ENDED, Job
from leafscout_core.archives import Archive, ArchiveLimits, file_chunks, stream_zip
from leafscout_core.datasets.check import CheckedDataset, describe
from leafscout_core.datasets.dataset import Dataset, Format, Split
from leafscout_core.datasets.formats.write import LabelledPhoto, dataset_files, labelled_photos
from leafscout_core.datasets.report import ReportSummary
from leafscout_core.datasets.saved import (
    FILES_FOLDER,
    INDEX_FILE,
    load_dataset,
    load_index,
    save_index,
    save_photos,
)


@dataclass(frozen=True)
class DatasetSummary:
    """`splits` counts images; `report` has the boxes too."""

    id: str
    name: str
    classes: tuple[str, ...]
    splits: dict[Split, int]
    report: ReportSummary


@dataclass(frozen=True)
class Datasets:
    jobs: Jobs
    storage: Storage
    limits: ArchiveLimits
    scratch: Scratch

    def create(
        self,
        principal: Principal,
        upload: Path,
        *,
        name: str,
        seed: int,
        zip_encoding: str | None = None,
        idempotency_key: str | None = None,
        fingerprint: str = "",
    ) -> Job:
        """Takes over the zip at `upload`. An unsafe or oversized one is refused before anything is stored."""
        with Archive(upload, self.limits, name="The dataset", encoding=zip_encoding) as archive:
            self.scratch.require_room(archive.unpacked_bytes)
        spec = {"name": name, "seed": seed, "size_bytes": upload.stat().st_size, "zip_encoding": zip_encoding}
        with self.jobs.draft(KIND, principal, idempotency_key, fingerprint=fingerprint) as draft:
            if draft.existing:
                return draft.existing
            self.storage.put_file(archive_key(draft.id), upload, move=True)
            return draft.commit(spec=spec)

    def store(
        self,
        principal: Principal,
        name: str,
        classes: Sequence[str],
        photos: Iterable[LabelledPhoto],
        folder: Path,
        idempotency_key: str | None = None,
    ) -> Job:
        """A dataset whose labels need no check, so it is usable at once. `folder` is for scratch."""
        dataset = save_photos(name, classes, photos, folder)
        upload = folder / "dataset.zip"
        with upload.open("wb") as file:
            file.writelines(
                stream_zip((sample.path.name, file_chunks(sample.path)) for sample in dataset.samples)
            )
        spec = {"name": name, "seed": 0, "size_bytes": upload.stat().st_size}
        with self.jobs.draft(KIND, principal, idempotency_key) as draft:
            if draft.existing:
                return draft.existing
            self.storage.put_file(archive_key(draft.id), upload, move=True)
            summary = self.keep_check(draft.id, CheckedDataset(dataset, describe(dataset)), folder)

            def fill(_session: Session, job: Job) -> tuple[()]:
                job.result = summary
                return ()

            return draft.commit(spec=spec, fill=fill)

    def keep_check(self, dataset_id: str, checked: CheckedDataset, folder: Path) -> dict[str, Any]:
        """Stores the index and reports of the dataset in `folder`, and gives the summary for its job."""
        save_index(checked.dataset, folder)
        self.storage.put_file(index_key(dataset_id), folder / INDEX_FILE, move=True)
        report = checked.report
        self.storage.put(report_key(dataset_id), report.model_dump_json().encode())
        short = report.shortened(PROBLEMS_PER_KIND)
        self.storage.put(short_report_key(dataset_id), short.model_dump_json().encode())
        return report.model_dump(mode="json", exclude={"problems"})

    @contextmanager
    def archive(self, dataset_id: str) -> Iterator[Archive]:
        with self.jobs.db.read() as session:
            job = session.get(Job, dataset_id)
            # Release 0.1.0 took any name that was not Unicode for cp437, and its index has them so.
            encoding = job.spec.get("zip_encoding", "cp437") if job else None
        with (
            self.storage.local_file(archive_key(dataset_id)) as path,
            Archive(path, self.limits, name="the dataset", encoding=encoding) as archive,
        ):
            yield archive

    def unpack(self, dataset_id: str, folder: Path, on_file: Callable[[int, int], None]) -> None:
        with self.archive(dataset_id) as archive, self.scratch.room_for(archive.unpacked_bytes):
            done = itertools.count(1)
            archive.extract(folder / FILES_FOLDER, lambda: on_file(next(done), len(archive.entries)))

    def fetch(self, dataset_id: str, folder: Path, on_step: Callable[[], None] = lambda: None) -> Dataset:
        """The dataset as its check saw it, unpacked in `folder`, from where `load_dataset` reads it again."""
        # The index comes last, so a folder without it is what a crash left behind.
        if not (folder / INDEX_FILE).exists():
            shutil.rmtree(folder / FILES_FOLDER, ignore_errors=True)
            self.unpack(dataset_id, folder, lambda _done, _total: on_step())
            self.storage.download(index_key(dataset_id), folder / INDEX_FILE)
        return load_dataset(folder)

    def fetch_usable(self, dataset_id: str, folder: Path) -> Dataset:
        """As `fetch`, for an id that a client gave."""
        with self.jobs.db.read() as session:
            usable_dataset(session, dataset_id)
        return self.fetch(dataset_id, folder)

    def export(self, dataset_id: str, format: Format) -> Iterator[bytes]:
        """A zip with the check's corrections and splits. The photos pass straight from the stored zip."""
        with self.storage.local_file(index_key(dataset_id)) as index:
            dataset = load_index(index, Path())
        with self.archive(dataset_id) as archive:
            entries = {entry.name: entry for entry in archive.entries}
            photos = labelled_photos(dataset, lambda path: archive.chunks(entries[path.as_posix()]))
            yield from stream_zip(dataset_files(format, dataset.classes, photos))


def require_checked(job: Job) -> None:
    if job.status in ("failed", "cancelled"):
        cause = job.error or f"Its check was cancelled. POST /v1/datasets/{job.id}/resume checks it again."
        raise Conflict(f"The dataset {job.id} cannot be used. {cause}")
    if job.status != "succeeded":
        raise Conflict(f"The dataset {job.id} is still being checked. Wait until its status is `succeeded`.")


def usable_dataset(session: Session, dataset_id: str) -> DatasetSummary:
    job = session.get(Job, dataset_id)
    if job is None or job.kind != KIND:
        raise NotFound(f"No dataset has the id '{dataset_id}'. GET /v1/datasets lists them.")
    require_checked(job)
    report = ReportSummary.model_validate(job.result)
    images = {split: totals.images for split, totals in report.splits.items()}
    return DatasetSummary(job.id, job.spec["name"], tuple(report.classes), images, report)


def pin_dataset(session: Session, dataset_id: str, job_id: str) -> DatasetSummary:
    """Keeps the dataset until the job has ended. Call it in the transaction that inserts the job."""
    # A deletion locks the same row, so it either sees this pin or has already happened.
    session.get(Job, dataset_id, with_for_update={"read": True}, populate_existing=True)
    summary = usable_dataset(session, dataset_id)
    session.merge(DatasetPin(job_id=job_id, dataset_id=dataset_id))
    return summary


def refuse_if_pinned(session: Session, job: Job) -> None:
    users = select(Job).join(DatasetPin, DatasetPin.job_id == Job.id).where(DatasetPin.dataset_id == job.id)
    if user := session.scalar(users.where(Job.status.not_in(ENDED)).limit(1)):
        raise Conflict(f"The {user.kind} {user.id} uses this dataset. Cancel it, or wait until it has ended.")

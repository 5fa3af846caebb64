"""Datasets, training runs and evaluations."""

import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from leafscout.client.connection import Connection, ReportingFile, StrPath, given, idempotent, route
from leafscout.datasets.schemas import DatasetDetail, DatasetListing
from leafscout.trainings.schemas import Evaluation, Training
from leafscout_core.datasets.dataset import Format
from leafscout_core.evaluation.assessment import ScoredSplit
from leafscout_core.model.network_config import Architecture
from leafscout_core.training.recipe import RecipeName
from leafscout_core.training.report import Plan


class TrainingChoices(TypedDict, total=False):
    """Whatever is left out is chosen from the data."""

    start_from: str | None
    compare_with: str | None
    architecture: Architecture | None
    network: Mapping[str, Any] | None
    recipe: RecipeName | None
    overrides: Mapping[str, Any] | None
    epochs: int | None
    minutes: float | None
    image_size: int | None
    batch_size: int | None
    tile: Literal["auto", "on", "off"] | None
    seed: int | None
    card: Mapping[str, Any] | None
    webhook_url: str | None


class TrainingCalls(Connection):
    def create_dataset(
        self,
        source: StrPath,
        *,
        name: str | None = None,
        seed: int | None = None,
        zip_encoding: str | None = None,
        on_upload: Callable[[int, int], object] | None = None,
        idempotency_key: str | None = None,
    ) -> DatasetDetail:
        """Upload a zip or folder of labelled photos. `on_upload` gets the bytes sent and the bytes in all."""
        source = Path(source)
        fields = given(
            {
                "name": name or (source.resolve().name if source.is_dir() else source.stem),
                "seed": seed,
                "zip_encoding": zip_encoding,
            }
        )
        with _as_zip(source) as path, ReportingFile(path, on_upload) as file:
            files, headers = {"file": ("dataset.zip", file)}, idempotent(idempotency_key)
            return self._call(
                DatasetDetail, "POST", route("datasets"), data=fields, files=files, headers=headers
            )

    def get_dataset(self, id: str) -> DatasetDetail:
        return self._call(DatasetDetail, "GET", route("datasets", id))

    def wait_for_dataset(
        self,
        id: str,
        on_progress: Callable[[DatasetDetail], object] | None = None,
        *,
        timeout_seconds: float | None = None,
    ) -> DatasetDetail:
        """The dataset with its `report`, once it has been checked."""
        return self._wait("dataset", lambda: self.get_dataset(id), on_progress, timeout_seconds)

    def list_datasets(self) -> Iterator[DatasetListing]:
        return self._items(DatasetListing, route("datasets"))

    def export_dataset(self, id: str, format: Format, target: StrPath) -> Path:
        return self._download(route("datasets", id, "export"), target, format=format)

    def delete_dataset(self, id: str) -> None:
        self._delete(route("datasets", id))

    def create_training(
        self,
        dataset: str | Sequence[str],
        model: str,
        *,
        idempotency_key: str | None = None,
        **options: Unpack[TrainingChoices],
    ) -> Training:
        """Queue a run on checked datasets, given by id. It ends in a new, unpromoted version of `model`."""
        request = given({"dataset": dataset, "model": model, **options})
        return self._call(
            Training, "POST", route("trainings"), json=request, headers=idempotent(idempotency_key)
        )

    def preview_training(
        self, dataset: str | Sequence[str], model: str, **options: Unpack[TrainingChoices]
    ) -> Plan:
        """What `create_training` would teach, and which classes it would lose. Nothing is queued."""
        request = given({"dataset": dataset, "model": model, **options})
        return self._call(Plan, "POST", route("trainings", "preview"), json=request)

    def get_training(self, id: str) -> Training:
        return self._call(Training, "GET", route("trainings", id))

    def wait_for_training(
        self,
        id: str,
        on_progress: Callable[[Training], object] | None = None,
        *,
        timeout_seconds: float | None = None,
    ) -> Training:
        return self._wait("training", lambda: self.get_training(id), on_progress, timeout_seconds)

    def list_trainings(self) -> Iterator[Training]:
        return self._items(Training, route("trainings"))

    def download_training_report(self, id: str, target: StrPath) -> Path:
        """One self-contained HTML page."""
        return self._download(route("trainings", id, "report"), target)

    def resume_training(self, id: str) -> Training:
        """Queue a failed or stopped run again, from its last checkpoint."""
        return self._call(Training, "POST", route("trainings", id, "resume"))

    def cancel_training(self, id: str) -> Training:
        return self._call(Training, "POST", route("trainings", id, "cancel"))

    def delete_training(self, id: str) -> None:
        self._delete(route("trainings", id))

    def create_evaluation(
        self,
        model: str,
        dataset: str,
        *,
        split: ScoredSplit | None = None,
        idempotency_key: str | None = None,
    ) -> Evaluation:
        request, headers = {"model": model, "dataset": dataset, "split": split}, idempotent(idempotency_key)
        return self._call(Evaluation, "POST", route("evaluations"), json=request, headers=headers)

    def get_evaluation(self, id: str) -> Evaluation:
        return self._call(Evaluation, "GET", route("evaluations", id))

    def wait_for_evaluation(
        self,
        id: str,
        on_progress: Callable[[Evaluation], object] | None = None,
        *,
        timeout_seconds: float | None = None,
    ) -> Evaluation:
        return self._wait("evaluation", lambda: self.get_evaluation(id), on_progress, timeout_seconds)


@contextmanager
def _as_zip(source: Path) -> Iterator[Path]:
    if not source.is_dir():
        yield source
        return
    from leafscout_core.paths import walk

    with tempfile.TemporaryDirectory() as scratch:
        packed = Path(scratch, "dataset.zip")
        with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:  # photos do not compress
            for name in walk(source):
                archive.write(source / name, name)
        yield packed

"""The one wiring of a process: the API, a worker and the command line all build this."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from leafscout.infra.database import Database
from leafscout.infra.disk import private_folder
from leafscout.infra.keys import Keys
from leafscout.infra.metrics import Metrics
from leafscout.infra.schema import migrate
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import FolderStorage, Storage
from leafscout.jobs.broker import Broker
from leafscout.jobs.kind import JobKind
from leafscout.jobs.operations import Jobs
from leafscout.jobs.reconciler import Reconciler
from leafscout.jobs.runner import Runner
from leafscout.registry.catalog import Catalog
from leafscout.registry.files import VersionFiles
from leafscout.registry.loaded import LoadedModels
from leafscout.registry.operations import Registry
from leafscout.settings import Settings

if TYPE_CHECKING:
    from leafscout.datasets.operations import Datasets


class Services:
    """Only entry points hold this. A feature is imported at its first use, which keeps start-up short."""

    def __init__(self, settings: Settings) -> None:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings = settings
        self.scratch = Scratch(settings.data_dir / "scratch", settings.min_free_bytes)
        self.db = Database(settings)
        self.storage = open_storage(settings, self.scratch)
        self.metrics = Metrics()
        self.keys = Keys(self.db, settings)
        self.jobs = Jobs(
            self.db, self.storage, Broker(settings, self.scratch), lambda name: KINDS[name](self)
        )
        model_files = VersionFiles(self.storage, self.scratch, private_folder(settings.data_dir / "models"))
        self.registry = Registry(self.db, model_files)
        self.models = LoadedModels(model_files, settings, self.metrics)
        self.catalog = Catalog(self.registry, self.models, self.scratch)

    @property
    def datasets(self) -> "Datasets":
        from leafscout.datasets.operations import Datasets

        return Datasets(self.jobs, self.storage, self.settings.archive_limits, self.scratch)

    def runner(self, name: str | None = None) -> Runner:
        return Runner(self.jobs, self.metrics, self.settings, name)

    def reconciler(self) -> Reconciler:
        return Reconciler(self.jobs, self.metrics, self.settings)

    def close(self) -> None:
        self.jobs.broker.close()
        self.db.close()
        self.scratch.close()


@contextmanager
def open_services(settings: Settings) -> Iterator[Services]:
    """Services on an up-to-date database."""
    services = Services(settings)
    try:
        migrate(services.db)
        yield services
    finally:
        services.close()


def open_storage(settings: Settings, scratch: Scratch) -> Storage:
    if settings.storage_url is None:
        return FolderStorage(private_folder(settings.data_dir / "storage"), scratch)
    if not settings.storage_url.startswith("s3://"):
        return FolderStorage(Path(settings.storage_url.removeprefix("file://")).resolve(), scratch)
    from leafscout.infra.s3 import S3Storage

    return S3Storage(settings, scratch)


def _survey(of: Services) -> JobKind:
    from leafscout.surveys.tasks import SurveyWork

    return SurveyWork(of.db, of.jobs, of.registry, of.models, of.storage, of.metrics, of.settings).kind()


def _dataset(of: Services) -> JobKind:
    from leafscout.datasets.tasks import DatasetWork

    return DatasetWork(datasets=of.datasets, scratch=of.scratch).kind()


def _training(of: Services) -> JobKind:
    from leafscout.trainings.tasks import TrainingWork

    return TrainingWork(of.db, of.datasets, of.registry, of.storage, of.scratch, of.settings).kind()


def _evaluation(of: Services) -> JobKind:
    from leafscout.trainings.tasks import EvaluationWork

    return EvaluationWork(of.datasets, of.registry, of.models, of.scratch).kind()


KINDS: dict[str, Callable[[Services], JobKind]] = {
    "survey": _survey,
    "dataset": _dataset,
    "training": _training,
    "evaluation": _evaluation,
}

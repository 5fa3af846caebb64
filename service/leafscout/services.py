"""The one wiring of a process: the API, a worker and the command line all build this."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from leafscout.jobs.operations import Jobs
from leafscout.platform.database import Database
from leafscout.platform.keys import Keys
from leafscout.platform.metrics import Metrics
from leafscout.platform.schema import migrate
from leafscout.platform.scratch import Scratch
from leafscout.platform.storage import Storage
from leafscout.registry.catalog import Catalog
from leafscout.registry.files import VersionFiles
from leafscout.registry.loaded import LoadedModels
from leafscout.registry.operations import Registry
from leafscout.settings import Settings


class Services:
    def __init__(self, settings: Settings) -> None:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings = settings
        self.scratch_space = Scratch(settings.data_dir / "scratch")
        self.db = Database(settings)
        self.storage = Storage(settings, self.scratch_space)
        self.metrics = Metrics()
        self.keys = Keys(self.db, settings)
        self.jobs = Jobs(self)
        model_files = VersionFiles(self.storage, self.scratch_space, settings.data_dir / "models")
        self.registry = Registry(self.db, model_files)
        self.models = LoadedModels(model_files, settings, self.metrics)
        self.catalog = Catalog(self)
        # Each check says why the process is not ready, or gives None.
        self.readiness: dict[str, Callable[[], str | None]] = {}

    def scratch(self) -> AbstractContextManager[Path]:
        """A temporary folder on the data disk."""
        return self.scratch_space.folder()

    def close(self) -> None:
        self.jobs.broker.close()
        self.db.close()
        self.scratch_space.close()


@contextmanager
def open_services(settings: Settings) -> Iterator[Services]:
    """Services on an up-to-date database."""
    services = Services(settings)
    try:
        migrate(services.db)
        yield services
    finally:
        services.close()

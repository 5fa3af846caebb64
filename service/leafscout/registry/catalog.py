"""What each reference stands for in this process, so that detection never waits for the database."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from leafscout.infra.errors import Conflict, Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.registry.loaded import LoadedModels
from leafscout.registry.operations import Registry
from leafscout.registry.schemas import RunsOn
from leafscout.registry.versions import ModelVersion
from leafscout_core.errors import InferenceError, LeafscoutError, ModelFormatError
from leafscout_core.model.manifest import PartName
from leafscout_core.model_files import unpack_model

if TYPE_CHECKING:
    from leafscout_core.datasets.dataset import Dataset
    from leafscout_core.inference.detector import Detector

log = logging.getLogger(__name__)

RETRY_SECONDS = 10


@dataclass(frozen=True, slots=True)
class ServedModel:
    version: ModelVersion
    detector: "Detector"


class Catalog:
    """Every change to what serves goes through here, and `refresh` picks up those of other processes."""

    def __init__(self, registry: Registry, models: LoadedModels, scratch: Scratch) -> None:
        self._registry = registry
        self._models = models
        self._scratch = scratch
        self._versions: dict[str, ModelVersion] = {}
        self._changing = threading.Lock()
        self._retry_at: dict[str, float] = {}

    def if_warm(self, reference: str) -> ServedModel | None:
        """Never blocks."""
        version = self._versions.get(reference)
        detector = self._models.if_loaded(version) if version else None
        return ServedModel(version, detector) if version and detector else None

    def runs_on(self, version: ModelVersion) -> dict[PartName, RunsOn]:
        detector = self._models.if_loaded(version)
        engines = detector.engines if detector else {}
        return {part: RunsOn(runtime=one.description, reason=one.reason) for part, one in engines.items()}

    def version(self, reference: str) -> ModelVersion:
        known = self._versions.get(reference)
        return known or self._versions.setdefault(reference, self._registry.resolve(reference))

    def load(self, reference: str) -> ServedModel:
        version = self.version(reference)
        try:
            served = ServedModel(version, self._models.detector(version))
        except (ModelFormatError, InferenceError) as error:  # not the caller's fault
            raise Unavailable(f"{version.reference} cannot be loaded. {error}", RETRY_SECONDS) from error
        self._versions.setdefault(version.reference, version)
        return served

    def upload(self, name: str, archive: Path) -> ModelVersion:
        self._registry.check_spelling(name)
        with self._scratch.folder() as folder:
            unpack_model(archive, folder)
            return self.add(name, folder)

    def import_onnx(
        self,
        name: str,
        source: Path,
        classes: str | None = None,
        image_size: int | None = None,
        fetch_dataset: "Callable[[Path], Dataset] | None" = None,
    ) -> ModelVersion:
        """`classes` has a name a line, or commas between them. `fetch_dataset` gets a scratch folder."""
        from leafscout_core.export.importing import import_onnx

        self._registry.check_spelling(name)
        names = None
        if classes := (classes or "").strip():
            names = classes.splitlines() if "\n" in classes else classes.rstrip(",").split(",")
        with self._scratch.folder() as folder, self._scratch.folder() as photos:
            dataset = fetch_dataset(photos) if fetch_dataset else None
            import_onnx(source, folder, classes=names, image_size=image_size, dataset=dataset)
            return self.add(name, folder)

    def add(self, name: str, folder: Path) -> ModelVersion:
        """Make a new, unpromoted version of a model that proves to run."""
        self._registry.check_spelling(name)
        try:
            self._models.try_out(folder)
        except InferenceError as error:
            raise ModelFormatError(f"The model does not run. {error}") from error
        return self._registry.add(name, folder)

    def promote(self, version: ModelVersion, *, rolling_back: bool = False) -> None:
        """Warm the version first. If that fails, nothing changes."""
        try:
            self._models.detector(version, replacing=self._versions.get(version.name))
        except (ModelFormatError, InferenceError) as error:
            raise Conflict(
                f"{version.reference} cannot be loaded, so it was not promoted. {error}"
            ) from error
        with self._changing:
            self._registry.promote(version, rolling_back=rolling_back)
            self._switch(version.name, version)

    def roll_back(self, name: str) -> ModelVersion:
        version = self._registry.previous(name)
        self.promote(version, rolling_back=True)
        return version

    def demote(self, name: str) -> None:
        with self._changing:
            self._registry.demote(name)
            self._switch(name, None)

    def delete(self, reference: str) -> ModelVersion:
        with self._changing:
            version = self._registry.delete(reference)
            self._switch(version.reference, None)
        return version

    def refresh(self) -> None:
        """Follow other processes' promotions and deletions."""
        known = self._versions.copy()  # before the queries, so that it is never newer than their answers
        if not known:
            return
        promoted_ids = self._registry.promoted_ids()
        existing_ids = self._registry.existing_ids({version.id for version in known.values()})
        for reference, old in known.items():
            if reference == old.reference:
                if old.id not in existing_ids:
                    self._switch_from(reference, old, None)
            elif promoted_ids.get(reference) != old.id:
                self._follow_promotion(old)

    def _follow_promotion(self, old: ModelVersion) -> None:
        new = self._registry.promoted(old.name)
        if new and old in self._models:
            if time.monotonic() < self._retry_at.get(new.id, 0):
                return
            try:
                self._models.detector(new, replacing=old)
            except LeafscoutError as error:
                log.error("%s cannot be loaded, so %s keeps serving: %s", new.reference, old.reference, error)
                self._retry_at[new.id] = time.monotonic() + RETRY_SECONDS
                return
        self._switch_from(old.name, old, new)

    def _switch_from(self, reference: str, old: ModelVersion, new: ModelVersion | None) -> None:
        with self._changing:
            if self._versions.get(reference) is old:
                self._switch(reference, new)

    def _switch(self, reference: str, new: ModelVersion | None) -> None:
        old = self._versions.get(reference)
        if new:
            self._versions[reference] = self._versions[new.reference] = new
        else:
            self._versions.pop(reference, None)
        if old and (new is None or new.id != old.id):
            self._models.release(old)

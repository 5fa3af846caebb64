"""A version's files: one zip in storage, unpacked on first use into this machine's data folder."""

import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path

from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.registry.versions import ModelVersion
from leafscout_core.errors import ModelFormatError
from leafscout_core.model.files import read_manifest, verify_checksums
from leafscout_core.model.manifest import Manifest
from leafscout_core.model_files import pack_model, unpack_model
from leafscout_core.starters import STARTERS, starter_folder


@dataclass(frozen=True)
class StagedModel:
    """A model that lies in storage, but is not a version yet."""

    id: str
    manifest: Manifest
    size_bytes: int


def archive_key(version_id: str) -> str:
    return f"models/{version_id}.zip"


class VersionFiles:
    def __init__(self, storage: Storage, scratch: Scratch, cache: Path) -> None:
        self._storage = storage
        self._scratch = scratch
        self._cache = cache

    def store(self, folder: Path) -> StagedModel:
        with self._scratch.folder() as scratch:
            archive = pack_model(folder, scratch / "model.zip")
            staged = StagedModel(uuid.uuid4().hex, read_manifest(folder), archive.stat().st_size)
            self._storage.put_file(archive_key(staged.id), archive, move=True)
        return staged

    def folder(self, version: ModelVersion) -> Path:
        if version.name in STARTERS and version.source == "starter":
            shipped = starter_folder(version.name)
            if read_manifest(shipped) == version.manifest:
                return shipped
        folder = self._cache / version.id
        if folder.is_dir():
            try:
                verify_checksums(folder)
            except ModelFormatError:  # as after a power cut
                self.drop_local_copy(version.id)
        if not folder.is_dir():
            self._unpack(version, folder)
        return folder

    def _unpack(self, version: ModelVersion, folder: Path) -> None:
        self._cache.mkdir(exist_ok=True)
        with self._scratch.folder() as scratch:
            try:
                with self._storage.local_file(archive_key(version.id)) as archive:
                    unpack_model(archive, scratch / "model")
            except FileNotFoundError as error:
                raise missing_files(version) from error
            try:
                (scratch / "model").rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another process was quicker
                    raise

    def drop_local_copy(self, version_id: str) -> None:
        shutil.rmtree(self._cache / version_id, ignore_errors=True)

    def local_copies(self) -> set[str]:
        return {folder.name for folder in self._cache.glob("*")}

    def delete(self, version_id: str) -> None:
        self.drop_local_copy(version_id)
        self._storage.delete(archive_key(version_id))


def missing_files(version: ModelVersion) -> ModelFormatError:
    return ModelFormatError(
        f"The files of {version.reference} are missing from storage. Restore them, or upload the model again."
    )

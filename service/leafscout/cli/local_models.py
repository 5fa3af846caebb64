"""Finds the model that a command names. The database is opened only if there is one."""

import atexit
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from leafscout.cli.arguments import settings_with
from leafscout.registry.versions import split_reference
from leafscout_core.errors import InputError
from leafscout_core.model.manifest import MANIFEST_FILE
from leafscout_core.starters import STARTERS, starter_folder

if TYPE_CHECKING:
    from leafscout.settings import Settings

TRAINED_MODEL = "model.zip"


@dataclass(frozen=True)
class LocalModel:
    name: str
    version: int | None  # only a registered model has one
    folder: Path


def model_folder(model: str, data_dir: Path | None = None) -> Path:
    return find_model(model, data_dir).folder


def find_model(model: str, data_dir: Path | None = None) -> LocalModel:
    """`model` is a model's zip or folder, a reference in the registry, or a starter."""
    if found := model_at(Path(model)):
        return found
    if Path(model).name != model or model.endswith((".zip", ".onnx")):
        raise InputError(
            f"{model} is neither a model's zip, an ONNX file nor a folder with a {MANIFEST_FILE}."
        )
    split_reference(model)
    settings = settings_with(data_dir=data_dir)
    if settings.has_database:
        return _registered(model, settings)
    if model in STARTERS:
        return LocalModel(model, None, starter_folder(model))
    raise InputError(
        f"There is no model '{model}', and no registry in {settings.data_dir}. Name a starter "
        f"({', '.join(STARTERS)}) or a model's zip or folder, or set LEAFSCOUT_DATA_DIR."
    )


def model_at(path: Path) -> LocalModel | None:
    """The model in a zip, an ONNX file, a folder or what `leafscout train` wrote. Copies last until exit."""
    name = path.resolve().name.removesuffix(".zip").removesuffix(".onnx")
    if (path / MANIFEST_FILE).is_file():
        return LocalModel(name, None, path)
    archive = path / TRAINED_MODEL if path.is_dir() else path
    if not archive.is_file():
        return None

    from leafscout_core.model_files import is_onnx, unpack_model

    folder = Path(tempfile.mkdtemp(prefix="leafscout-model-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    if is_onnx(archive, archive.name):
        from leafscout_core.export.importing import import_onnx

        import_onnx(archive, folder)
    else:
        unpack_model(archive, folder)
    return LocalModel(name, None, folder)


def _registered(reference: str, settings: "Settings") -> LocalModel:
    from leafscout.wiring import open_services

    with open_services(settings) as services:
        services.registry.register_starters()
        version = services.registry.resolve(reference)
        return LocalModel(version.name, version.version, services.registry.folder(version))

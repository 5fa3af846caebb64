"""A new model's folder, from its first copy to its place in the run's folder."""

import shutil
from pathlib import Path

from leafscout_core.atomic import replacing
from leafscout_core.model.files import verify_checksums, write_manifest
from leafscout_core.model.manifest import MAX_FILE_BYTES, Manifest
from leafscout_core.model_files import pack_model
from leafscout_core.training.report import MODEL_FOLDER, MODEL_ZIP


def copy_model(source: Path | None, folder: Path) -> Manifest | None:
    """Makes `folder` hold a copy of that model, or no model."""
    manifest = verify_checksums(source) if source else None
    if source and folder.exists() and folder.samefile(source):
        return manifest
    _clear(folder)
    if source and manifest:
        for name in manifest.checksums():
            shutil.copyfile(source / name, folder / name)
        write_manifest(folder, manifest)
    return manifest


def publish(folder: Path, out: Path) -> None:
    """Moves the model in `folder` to the run's `model`, beside its zip."""
    with replacing(out / MODEL_ZIP) as partial:
        pack_model(folder, partial)
    _clear(out / MODEL_FOLDER)
    for path in list(folder.iterdir()):
        path.replace(out / MODEL_FOLDER / path.name)
    folder.rmdir()


def _clear(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in MAX_FILE_BYTES:
        (folder / name).unlink(missing_ok=True)

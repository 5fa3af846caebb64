"""A model's folder. Its contents may come from anybody, so everything is checked as data."""

import hashlib
from pathlib import Path

from pydantic import ValidationError

from leafscout_core.atomic import replacing
from leafscout_core.errors import LimitExceeded, ModelFormatError
from leafscout_core.model.manifest import MANIFEST_FILE, MAX_FILE_BYTES, Manifest
from leafscout_core.model.tensors import REMEDY


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json(_checked_file(folder, MANIFEST_FILE).read_bytes())
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc'])) or 'file'}: {fault['msg']}" for fault in error.errors()]
        raise ModelFormatError(f"{MANIFEST_FILE} is not valid ({'; '.join(faults[:5])}). {REMEDY}") from error


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with replacing(folder / MANIFEST_FILE) as partial:
        partial.write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")


def verify_checksums(folder: Path) -> Manifest:
    manifest = read_manifest(folder)
    for name, checksum in manifest.checksums().items():
        if file_sha256(_checked_file(folder, name)) != checksum:
            raise ModelFormatError(f"{name} is corrupt: its checksum differs from the manifest's. {REMEDY}")
    return manifest


def verify_model(folder: Path) -> Manifest:
    """Check that the files are whole, and that each part's fit its description."""
    manifest = verify_checksums(folder)
    for part in manifest.parts.values():
        part.verify(folder)
    return manifest


def _checked_file(folder: Path, name: str) -> Path:
    path = folder / name
    if not path.is_file():
        raise ModelFormatError(f"The model has no {name}. {REMEDY}")
    check_size(name, path.stat().st_size)
    return path


def check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES[name]:
        raise LimitExceeded(
            f"The model's {name} is larger than the limit of {MAX_FILE_BYTES[name] >> 20} MiB."
        )

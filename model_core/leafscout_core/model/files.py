"""A model's folder. Its contents may come from anybody, so everything is checked as data."""

import hashlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError
from safetensors import SafetensorError, safe_open

from leafscout_core.errors import LimitExceeded, ModelFormatError
from leafscout_core.model.manifest import (
    CPU_FILES,
    GRAPH_CONSTANTS_FILE,
    GRAPH_FILE,
    MANIFEST_FILE,
    RANGES_FILE,
    WEIGHTS_FILE,
    Manifest,
)
from leafscout_core.model.topology import check_topology

MAX_FILE_BYTES = {
    MANIFEST_FILE: 4 * 2**20,
    WEIGHTS_FILE: 512 * 2**20,
    GRAPH_FILE: 32 * 2**20,
    GRAPH_CONSTANTS_FILE: 2**20,
    RANGES_FILE: 16 * 2**20,
}
REMEDY = "Use the zip that `leafscout train` or a model's download wrote."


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
    partial = folder / f"{MANIFEST_FILE}.partial"
    partial.write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
    partial.replace(folder / MANIFEST_FILE)


def read_tensors(path: Path) -> dict[str, NDArray[np.float32]]:
    """A safetensors file's tensors, widened to float32."""
    try:
        with safe_open(path, "numpy") as file:
            tensors = {name: file.get_tensor(name).astype(np.float32) for name in file.keys()}  # noqa: SIM118
    except (SafetensorError, TypeError, AttributeError) as error:  # the last two: a type that NumPy lacks
        raise ModelFormatError(f"{path.name} is not a usable safetensors file ({error}). {REMEDY}") from error
    for name, tensor in tensors.items():
        if not np.isfinite(tensor).all():
            raise ModelFormatError(f"{path.name} holds NaN or infinity in {name!r}. Train the model again.")
    return tensors


def verify_checksums(folder: Path) -> Manifest:
    manifest = read_manifest(folder)
    for name, checksum in checksums(manifest).items():
        if file_sha256(_checked_file(folder, name)) != checksum:
            raise ModelFormatError(f"{name} is corrupt: its checksum differs from the manifest's. {REMEDY}")
    return manifest


def verify_model(folder: Path) -> Manifest:
    """Check that the files are whole, and that the weights, the graph and the manifest fit each other."""
    manifest = verify_checksums(folder)
    weights = read_tensors(folder / WEIGHTS_FILE)
    if manifest.cpu:
        check_topology((folder / GRAPH_FILE).read_bytes(), manifest, weights)
        read_tensors(folder / RANGES_FILE)
    return manifest


def checksums(manifest: Manifest) -> dict[str, str]:
    cpu = {name: manifest.cpu.sha256.get(name, "") for name in CPU_FILES} if manifest.cpu else {}
    return {WEIGHTS_FILE: manifest.weights_sha256, **cpu}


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

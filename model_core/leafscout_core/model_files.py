"""A model's folder and zip. Their contents may come from anybody, so everything is checked as data."""

import hashlib
import zipfile
from pathlib import Path, PurePosixPath

import numpy as np
from numpy.typing import NDArray
from pydantic import ValidationError
from safetensors import SafetensorError, safe_open

from leafscout_core.archives import Archive, ArchiveLimits, Entry
from leafscout_core.errors import InputError, LimitExceeded, ModelFormatError
from leafscout_core.inference.topology import check_topology
from leafscout_core.manifest import (
    CPU_FILES,
    GRAPH_CONSTANTS_FILE,
    GRAPH_FILE,
    MANIFEST_FILE,
    RANGES_FILE,
    WEIGHTS_FILE,
    Manifest,
)

MAX_FILE_BYTES = {
    MANIFEST_FILE: 4 * 2**20,
    WEIGHTS_FILE: 512 * 2**20,
    GRAPH_FILE: 32 * 2**20,
    GRAPH_CONSTANTS_FILE: 2**20,
    RANGES_FILE: 16 * 2**20,
}
_ARCHIVE_LIMITS = ArchiveLimits(max_entries=5000)  # a PyTorch checkpoint fits, and so is named as one
_REMEDY = "Use the zip that `leafscout train` or a model's download wrote."
_PICKLE_SUFFIXES = (".pkl", ".pickle", ".pt", ".pth", ".ckpt")
_PICKLE_MESSAGE = (
    f"The model is a pickle (a PyTorch checkpoint), which could run code and is never loaded. {_REMEDY}"
)


def file_sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def read_manifest(folder: Path) -> Manifest:
    try:
        return Manifest.model_validate_json(_checked_file(folder, MANIFEST_FILE).read_bytes())
    except ValidationError as error:
        faults = [f"{'.'.join(map(str, fault['loc'])) or 'file'}: {fault['msg']}" for fault in error.errors()]
        raise ModelFormatError(
            f"{MANIFEST_FILE} is not valid ({'; '.join(faults[:5])}). {_REMEDY}"
        ) from error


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
        raise ModelFormatError(
            f"{path.name} is not a usable safetensors file ({error}). {_REMEDY}"
        ) from error
    for name, tensor in tensors.items():
        if not np.isfinite(tensor).all():
            raise ModelFormatError(f"{path.name} holds NaN or infinity in {name!r}. Train the model again.")
    return tensors


def verify_checksums(folder: Path) -> Manifest:
    manifest = read_manifest(folder)
    for name, checksum in _checksums(manifest).items():
        if file_sha256(_checked_file(folder, name)) != checksum:
            raise ModelFormatError(f"{name} is corrupt: its checksum differs from the manifest's. {_REMEDY}")
    return manifest


def verify_model(folder: Path) -> Manifest:
    """Check that the files are whole, and that the weights, the graph and the manifest fit each other."""
    manifest = verify_checksums(folder)
    weights = read_tensors(folder / WEIGHTS_FILE)
    if manifest.cpu:
        check_topology((folder / GRAPH_FILE).read_bytes(), manifest, weights)
        read_tensors(folder / RANGES_FILE)
    return manifest


def pack_model(folder: Path, archive: Path) -> Path:
    """Write a model's zip. The same model always gives the same bytes."""
    names = [MANIFEST_FILE, *_checksums(verify_checksums(folder))]
    with zipfile.ZipFile(archive, "w") as output:
        for name in names:
            # Weights hardly compress.
            method = zipfile.ZIP_STORED if name == WEIGHTS_FILE else zipfile.ZIP_DEFLATED
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            output.writestr(entry, (folder / name).read_bytes(), method)
    return archive


def unpack_model(archive: Path, folder: Path) -> Manifest:
    """Unpack and verify a model's zip. Only the model's own file names are written."""
    with archive.open("rb") as stream:
        if stream.read(2) in (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05"):
            raise ModelFormatError(_PICKLE_MESSAGE)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with Archive(archive, _ARCHIVE_LIMITS, name="The model's zip") as source:
            for name, entry in _model_entries(source).items():
                _check_size(name, entry.size)
                with (folder / name).open("wb") as output:
                    output.writelines(source.chunks(entry))
    except (LimitExceeded, ModelFormatError):
        raise
    except InputError as error:
        raise ModelFormatError(f"The model is corrupt. {error}") from error
    return verify_model(folder)


def _model_entries(source: Archive) -> dict[str, Entry]:
    """The files beside the manifest, which zipping a folder by hand puts inside that folder."""
    entries = {PurePosixPath(entry.name): entry for entry in source.entries}
    roots = [path.parent for path in entries if path.name == MANIFEST_FILE]
    if not roots and any(path.suffix in _PICKLE_SUFFIXES for path in entries):
        raise ModelFormatError(_PICKLE_MESSAGE)
    if len(roots) != 1:
        raise ModelFormatError(f"The zip holds {len(roots)} files called {MANIFEST_FILE}, not one. {_REMEDY}")
    return {name: entries[roots[0] / name] for name in MAX_FILE_BYTES if roots[0] / name in entries}


def _checksums(manifest: Manifest) -> dict[str, str]:
    cpu = {name: manifest.cpu.sha256.get(name, "") for name in CPU_FILES} if manifest.cpu else {}
    return {WEIGHTS_FILE: manifest.weights_sha256, **cpu}


def _checked_file(folder: Path, name: str) -> Path:
    path = folder / name
    if not path.is_file():
        raise ModelFormatError(f"The model has no {name}. {_REMEDY}")
    _check_size(name, path.stat().st_size)
    return path


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES[name]:
        raise LimitExceeded(
            f"The model's {name} is larger than the limit of {MAX_FILE_BYTES[name] >> 20} MiB."
        )

"""A model's zip. Its contents may come from anybody, so everything is checked as data."""

import zipfile
from pathlib import Path, PurePosixPath

from leafscout_core.archives import Archive, ArchiveLimits, Entry
from leafscout_core.errors import InputError, LimitExceeded, ModelFormatError
from leafscout_core.model.files import check_size, verify_checksums, verify_model
from leafscout_core.model.manifest import MANIFEST_FILE, MAX_FILE_BYTES, Manifest
from leafscout_core.model.tensors import REMEDY

_ARCHIVE_LIMITS = ArchiveLimits(max_entries=5000)  # a PyTorch checkpoint fits, and so is named as one
_PICKLE_SUFFIXES = (".pkl", ".pickle", ".pt", ".pth", ".ckpt")
_PICKLE_MESSAGE = (
    "The model is a pickle (a PyTorch checkpoint), which could run code and is never loaded. Export it with "
    "`yolo export model=best.pt format=onnx` (in YOLOv5's own repository, "
    "`python export.py --weights best.pt --include onnx`), and use the .onnx file."
)


def is_onnx(path: Path, name: str) -> bool:
    """An ONNX file starts with its version's tag. Its `name` counts unless it is a zip or a pickle."""
    with path.open("rb") as stream:
        start = stream.read(1)
    return start == b"\x08" or (name.lower().endswith(".onnx") and start not in (b"P", b"\x80"))


def pack_model(folder: Path, archive: Path) -> Path:
    """Write a model's zip. The same model always gives the same bytes."""
    names = [MANIFEST_FILE, *verify_checksums(folder).checksums()]
    with zipfile.ZipFile(archive, "w") as output:
        for name in names:
            # Weights hardly compress.
            method = zipfile.ZIP_STORED if name.endswith((".safetensors", ".onnx")) else zipfile.ZIP_DEFLATED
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
                check_size(name, entry.size)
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
        raise ModelFormatError(f"The zip holds {len(roots)} files called {MANIFEST_FILE}, not one. {REMEDY}")
    return {name: entries[roots[0] / name] for name in MAX_FILE_BYTES if roots[0] / name in entries}

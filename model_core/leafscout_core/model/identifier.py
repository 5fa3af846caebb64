"""A model's identifier: the part that names the species of a photo and of its boxes."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Self

import numpy as np
from pydantic import Field, PositiveInt, model_validator

from leafscout_core.errors import DatasetError, ModelFormatError
from leafscout_core.model.dinov2 import Dinov2Size, Weights
from leafscout_core.model.part import Part
from leafscout_core.model.tensors import REMEDY, read_tensors
from leafscout_core.text import fold

DINOV2_FILE, TAUGHT_FILE = "dinov2.safetensors", "identifier.safetensors"
UNKNOWN = "unknown"
MAX_TAUGHT_PHOTOS = 5000
DIGEST_BYTES = 16


class IdentifierPart(Part):
    MAX_FILE_BYTES: ClassVar[Mapping[str, int]] = {DINOV2_FILE: 64 * 2**20, TAUGHT_FILE: 32 * 2**20}

    photos: tuple[PositiveInt, ...] = Field(description="How many photos taught each of `classes`.")
    threshold: float = Field(ge=0, le=1, description="A photo with less evidence than this is unknown.")
    dinov2: Dinov2Size = Dinov2Size()
    sha256: dict[str, str]

    @model_validator(mode="after")
    def _check_species(self) -> Self:
        if UNKNOWN in map(fold, self.classes):
            raise ValueError(f"no species may be called {UNKNOWN!r}")
        if len(self.photos) != len(self.classes) or sum(self.photos) > MAX_TAUGHT_PHOTOS:
            raise ValueError(f"`photos` needs a count for each class, and at most {MAX_TAUGHT_PHOTOS} in all")
        return self

    @property
    def box_classes(self) -> tuple[str, ...]:
        """What a box may be called. These take the place of the detector's classes."""
        return (*self.classes, UNKNOWN)

    def checksums(self) -> dict[str, str]:
        return {name: self.sha256.get(name, "") for name in self.MAX_FILE_BYTES}

    def verify(self, folder: Path) -> None:
        self.read_dinov2(folder)
        self.read_taught(folder)

    def read_dinov2(self, folder: Path) -> Weights:
        return _read(folder / DINOV2_FILE, self.dinov2.shapes())

    def read_taught(self, folder: Path) -> Weights:
        """A row for each taught photo, in the order of `classes`."""
        count = sum(self.photos)
        shapes: dict[str, tuple[int, ...]] = {
            "descriptors": (count, self.dinov2.channels),
            "coefficients": (count, len(self.classes)),
            "digests": (count, DIGEST_BYTES),
            "copy_groups": (count,),
        }
        tensors = _read(folder / TAUGHT_FILE, shapes)
        if not np.allclose(np.linalg.norm(tensors["descriptors"].astype(np.float64), axis=1), 1, atol=0.01):
            raise ModelFormatError(f"{TAUGHT_FILE} holds descriptors that are not of unit length. {REMEDY}")
        return tensors


def photo_digest(path: Path) -> bytes:
    """How a taught photo is recognised when it is given again."""
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").digest()[:DIGEST_BYTES]
    except OSError as error:
        raise DatasetError(f"{path.name} cannot be opened: {error.strerror}.") from error


def stored_digests(taught: Weights) -> list[bytes]:
    return [row.tobytes() for row in taught["digests"].astype(np.uint8)]


def _read(path: Path, shapes: Mapping[str, tuple[int, ...]]) -> Weights:
    tensors = read_tensors(path)
    found = {name: tensor.shape for name, tensor in tensors.items()}
    if misfits := sorted(name for name in {*found, *shapes} if found.get(name) != shapes.get(name)):
        raise ModelFormatError(f"{path.name} does not fit the manifest at {misfits[0][:100]!r}. {REMEDY}")
    return tensors

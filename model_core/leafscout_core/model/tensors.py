"""Tensors on disk. They are safetensors files, so reading one runs no code."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from leafscout_core.errors import ModelFormatError

REMEDY = "Use the zip that `leafscout train` or a model's download wrote."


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

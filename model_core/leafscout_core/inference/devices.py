"""Choosing between CPU and CUDA without importing torch where there is no NVIDIA GPU."""

import ctypes
import sys
from typing import Literal

from leafscout_core.errors import DeviceError


def resolve_device(device: str) -> Literal["cpu", "cuda"]:
    if device not in ("auto", "cpu", "cuda"):
        raise DeviceError(f"Unknown device {device!r}. Choose auto, cpu or cuda.")
    if device == "cpu":
        return "cpu"
    obstacle = _cuda_obstacle()
    if obstacle and device == "cuda":
        raise DeviceError(f"The device is cuda, but {obstacle}. Fix that, or choose auto or cpu.")
    return "cpu" if obstacle else "cuda"


def _cuda_obstacle() -> str | None:
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return "no NVIDIA driver is installed"
    if driver.cuInit(0) != 0:
        return "the NVIDIA driver finds no GPU"
    import torch

    return None if torch.cuda.is_available() else f"torch {torch.__version__} cannot use this GPU"

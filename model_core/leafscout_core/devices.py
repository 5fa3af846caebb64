"""The hardware that this process may use. Where there is no NVIDIA GPU, nothing here imports torch."""

import ctypes
import math
import os
import sys
from contextlib import suppress
from pathlib import Path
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


def usable_cores() -> int:
    """The cores that this process may use, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or "max"
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores

"""The hardware that this process may use. Where there is no NVIDIA GPU, nothing here imports torch."""

import ctypes
import math
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from leafscout_core.errors import DeviceError

Device = Literal["auto", "cpu", "cuda"]

_gpu_serves = threading.Event()


class FoundDevice(NamedTuple):
    name: Literal["cpu", "cuda"]
    obstacle: str | None = None  # why `auto` could not take a GPU


def find_device(device: str) -> FoundDevice:
    """What a device's name means on this machine, for training and serving alike."""
    if device not in get_args(Device):
        raise DeviceError(
            f"Unknown device {device!r}. Choose auto, cpu or cuda. CUDA_VISIBLE_DEVICES picks among GPUs."
        )
    if device == "cpu":
        return FoundDevice("cpu")
    obstacle = _driver_obstacle() or _torch_obstacle()
    if obstacle and device == "cuda":
        raise DeviceError(f"The device is cuda, but {obstacle}. Fix that, or choose auto or cpu.")
    return FoundDevice("cpu" if obstacle else "cuda", obstacle)


def resolve_device(device: str) -> Literal["cpu", "cuda"]:
    return find_device(device).name


def _driver_obstacle() -> str | None:
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return "no NVIDIA driver is installed"
    return None if driver.cuInit(0) == 0 else "the NVIDIA driver finds no GPU"


def _torch_obstacle() -> str | None:
    import torch

    if not torch.cuda.is_available():
        return f"torch {torch.__version__} cannot use this GPU"
    try:
        # torch also calls a card available when it has no kernels for it.
        torch.ones(2, device="cuda").sum().item()
    except RuntimeError as error:
        return f"torch {torch.__version__} cannot compute on this GPU ({summarise(error)})"
    return None


def watch_gpu() -> None:
    """From now on a model depends on the GPU, so `gpu_fault` looks at it."""
    _gpu_serves.set()


def gpu_fault() -> str | None:
    """Why this process can no longer use the GPU that it serves on. Never blocks.

    After an illegal address every CUDA call fails, and only a new process mends that.
    """
    if not _gpu_serves.is_set():
        return None
    import torch

    try:
        torch.cuda.current_stream().query()
    except RuntimeError as error:
        return f"CUDA is broken in this process, which needs a restart: {summarise(error)}."
    return None


def summarise(error: Exception) -> str:
    """torch and Triton give the cause first, and then pages of advice."""
    return str(error).strip().partition("\n")[0][:200].rstrip(".") or type(error).__name__


def usable_cores() -> int:
    """The cores that this process may use, within its container's quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or "max"
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores

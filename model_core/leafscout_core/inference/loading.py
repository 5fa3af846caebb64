"""Chooses the runtime for a model's detector. Each is imported only if chosen, as both are slow to import."""

from pathlib import Path

from leafscout_core.devices import resolve_device
from leafscout_core.errors import ModelFormatError
from leafscout_core.inference.runtime import Runtime
from leafscout_core.model.detector import Precision, TrainedDetector
from leafscout_core.model.imported import ImportedDetector


def load_runtime(
    folder: Path, part: TrainedDetector | ImportedDetector, device: str, precision: Precision | None
) -> Runtime:
    if isinstance(part, ImportedDetector):
        raise ModelFormatError("This release cannot run an imported detector.")
    if resolve_device(device) == "cuda":
        from leafscout_core.inference.cuda import CudaRuntime

        return CudaRuntime(folder)
    from leafscout_core.inference.cpu import CpuRuntime

    return CpuRuntime(folder, part, precision)

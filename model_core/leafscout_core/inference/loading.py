"""Chooses the runtime for a model's detector. Each is imported only if tried, as both are slow to import."""

from functools import partial
from pathlib import Path

from leafscout_core.inference.proof import Answer, choose_engine
from leafscout_core.inference.runtime import Runtime, known_answer
from leafscout_core.model.detector import Precision, TrainedDetector
from leafscout_core.model.imported import ImportedDetector


def load_runtime(
    folder: Path, part: TrainedDetector | ImportedDetector, device: str, precision: Precision | None
) -> Runtime:
    def answer(runtime: Runtime) -> Answer:
        return known_answer(runtime, part.image_size)

    gpu = {
        "CUDA with Triton": partial(_on_torch, folder, "cuda", triton=True),
        "Plain CUDA in float16": partial(_on_torch, folder, "cuda"),
        "Plain CUDA in float32": partial(_on_torch, folder, "cuda", half=False),
    }
    return choose_engine(
        device,
        cpu=partial(_on_openvino, folder, part, precision),
        gpu=gpu if isinstance(part, TrainedDetector) else {},
        answer=answer,
        reference=lambda: answer(_on_torch(folder, "cpu", half=False)),
    )


def _on_openvino(
    folder: Path, part: TrainedDetector | ImportedDetector, precision: Precision | None
) -> Runtime:
    from leafscout_core.inference.cpu import load_cpu_runtime
    from leafscout_core.inference.imported import load_imported_runtime

    if isinstance(part, ImportedDetector):
        return load_imported_runtime(folder, part, precision)
    return load_cpu_runtime(folder, part, precision)


def _on_torch(folder: Path, device: str, *, half: bool = True, triton: bool = False) -> Runtime:
    from leafscout_core.inference.cuda import CudaRuntime

    return CudaRuntime(folder, device, half=half, triton=triton)

"""What `auto` and `cuda` choose on a pretended GPU machine, where torch's CPU stands in for the card."""

import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from leafscout_core import devices
from leafscout_core.errors import DeviceError, InferenceError
from leafscout_core.inference import cuda, spotter_cuda
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.identifier import cuda as identifier_cuda
from leafscout_core.inference.identifier.backbone import load_backbone
from leafscout_core.inference.proof import choose_engine
from leafscout_core.inference.spotter import load_engine
from leafscout_core.networks.deformable import kernel_works
from leafscout_core.networks.hardware import Replayed, torch_device
from leafscout_core.starters import STARTERS, starter_folder
from leafscout_core.training.spotter.saving import starting_weights
from tests.support.identifier import random_weights
from tests.support.models import tiny_model
from tests.support.photos import disc_photo


def no_compiler(images):
    raise RuntimeError("Failed to find C compiler.\nPlease specify via CC environment variable.")


def swapped_colours(images):
    return images.flip(-1)


@pytest.fixture
def faults(monkeypatch):
    """Maps `triton`, `float16` or `float32` to what goes wrong there."""
    faults = {}

    class Engine(cuda.CudaEngine):
        def __init__(self, folder, device, dtype, *, triton=False):
            super().__init__(folder, "cpu", dtype)
            step = "triton" if triton else str(dtype).removeprefix("torch.")
            self.fault = faults.get(step) if device == "cuda" else None

        def __call__(self, images, min_scores):
            if self.fault == "nan":
                self._candidates.anchors.fill_(torch.nan)
            return super().__call__(self.fault(images) if callable(self.fault) else images, min_scores)

    monkeypatch.setattr(cuda, "CudaEngine", Engine)
    monkeypatch.setattr(devices, "_driver_obstacle", lambda: None)
    monkeypatch.setattr(devices, "_torch_obstacle", lambda: None)
    monkeypatch.setattr(devices, "_gpu_serves", type(devices._gpu_serves)())
    return faults


EVERY_STEP = dict.fromkeys(["triton", "float16", "float32"], no_compiler)


@pytest.mark.parametrize(
    ("broken", "chosen", "why"),
    [
        ({}, "cuda float16 triton", "CUDA with Triton matched float32"),
        ({"triton": no_compiler}, "cuda float16", "Failed to find C compiler. Plain CUDA"),
        ({"triton": swapped_colours}, "cuda float16", "off float32's"),
        ({"triton": "nan", "float16": "nan"}, "cuda float32", "NaN"),
        (EVERY_STEP, "cpu", "in float32 failed"),
    ],
)
def test_auto_serves_with_the_first_step_that_matches_float32(faults, caplog, broken, chosen, why):
    faults.update(broken)
    detector = Detector.load(tiny_model(), "auto")
    assert detector.description == chosen or detector.description.split()[0] == chosen
    assert why in detector.runtime.reason
    assert caplog.text.count(" failed: ") == len(broken)
    assert len(detector.detect(disc_photo())) == 2


def test_cuda_falls_back_on_the_gpu_but_never_to_the_cpu(faults):
    faults["triton"] = no_compiler
    assert Detector.load(tiny_model(), "cuda").description == "cuda float16"
    faults.update(EVERY_STEP)
    with pytest.raises(DeviceError, match=r"does not run there.*C compiler"):
        Detector.load(tiny_model(), "cuda")


@pytest.mark.parametrize("works", [True, False])
@pytest.mark.parametrize(
    ("module", "name", "load"),
    [
        (spotter_cuda, "TorchEngine", lambda: load_engine(starting_weights(["mite"], None), "auto")),
        (identifier_cuda, "CudaBackbone", lambda: load_backbone(random_weights, "tiny", "auto")),
    ],
)
def test_a_spotter_and_an_identifier_are_proven_too(faults, monkeypatch, module, name, load, works):
    real = getattr(module, name)

    def pretended(weights, device="cuda", **options):
        if device == "cuda" and not works:
            raise RuntimeError("no kernel image is available")
        return real(weights, "cpu", **options)

    monkeypatch.setattr(module, name, pretended)
    engine = load()
    assert isinstance(engine, real) == works
    assert ("matched float32" if works else "no kernel image") in engine.reason


def test_a_part_without_a_gpu_step_runs_on_the_cpu_of_a_gpu_machine(faults):
    steps = {"cpu": lambda: SimpleNamespace(reason=""), "gpu": {}, "answer": None, "reference": None}
    assert "only on the CPU" in choose_engine("auto", **steps).reason
    with pytest.raises(DeviceError, match="only on the CPU"):
        choose_engine("cuda", **steps)


def test_broken_weights_are_not_blamed_on_the_gpu(faults):
    with pytest.raises(InferenceError, match="weights are broken"):
        choose_engine(
            "cuda", cpu=None, gpu={"CUDA": None}, answer=None, reference=lambda: [np.full(2, np.nan)]
        )


def test_a_broken_context_is_a_fault_only_while_the_gpu_serves(faults, monkeypatch):
    stream = Mock()
    monkeypatch.setattr(torch.cuda, "current_stream", lambda: stream)
    stream.query.side_effect = torch.AcceleratorError("CUDA error: an illegal memory access was encountered")
    faults.update(EVERY_STEP)
    Detector.load(tiny_model(), "auto")
    assert devices.gpu_fault() is None  # a restart would only end on the CPU again

    faults.clear()
    Detector.load(tiny_model(), "auto")
    assert "illegal memory access" in devices.gpu_fault()
    stream.query.side_effect = None
    assert devices.gpu_fault() is None


def test_a_card_that_torch_has_no_kernels_for_is_not_taken(monkeypatch):
    monkeypatch.setattr(devices, "_driver_obstacle", lambda: None)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", Mock(side_effect=RuntimeError("no kernel image is available")))
    assert torch_device("auto").type == "cpu"
    with pytest.raises(DeviceError, match=r"The device is cuda, but.*no kernel image"):
        torch_device("cuda")


@pytest.mark.parametrize("name", ["cuda:1", "tpu"])
def test_training_and_serving_refuse_the_same_names(name):
    for use in (torch_device, lambda name: Detector.load(tiny_model(), name)):
        with pytest.raises(DeviceError, match="auto, cpu or cuda"):
            use(name)


def test_training_does_without_a_triton_that_fails(monkeypatch, caplog):
    broken = SimpleNamespace(sample_taps_fused=Mock(side_effect=RuntimeError("Failed to find C compiler")))
    monkeypatch.setitem(sys.modules, "leafscout_core.networks.deformable_kernel", broken)
    assert not kernel_works.__wrapped__(torch.device("cpu"))
    assert "C compiler" in caplog.text


def test_a_failed_recording_leaves_no_graph_and_restores_the_stream(monkeypatch):
    current = ["default"]

    @contextmanager
    def use(stream):
        before, current[0] = current[0], stream
        try:
            yield
        finally:
            current[0] = before

    @contextmanager
    def record(graph, stream, **_):
        """As torch's does when `capture_end` raises."""
        current[0] = stream
        yield
        raise RuntimeError("capture invalidated")

    fakes = {"Stream": Mock(), "CUDAGraph": Mock(), "current_stream": Mock(), "stream": use, "graph": record}
    for name, fake in fakes.items():
        monkeypatch.setattr(torch.cuda, name, fake)
    step = Replayed(torch.neg, torch.device("cuda"))
    assert [step(torch.ones(())).item() for _ in range(2)] == [-1, -1]
    for _ in range(2):
        with pytest.raises(RuntimeError, match="invalidated"):
            step(torch.ones(()))
        assert current == ["default"]


@pytest.mark.slow
def test_without_a_driver_auto_imports_no_torch():
    if devices._driver_obstacle() is None:
        pytest.skip("This machine has a GPU.")
    script = (
        "import sys, leafscout_core.devices as d; print(d.resolve_device('auto'), 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["cpu", "False"]
    with pytest.raises(DeviceError, match="The device is cuda, but"):
        Detector.load(tiny_model(), "cuda")


@pytest.mark.gpu
@pytest.mark.parametrize("name", STARTERS)
def test_the_starters_take_the_first_step_on_a_real_gpu(request, name):
    runtime = Detector.load(starter_folder(name), request.getfixturevalue("cuda")).runtime
    assert runtime.description == "cuda float16 triton", runtime.reason

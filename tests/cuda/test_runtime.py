"""The CUDA runtime's logic runs on the CPU too; on a GPU the same tests cover the real thing."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import numpy as np
import pytest
import safetensors.torch
import torch
from PIL import Image

from leafscout_core.boxes import box_iou
from leafscout_core.errors import DeviceError, InferenceError
from leafscout_core.inference.candidates import CandidateNetwork
from leafscout_core.inference.cuda import CudaRuntime
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.views import View
from leafscout_core.model.files import read_manifest
from leafscout_core.model.topology import WEIGHTS_FILE
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.photos import default_discs, disc_boxes, disc_photo


def load(folder, device):
    return Detector(read_manifest(folder), CudaRuntime(folder, device))


def assert_finds(found, discs):
    assert len(found) == len(discs)
    assert box_iou(disc_boxes(discs), found.boxes).max(1).min() > 0.6


def changed_weights(folder, change):
    weights = safetensors.torch.load_file(copy_tiny_model(folder) / WEIGHTS_FILE)
    safetensors.torch.save_file(weights | change(weights), folder / WEIGHTS_FILE)
    return folder


@pytest.mark.parametrize("size", [(300, 200), (1601, 1203)])
def test_a_photo_is_shrunk_exactly_as_on_the_cpu(device, size):
    photo = Image.fromarray(np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), np.uint8))
    runtimes = (
        CudaRuntime(tiny_model(), device, half=False),
        Detector.load(tiny_model(), "cpu", precision="float32").runtime,
    )
    on_torch, on_openvino = (runtime.run(photo, [View.whole(*size, 128)], 0)[0] for runtime in runtimes)
    np.testing.assert_allclose(on_torch.scores, on_openvino.scores, rtol=1e-3 if device == "cpu" else 0.05)


def test_a_dropped_model_is_freed_without_the_garbage_collector(device):
    detector = load(tiny_model(), device)
    detector.detect(disc_photo())
    engine = weakref.ref(detector.runtime._half)
    gc.disable()
    try:
        del detector
        assert engine() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("error", "cause"),
    [(torch.OutOfMemoryError(), "no memory"), (torch.AcceleratorError("illegal address"), "illegal")],
)
def test_a_failing_gpu_is_blamed_and_the_next_photo_is_tried(error, cause):
    detector = load(tiny_model(), "cpu")
    with (
        patch.object(CandidateNetwork, "forward", side_effect=error),
        pytest.raises(DeviceError, match=cause),
    ):
        detector.detect(disc_photo())
    assert len(detector.detect(disc_photo())) == 2


def test_concurrent_callers_of_mixed_shapes_each_get_their_own_boxes(device):
    detector = load(tiny_model(), device)
    sizes = [(320 + 4 * step, 240) if step % 3 else (240, 320 + 4 * step) for step in range(30)] * 2
    with ThreadPoolExecutor(12) as pool:
        for size, found in zip(
            sizes, pool.map(lambda size: detector.detect(disc_photo(*size)), sizes), strict=True
        ):
            assert_finds(found, default_discs(*size))
    assert len(detector.detect(disc_photo(discs=[]))) == 0


def test_tiles_go_as_one_batch(device):
    discs = [("red", x, y, 9) for x in (40, 200, 400) for y in (50, 300)]
    assert_finds(
        load(tiny_model(), device).detect(disc_photo(512, 384, discs), DetectOptions(tile="on")), discs
    )


def test_overflow_in_half_precision_is_rerun_in_float32(device):
    detector = load(tiny_model(), device)
    detector.warm_up()
    stem = detector.runtime._half._candidates.network.backbone.stem
    stem.register_forward_hook(lambda module, inputs, output: output * 60_000 * 60_000)
    assert_finds(detector.detect(disc_photo()), default_discs(*disc_photo().size))


def test_nan_is_an_error_and_never_an_empty_result(tmp_path, device):
    folder = changed_weights(
        tmp_path, lambda old: {"heads.1.predict.bias": old["heads.1.predict.bias"] * torch.nan}
    )
    with pytest.raises(InferenceError, match="NaN"):
        load(folder, device).detect(disc_photo())


@pytest.mark.gpu
def test_a_full_gpu_gets_smaller_batches(cuda):
    detector = load(tiny_model(), cuda)
    photo, options = disc_photo(4096, 4096), DetectOptions(tile="on", image_size=1024, working_size=4096)
    torch.cuda.empty_cache()
    torch.cuda.set_per_process_memory_fraction(
        (torch.cuda.memory_reserved() + 700e6) / torch.cuda.mem_get_info()[1]
    )
    try:
        cramped = detector.detect(photo, options)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert detector.runtime._batcher._limits
    assert len(cramped) == len(load(tiny_model(), cuda).detect(photo, options))

"""The CUDA runtime's logic runs on the CPU too; on a GPU the same tests cover its graphs and kernels."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import safetensors.torch
import torch
from PIL import Image

from leafscout_core.boxes import box_iou
from leafscout_core.errors import DeviceError, InferenceError
from leafscout_core.inference.cuda import CudaRuntime, render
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


@pytest.mark.parametrize("size", [(300, 200), (70, 400), (128, 128), (50, 40)])
def test_resizing_on_the_device_matches_the_cpus(device, size):
    pixels = np.random.default_rng(0).integers(0, 256, (size[1], size[0], 3), np.uint8)
    view = View.whole(*size, 128)
    rendered = render(view, torch.from_numpy(pixels).to(device)).cpu().numpy()
    np.testing.assert_allclose(rendered, view.render(Image.fromarray(pixels)).astype(float), atol=1)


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


def test_overflow_in_half_precision_is_rerun_in_float32(tmp_path, device):
    def overflowing(weights):
        # One channel of the stem goes beyond fp16, and the next layer ignores it.
        name = "backbone.stem.0.norm"
        gain, bias, kernel = (
            weights[key].clone() for key in (f"{name}.weight", f"{name}.bias", "backbone.stem.1.conv.weight")
        )
        gain[0], bias[0], kernel[:, 0] = 60_000, 60_000, 0
        return {f"{name}.weight": gain, f"{name}.bias": bias, "backbone.stem.1.conv.weight": kernel}

    detector = load(changed_weights(tmp_path, overflowing), device)
    found = detector.detect(disc_photo(), DetectOptions(confidence=0.001))
    assert len(found) > 0
    assert "_single" in vars(detector.runtime)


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


def test_asking_for_a_missing_gpu_says_why(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(DeviceError, match="Use cpu or auto"):
        CudaRuntime(tiny_model())

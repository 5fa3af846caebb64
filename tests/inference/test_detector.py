import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from leafscout_core.boxes import box_iou
from leafscout_core.errors import InputError
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.detector import Tiling
from tests.support.models import CLASSES, copy_tiny_model, tiny_model
from tests.support.photos import default_discs, disc_boxes, disc_photo, encode, exif


@pytest.fixture(scope="module")
def detector():
    return Detector.load(tiny_model(), "cpu")


def assert_finds(found, discs, least_iou=0.75):
    overlaps = box_iou(disc_boxes(discs), found.boxes)
    assert len(found) == len(discs)
    assert overlaps.max(axis=1).min() > least_iou
    assert [CLASSES[found.class_ids[row]] for row in overlaps.argmax(axis=1)] == [disc[0] for disc in discs]


def run_python(script, *arguments, **environment):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, env={**os.environ, **environment}))


@pytest.mark.parametrize("size", [(320, 240), (240, 320), (90, 90), (1920, 1080), (4032, 3024)])
def test_boxes_are_in_pixels_of_the_full_photo(detector, size):
    assert_finds(detector.detect(encode(disc_photo(*size))), default_discs(*size))


def test_boxes_are_in_the_upright_frame(detector):
    stored = disc_photo().transpose(Image.Transpose.ROTATE_90)
    assert_finds(detector.detect(encode(stored, exif=exif(orientation=6))), default_discs())


@pytest.mark.parametrize("tile", ["off", "on"])
@pytest.mark.parametrize("size", [(1, 1), (4000, 200), (3, 2000), (320, 240)])
def test_an_empty_photo_of_any_shape_gives_nothing(detector, size, tile):
    assert len(detector.detect(encode(disc_photo(*size, [])), DetectOptions(tile=tile))) == 0


def test_options_filter_the_result(detector):
    photo = disc_photo()
    assert_finds(detector.detect(photo, DetectOptions(classes=("blue",))), default_discs()[1:])
    assert_finds(detector.detect(photo, DetectOptions(image_size=192)), default_discs())
    assert len(detector.detect(photo, DetectOptions(confidence=1))) == 0
    assert detector.detect(photo, DetectOptions(max_detections=1)).truncated
    with pytest.raises(InputError, match=r"no class 'green'.*red, blue"):
        detector.detect(photo, DetectOptions(classes=("green",)))


@pytest.mark.parametrize("scale", [1, 4])
def test_tiles_count_small_discs_the_same_at_any_resolution(tmp_path, scale):
    tiled = Detector.load(copy_tiny_model(tmp_path, tiling=Tiling(working_size=640), confidence=0.7), "cpu")
    discs = [
        (CLASSES[(x + y) % 2], x * scale, y * scale, 7 * scale)
        for x in range(20, 630, 31)
        for y in range(20, 470, 27)
    ]
    assert len(discs) > 300
    assert_finds(tiled.detect(encode(disc_photo(640 * scale, 480 * scale, discs))), discs, least_iou=0.6)


def test_tiles_leave_a_large_disc_whole(detector):
    discs = [("red", 320, 240, 200), ("blue", 40, 40, 8)]
    assert_finds(detector.detect(disc_photo(640, 480, discs), DetectOptions(tile="on")), discs, least_iou=0.6)


def test_heatmaps_peak_on_their_own_class(detector):
    heatmaps = detector.heatmaps(disc_photo())
    for name, x, y, radius in default_discs():
        row, column = np.unravel_index(heatmaps[name].argmax(), heatmaps[name].shape)
        assert np.hypot(column - x, row - y) < radius / 2
        assert heatmaps[name][row, column] > 0.5 > 10 * heatmaps[name][0, -1]
    assert list(detector.heatmaps(disc_photo(), DetectOptions(classes=("blue",)))) == ["blue"]


def test_threads_each_get_their_own_answer(detector):
    photos = [disc_photo(300, 120 + 15 * step) for step in range(16)] * 3
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(detector.detect, photos))
    for photo, found in zip(photos, together, strict=True):
        assert found.boxes == pytest.approx(detector.detect(photo).boxes, abs=0.5)


@pytest.mark.parametrize("precision", ["int8", "bf16"])
def test_fast_graphs_keep_far_coordinates_exact(precision):
    discs = [("red", 1001.5, 333.5, 9), ("blue", 771, 541, 9)]
    photo, options = disc_photo(1024, 576, discs), DetectOptions(image_size=1024)
    exact, fast = (
        Detector.load(tiny_model(), "cpu", precision=name).detect(photo, options)
        for name in ("float32", precision)
    )
    assert len(exact) == 2
    assert np.sort(fast.boxes, axis=0) == pytest.approx(np.sort(exact.boxes, axis=0), abs=1)


DETECT = """
import json, sys
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
detector = Detector.load(sys.argv[1], "cpu", precision="int8")
found = detector.detect(sys.argv[2])
loaded = [name for name in ("torch", "openvino_telemetry") if sys.modules.get(name)]
print(json.dumps({"scores": found.scores.tolist(), "loaded": loaded}))
"""


def test_serving_loads_neither_torch_nor_telemetry_and_survives_a_bad_cache(tmp_path):
    disc_photo().save(tmp_path / "photo.png")

    def detect(cache):
        return run_python(DETECT, tiny_model(), tmp_path / "photo.png", XDG_CACHE_HOME=str(cache))

    built = detect(tmp_path)
    assert (len(built["scores"]), built["loaded"]) == (2, [])
    (graph,) = (tmp_path / "leafscout" / "graphs").iterdir()
    inode = graph.stat().st_ino
    assert detect(tmp_path) == built
    assert graph.stat().st_ino == inode
    graph.write_bytes(graph.read_bytes()[:1000])
    assert detect(tmp_path) == built
    assert detect(tmp_path / "photo.png") == built  # no folder can be made there


def test_int8_gives_the_same_scores_without_vnni(tmp_path):
    disc_photo().save(tmp_path / "photo.png")
    native, limited = (
        run_python(
            DETECT,
            tiny_model(),
            tmp_path / "photo.png",
            XDG_CACHE_HOME=str(tmp_path / isa),
            ONEDNN_MAX_CPU_ISA=isa,
        )
        for isa in ("ALL", "AVX2")
    )
    assert limited["scores"] == pytest.approx(native["scores"], abs=0.005)

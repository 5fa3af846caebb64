"""Tiles are merged from an exact stand-in for the network, so that only the merging is under test."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from leafscout_core.boxes import as_boxes, box_areas, box_iou, box_sizes, clip_boxes, scale_boxes, shift_boxes
from leafscout_core.detections import Detections
from leafscout_core.errors import InputError
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.detector import Tiling, TrainedDetector
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.network_config import DEFAULT_ANCHORS, NetworkConfig

MANIFEST = Manifest(
    detector=TrainedDetector(
        architecture="yolov5s",
        network=NetworkConfig(),
        classes=("insect",),
        anchors=DEFAULT_ANCHORS,
        image_size=416,
        tiling=Tiling(working_size=2048),
        weights_sha256="",
    ),
)
PHOTO = Image.new("RGB", (2048, 1536))


class ExactRuntime:
    """Reports whatever part of an object a view shows, unless it is under `least_px` there."""

    def __init__(self, objects, scores=None, class_ids=None, least_px=10):
        self.class_ids, self.least_px = np.array(class_ids or [0] * len(objects), np.int64), least_px
        self.objects = as_boxes(objects)
        self.scores = np.float32([0.9] * len(self.objects) if scores is None else scores)

    def run(self, image, views, min_score):
        return [self._see(view, min_score) for view in views]

    def _see(self, view, min_score):
        left, top, right, bottom = view.region
        height, width = view.content_hw
        inside = clip_boxes(shift_boxes(self.objects, -left, -top), right - left, bottom - top)
        boxes = shift_boxes(
            scale_boxes(inside, width / (right - left), height / (bottom - top)), *view.padding_top_left[::-1]
        )
        found = Detections(boxes, self.scores, self.class_ids)
        return found.select(
            (box_sizes(boxes).max(axis=1) >= self.least_px)
            & (box_areas(boxes) > 0)
            & (self.scores >= min_score)
        )


def detect(objects, scores=None, **options):
    return Detector(MANIFEST, ExactRuntime(objects, scores)).detect(PHOTO, DetectOptions(**options))


def assert_each_found_once(found, objects):
    assert len(found) == len(objects)
    assert box_iou(as_boxes(objects), found.boxes).max(axis=1).min() > 0.9


@given(st.integers(12, 1400), st.floats(0, 1), st.floats(0, 1))
def test_an_object_of_any_size_and_place_gets_one_box(side, across, down):
    left, top = across * (PHOTO.width - side), down * (PHOTO.height - side)
    objects = [(left, top, left + side, top + side)]
    assert_each_found_once(detect(objects), objects)


def test_a_crowd_of_touching_neighbours_is_counted_exactly():
    objects = [(x, y, x + 31, y + 31) for x in range(0, 2000, 31) for y in range(0, 1500, 31)]
    assert len(objects) > 3000
    assert_each_found_once(detect(objects), objects)


def test_two_guesses_at_a_tiny_insect_are_one_but_overlapping_neighbours_are_two():
    insect, looser_guess, neighbour = (900, 700, 930, 730), (892, 692, 938, 738), (915, 700, 945, 730)
    objects, scores = [insect, looser_guess, neighbour], [0.9, 0.6, 0.8]
    assert_each_found_once(detect(objects, scores), [insect, neighbour])
    assert len(detect(objects, scores, iou=0.8)) == 3


def test_the_whole_views_blurred_guess_does_not_double_a_tiny_insect():
    class Blurred(ExactRuntime):
        def run(self, image, views, min_score):
            beside = ExactRuntime(self.objects + np.float32([35, 0, 35, 0]))
            return [*beside.run(image, views[:1], min_score), *super().run(image, views[1:], min_score)]

    insect = (900, 700, 960, 760)
    assert_each_found_once(Detector(MANIFEST, Blurred([insect])).detect(PHOTO), [insect])


def test_a_doubtful_spot_on_a_frame_filling_insect_is_part_of_it():
    large, spot, beside = (100, 300, 1900, 1200), (900, 700, 930, 730), (50, 50, 80, 80)
    assert_each_found_once(detect([large, spot, beside], [0.9, 0.5, 0.5]), [large, beside])


def test_a_confident_lobe_of_a_leaf_is_part_of_the_leaf():
    leaf, lobe = (500, 500, 800, 800), (520, 520, 590, 590)
    assert_each_found_once(detect([leaf, lobe], [0.5, 0.7]), [leaf])


def test_a_doubtful_box_around_a_colony_does_not_erase_it():
    insects = [(x, 700, x + 30, 730) for x in range(300, 1300, 50)]
    found = detect([(100, 300, 1900, 1200), *insects], [0.4] + [0.8] * 20)
    assert_each_found_once(found.select(found.scores > 0.5), insects)


def test_whitefly_on_a_leaf_are_counted_with_the_leaf():
    objects = [(100, 300, 1900, 1200), *((x, 700, x + 30, 730) for x in range(300, 1300, 50))]
    runtime = ExactRuntime(objects, [0.95] + [0.6] * 20, [0] + [1] * 20)
    found = Detector(MANIFEST.with_detector(classes=("leaf", "whitefly")), runtime).detect(PHOTO)
    assert np.bincount(found.class_ids).tolist() == [1, 20]


@pytest.mark.parametrize("working_size", [1024, 2048, 4096])
@pytest.mark.parametrize("seed", range(3))
def test_nested_and_neighbouring_objects_of_every_size_are_each_counted_once(seed, working_size):
    rng = np.random.default_rng(seed)
    photo = Image.new("RGB", (working_size, working_size * 3 // 4))
    manifest = MANIFEST.with_detector(classes=("a", "b"), tiling=Tiling(working_size=working_size))
    for side in np.geomspace(8, working_size / 2, 25):
        left, top = rng.uniform(0, [photo.width - 2 * side, photo.height - side])
        objects = [(left, top, left + side, top + side), (left + side, top, left + 2 * side, top + side)]
        if side >= 24:
            inner = np.exp(rng.uniform(np.log(8), np.log(side / 2)))
            x, y = np.add((left, top), rng.uniform(0, side - inner, 2))
            objects.append((x, y, x + inner, y + inner))
        runtime = ExactRuntime(objects, rng.uniform(0.3, 1, len(objects)), [0, 0, 1][: len(objects)], 7.9)
        assert_each_found_once(Detector(manifest, runtime).detect(photo), objects)


@pytest.mark.parametrize("side", [50, 70, 100, 140, 190, 280, 380, 570])
def test_a_model_that_sees_only_large_leaves_finds_a_sheet_of_any_size_in_tiles(side):
    starts = range(5, 1150 - side, side + 20)
    leaves = [(x, y, x + side, y + side) for x in starts for y in starts]
    runtime = ExactRuntime(leaves, least_px=min(side - 1, 75))
    detector = Detector(MANIFEST.with_detector(image_size=320, tiling=None), runtime)
    assert_each_found_once(detector.detect(Image.new("RGB", (1150, 1150)), DetectOptions(tile="on")), leaves)


def test_tiles_enlarge_a_small_photo_when_the_model_or_the_caller_asks():
    photo, aphids = Image.new("RGB", (640, 640)), [(x, 300, x + 6, 306) for x in range(10, 630, 7)]
    plain = Detector(MANIFEST, ExactRuntime(aphids))
    enlarging = MANIFEST.with_detector(tiling=Tiling(working_size=1920, max_scale=3))
    assert not plain.detect(photo)
    assert_each_found_once(plain.detect(photo, DetectOptions(tile="on", working_size=1920)), aphids)
    assert_each_found_once(Detector(enlarging, plain.runtime).detect(photo), aphids)


def test_tiles_add_a_class_that_was_not_learnt_in_them_only_on_request():
    tiling = Tiling(working_size=2048, classes=("whitefly",))
    manifest = MANIFEST.with_detector(classes=("insect", "whitefly"), tiling=tiling)
    large, small = (100, 100, 400, 400), (900, 700, 930, 730)
    detector = Detector(manifest, ExactRuntime([large, small]))
    assert_each_found_once(detector.detect(PHOTO), [large])
    assert_each_found_once(detector.detect(PHOTO, DetectOptions(tile="on")), [large, small])


@given(st.integers(0, 10**6))
def test_a_higher_confidence_only_filters_the_result(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 1400, (60, 2))
    objects, scores = np.hstack([corners, corners + 2 ** rng.uniform(3, 10, (60, 1))]), rng.random(60)
    loose, strict = (detect(objects, scores, confidence=confidence) for confidence in (0.05, 0.6))
    assert loose.boxes[loose.scores >= 0.6].tolist() == strict.boxes.tolist()


@pytest.mark.parametrize(
    ("size", "options", "tiles"),
    [
        ((512, 512), {}, 0),
        ((512, 512), {"tile": "on"}, 4),
        ((2048, 1536), {}, 30),
        ((2016, 1512), {}, 30),
        ((4032, 3024), {}, 30),
        ((16_320, 12_240), {}, 30),
        ((20_000, 1000), {}, 6),
        ((4032, 3024), {"tile": "off"}, 0),
        ((4032, 3024), {"working_size": 4096}, 108 + 6),
    ],
)
def test_the_working_size_bounds_the_tiles(size, options, tiles):
    assert (
        len(Detector(MANIFEST, ExactRuntime([])).finder.views(*size, DetectOptions(**options))) == 1 + tiles
    )


def test_too_many_tiles_are_refused():
    with pytest.raises(InputError, match="limit is 256"):
        detect([], image_size=32)

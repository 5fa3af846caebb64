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
    """Reports whatever part of an object a view shows, unless it is under 10 pixels there."""

    def __init__(self, objects, scores=None):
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
        found = Detections(boxes, self.scores, np.zeros(len(boxes), np.int64))
        return found.select(
            (box_sizes(boxes).max(axis=1) >= 10) & (box_areas(boxes) > 0) & (self.scores >= min_score)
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


def test_spots_on_a_frame_filling_caterpillar_are_not_insects():
    caterpillar, spot, aphid = (100, 300, 1900, 1200), (900, 700, 930, 730), (50, 50, 80, 80)
    assert_each_found_once(detect([caterpillar, spot, aphid]), [caterpillar, aphid])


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
        ((4032, 3024), {"working_size": 4096}, 108),
    ],
)
def test_the_working_size_bounds_the_tiles(size, options, tiles):
    assert (
        len(Detector(MANIFEST, ExactRuntime([])).finder.views(*size, DetectOptions(**options))) == 1 + tiles
    )


def test_too_many_tiles_are_refused():
    with pytest.raises(InputError, match="limit is 256"):
        detect([], image_size=32)

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pycocotools import mask

from leafscout_core.boxes import (
    as_boxes,
    box_iou,
    box_sizes,
)
from leafscout_core.detections import Detections
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.tiling import tile_starts
from leafscout_core.inference.views import PADDING_GREY, View

SEEDS = st.integers(0, 10**6)


def random_candidates(seed, count=150):
    rng = np.random.default_rng(seed)
    centres, halves = rng.uniform(0, 200, (count, 2)), 2 ** rng.uniform(1, 7, (count, 2))
    boxes = as_boxes(np.hstack([centres - halves, centres + halves]))
    return Detections(boxes, rng.random(count, np.float32), rng.integers(0, 3, count))


@given(SEEDS)
def test_iou_matches_pycocotools(seed):
    boxes = random_candidates(seed, 20).boxes
    boxes_xywh = np.hstack([boxes[:, :2], box_sizes(boxes)]).tolist()
    expected = mask.iou(boxes_xywh, boxes_xywh, [0] * 20)
    assert box_iou(boxes, boxes) == pytest.approx(expected, abs=1e-5)


def test_iou_copes_with_no_boxes_and_no_area():
    point = as_boxes([5, 5, 5, 5])
    assert box_iou(as_boxes([]), point).shape == (0, 1)
    assert box_iou(point, point).tolist() == [[0]]


@given(SEEDS, st.sampled_from([0, 0.05, 0.3, 0.5, 0.8, 1]))
def test_suppression_matches_brute_force(seed, iou):
    candidates = random_candidates(seed)
    overlaps = box_iou(candidates.boxes, candidates.boxes)
    kept = []
    for row in np.argsort(-candidates.scores):
        if all(overlaps[row, other] <= iou for other in kept):
            kept.append(row)
    assert non_max_suppression(candidates, iou=iou).boxes.tolist() == candidates.boxes[kept].tolist()


def test_a_place_gets_one_class_even_when_another_is_asked_for():
    rivals = Detections(as_boxes([[0, 0, 10, 10], [0, 0, 10, 11]]), np.float32([0.6, 0.9]), np.int64([0, 1]))
    assert non_max_suppression(rivals).class_ids.tolist() == [1]
    assert len(non_max_suppression(rivals, class_ids={0})) == 0


def test_truncated_says_whether_the_cap_cut():
    candidates = random_candidates(0)
    count = len(non_max_suppression(candidates))
    assert not non_max_suppression(candidates, max_detections=count).truncated
    cut = non_max_suppression(candidates, max_detections=count - 1)
    assert (len(cut), cut.truncated) == (count - 1, True)
    assert len(non_max_suppression(Detections.empty())) == 0


@pytest.mark.parametrize(
    ("size", "content_hw", "input_hw"),
    [
        ((4032, 3024), (480, 640), (480, 640)),
        ((3024, 4032), (640, 480), (640, 480)),
        ((6000, 4000), (427, 640), (480, 640)),
        ((1920, 1080), (360, 640), (384, 640)),
        ((1000, 900), (576, 640), (640, 640)),
        ((20_000, 10), (1, 640), (384, 640)),
        ((1, 1), (640, 640), (640, 640)),
    ],
)
def test_whole_view_takes_the_smallest_shape_that_fits(size, content_hw, input_hw):
    view = View.whole(*size, 640)
    assert (view.content_hw, view.input_hw) == (content_hw, input_hw)


@given(st.integers(1, 400), st.integers(1, 400))
def test_rendered_content_maps_back_to_its_region(width, height):
    region = (7, 9, 7 + width, 9 + height)
    view = View.of(region, 96 / max(width, height), 96)
    rows, columns = np.nonzero(view.render(Image.new("RGB", (420, 420), "white"))[..., 0] != PADDING_GREY)
    content = as_boxes([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    assert view.to_image(content)[0] == pytest.approx(region, abs=1e-3)


@pytest.mark.parametrize("size", [(1008, 756), (2016, 1512), (900, 1600)])
def test_a_large_photo_shrinks_without_shift_or_moire(size):
    columns, rows = np.meshgrid(*map(np.arange, size))
    waves = 128 + 100 * np.sin(columns / 40) * np.sin(rows / 30)
    image = Image.fromarray(np.dstack([waves, waves, columns % 2 * 200]).astype(np.uint8))
    view = View.whole(*size, 320)
    assert view.content_hw[::-1] in ((320, 240), (180, 320))
    (top, left), (height, width) = view.padding_top_left, view.content_hw
    content = view.render(image)[top : top + height, left : left + width].astype(float)
    exact = np.asarray(image.resize((width, height), Image.Resampling.LANCZOS))
    assert np.abs(content - exact)[..., 0].mean() < 1
    assert np.abs(content - exact)[..., 2].mean() < 25


@pytest.mark.parametrize(
    ("length", "starts"), [(60, [0]), (100, [0]), (101, [0, 1]), (180, [0, 80]), (181, [0, 40, 81])]
)
def test_tile_starts_match_a_worked_table(length, starts):
    assert tile_starts(length, 100, 0.2) == starts

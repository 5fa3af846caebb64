import subprocess
import sys

import pytest

from leafscout_core.evaluation.metrics import score
from tests.support.scoring import detected, labelled, noisy_results, pycocotools_map

LEFT, RIGHT = [0, 0, 10, 10], [20, 0, 30, 10]


@pytest.mark.parametrize("seed", range(8))
def test_map_matches_pycocotools(seed):
    samples, detections = noisy_results(seed)
    result = score(samples, detections, "abcd")
    assert 0 < result.map50_95 < result.map50 < 1
    assert (result.map50, result.map50_95) == pytest.approx(pycocotools_map(samples, detections, 4), abs=1e-9)


def test_finding_half_scores_51_of_101_recall_steps():
    assert score([labelled([LEFT, RIGHT])], [detected([LEFT], [0.9])], "a").map50 == pytest.approx(51 / 101)


def test_ignored_boxes_cost_nothing_whether_found_or_not():
    samples = [labelled([LEFT, RIGHT], ignored=[False, True])]
    for found in detected([LEFT], [0.5]), detected([RIGHT, LEFT], [0.9, 0.5]):
        result = score(samples, [found], "a")
        assert result.map50_95 == pytest.approx(1)
        assert result.box_counts.tolist() == [1]


def test_a_class_without_labels_has_no_part_in_the_mean():
    result = score([labelled([LEFT]), labelled()], [detected([LEFT, RIGHT], [0.5, 0.9], [0, 1])] * 2, "ab")
    assert result.labelled.tolist() == [True, False]
    assert result.photo_counts.tolist() == [1, 0]
    assert result.map50 == result.ap50[0] > 0


@pytest.mark.parametrize(
    ("samples", "detections"),
    [([], []), ([labelled([LEFT])], [detected()]), ([labelled()], [detected([LEFT], [0.9])])],
)
def test_nothing_to_match_scores_zero(samples, detections):
    result = score(samples, detections, "a")
    assert (result.map50, result.map50_95) == (0, 0)


def test_a_photo_with_more_than_100_objects_can_score_perfectly():
    boxes = [[12 * column, 0, 12 * column + 10, 10] for column in range(250)]
    samples, detections = [labelled(boxes)], [detected(boxes, [0.9] * 250)]
    result = score(samples, detections, "a")
    assert result.max_detections == 500
    assert result.map50 == pytest.approx(1) == pycocotools_map(samples, detections, 1, 500)[0]


def test_importing_loads_no_heavy_library():
    code = "import sys, leafscout_core.evaluation.metrics; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "openvino", "matplotlib"} & set(loaded)

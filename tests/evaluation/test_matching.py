import numpy as np
import pytest

from leafscout_core.evaluation.metrics import score
from leafscout_core.evaluation.outcomes import confusion_matrix, count_outcomes
from tests.support.scoring import detected, labelled, noisy_results, pycocotools_evaluator

A, B, C, D = ([left, 0, left + 10, 10] for left in (0, 20, 40, 60))


@pytest.mark.parametrize("seed", range(5))
def test_hits_and_false_alarms_equal_those_of_pycocotools(seed):
    samples, detections = noisy_results(seed)
    confidences = [0.105, 0.335, 0.705]
    expected = np.zeros((2, 3, len(confidences)), int)
    for result in pycocotools_evaluator(samples, detections, 3, max_detections=1000).evalImgs:
        if result and result["aRng"] == [0, 1e10]:
            counted = (np.array(result["dtScores"])[:, None] >= confidences) & ~result["dtIgnore"][0, :, None]
            hit = result["dtMatches"][0] > 0
            expected[:, result["category_id"]] += [counted[hit].sum(axis=0), counted[~hit].sum(axis=0)]
    outcomes = count_outcomes(score(samples, detections, "abc"), confidences)
    np.testing.assert_array_equal([outcomes.hits, outcomes.false_alarms], expected)


def test_precision_recall_and_f1_of_a_worked_example():
    evaluation = score([labelled([A, B, C])], [detected([A, A, B, D], [0.9, 0.8, 0.5, 0.3])], "a")
    outcomes = count_outcomes(evaluation, [0.3, 0.5, 0.85, 0.95])
    assert outcomes.precision[0] == pytest.approx([2 / 4, 2 / 3, 1, 0])
    assert outcomes.recall[0] == pytest.approx([2 / 3, 2 / 3, 1 / 3, 0])
    assert outcomes.f1[0] == pytest.approx([4 / 7, 2 / 3, 1 / 2, 0])


def test_confusion_tells_wrong_names_from_misses_and_false_alarms():
    sample = labelled([A, B, C], class_ids=[0, 0, 1])
    found = detected([A, B, D, C], [0.9, 0.8, 0.7, 0.1], class_ids=[0, 1, 1, 1])
    assert confusion_matrix(score([sample], [found], "ab"), 0.5).tolist() == [[1, 1, 0], [0, 0, 1], [0, 1, 0]]


@pytest.mark.parametrize("seed", range(5))
def test_confusion_accounts_for_each_label_and_detection_once(seed):
    evaluation = score(*noisy_results(seed), "abc")
    matrix, outcomes = confusion_matrix(evaluation, 0.3), count_outcomes(evaluation, [0.3])
    np.testing.assert_array_equal(matrix.sum(axis=1)[:-1], evaluation.box_counts)
    np.testing.assert_array_equal(matrix.sum(axis=0)[:-1], (outcomes.hits + outcomes.false_alarms)[:, 0])
    np.testing.assert_array_equal(matrix.diagonal()[:-1], outcomes.hits[:, 0])

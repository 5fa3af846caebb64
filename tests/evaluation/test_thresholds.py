import numpy as np

from leafscout_core.evaluation.metrics import score
from leafscout_core.evaluation.thresholds import choose_confidence, choose_naming_confidence
from tests.support.scoring import detected, labelled

BOX, ELSEWHERE = [0, 0, 10, 10], [50, 50, 60, 60]


def evaluation(hits=(), false_alarms=(), in_empty_photos=(), wrong_names=()):
    """A photo for each score. False alarms lie beside an ignored box, so their photos are not empty."""
    photos = [(labelled([BOX]), detected([BOX], [value])) for value in hits]
    photos += [(labelled([BOX], ignored=[True]), detected([ELSEWHERE], [value])) for value in false_alarms]
    photos += [(labelled(), detected([BOX], [value])) for value in in_empty_photos]
    photos += [(labelled([BOX]), detected([BOX], [value], [1])) for value in wrong_names]
    return score(*zip(*photos, strict=True), "ab")


def test_confidence_falls_midway_between_false_and_true_detections():
    assert 0.48 <= choose_confidence([evaluation([0.7] * 10, [0.3] * 10)]) <= 0.52


def test_confidence_gives_the_right_count_where_f1_hardly_differs():
    results = evaluation([*[0.8] * 90, *[0.01] * 10], false_alarms=[*[0.5] * 10, *[0.2] * 10])
    assert 0.2 < choose_confidence([results]) <= 0.5


def test_confidence_rises_to_quiet_empty_photos_when_that_costs_little():
    hits = np.linspace(0.35, 0.95, 100)
    assert choose_confidence([evaluation(hits, false_alarms=[0.405] * 3)]) == 0.37
    assert choose_confidence([evaluation(hits, in_empty_photos=[0.405] * 3 + [0.01] * 7)]) == 0.41


def test_confidence_does_not_give_up_the_objects_to_quiet_empty_photos():
    assert choose_confidence([evaluation(np.linspace(0.35, 0.95, 100), in_empty_photos=[0.9] * 3)]) == 0.37


def test_two_dense_photos_do_not_outvote_a_hundred_others():
    boxes = [[12 * column, 0, 12 * column + 10, 10] for column in range(500)]
    dense = score([labelled(boxes)] * 2, [detected(boxes, [0.2] * 500)] * 2, "ab")
    assert choose_confidence([evaluation([0.8] * 50, [0.4] * 50), dense]) > 0.4


def test_a_model_that_finds_nothing_keeps_the_usual_confidence():
    assert choose_confidence([evaluation(wrong_names=[0.9])]) == choose_confidence([]) == 0.25


def test_naming_starts_above_the_wrong_names():
    results = [evaluation([0.8] * 19, wrong_names=[0.9, 0.555, 0.4])]
    assert choose_naming_confidence(results, 0.3) == 0.56


def test_most_wrong_names_fail_even_when_they_are_rare():
    assert choose_naming_confidence([evaluation([0.8] * 99, wrong_names=[0.7, 0.605, 0.5])], 0.3) == 0.61
    assert choose_naming_confidence([evaluation([0.8] * 99, wrong_names=[0.9])], 0.3) == 0.3


def test_naming_is_never_below_the_default_confidence():
    assert choose_naming_confidence([evaluation([0.2, 0.8])], 0.45) == 0.45


def test_a_model_that_is_never_right_enough_names_almost_nothing():
    assert choose_naming_confidence([evaluation([0.8] * 5, wrong_names=[0.9] * 5)], 0.3) == 0.99

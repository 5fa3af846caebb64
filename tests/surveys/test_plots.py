import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.detections import Detections
from leafscout_core.surveys.plots import Tally, doubt

CLASSES = ("aphid", "whitefly")


def photo(*found):
    class_ids, scores = zip(*found, strict=True) if found else ((), ())
    boxes = np.zeros((len(found), 4), np.float32)
    return Detections(boxes, np.array(scores, np.float32), np.array(class_ids, np.int64))


def tally(*photos):
    total = Tally.empty(len(CLASSES))
    for detections in photos:
        total.add(detections)
    return total


def test_failed_photos_stay_out_of_the_means():
    plot = tally(photo((1, 0.5), (1, 0.5), (1, 0.5)), photo(), None, None)
    assert (plot.examined, plot.failed, plot.counts, plot.affected) == (2, 2, [0, 3], [0, 1])
    assert plot.exceeded(CLASSES, {"whitefly": 1.4, "aphid": 0}) == ["whitefly"]
    assert plot.status(CLASSES, {"whitefly": 1.5}) == "below_threshold"


def test_a_plot_with_nothing_examined_has_no_data():
    assert tally(None).status(CLASSES, {"whitefly": 5}) == "no_data"


def test_evidence_is_summed_confidence_not_count():
    assert tally(photo((0, 0.25), (0, 0.25)), photo((1, 0.75))).leader() == (1, pytest.approx(0.6))
    assert tally(photo()).leader() is None


@pytest.mark.parametrize(
    ("best", "share", "expected"),
    [(0.7, 0.6, None), (0.69, 1.0, "weak"), (0.99, 0.59, "divided"), (0.1, 0.1, "weak")],
)
def test_the_rule_for_unsure(best, share, expected):
    assert doubt(best, share, naming_confidence=0.7) == expected


@given(st.lists(st.lists(st.tuples(st.integers(0, 1), st.floats(0.01, 1)))), st.randoms())
def test_the_order_of_photos_changes_nothing(found, random):
    photos = [photo(*each) for each in found]
    assert tally(*photos) == tally(*random.sample(photos, len(photos)))

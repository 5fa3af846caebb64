import numpy as np
import pytest

from leafscout_core.evaluation.compare import compare, resampled_map50
from leafscout_core.evaluation.evaluate import assess
from leafscout_core.evaluation.metrics import score
from leafscout_core.evaluation.tables import verdict
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.manifest import Manifest
from tests.support.scoring import detected, labelled, noisy_results, pycocotools_map

BOX, ELSEWHERE = [0, 0, 10, 10], [50, 50, 60, 60]
MANIFEST = Manifest.model_construct(detector=TrainedDetector.model_construct(classes=("a",)), confidence=0.5)


@pytest.mark.parametrize("seed", range(3))
def test_a_resample_scores_as_pycocotools_does_on_repeated_photos(seed):
    samples, detections = noisy_results(seed)
    random = np.random.default_rng(seed)
    # No ties, whose order would depend on that of the photos.
    detections = [detected(d.boxes, random.random(len(d)), d.class_ids).select(slice(60)) for d in detections]
    draws = random.multinomial(len(samples), np.full(len(samples), 1 / len(samples)), 2)
    for draw, result in zip(draws, resampled_map50(score(samples, detections, "abc"), draws), strict=True):
        rows = np.repeat(np.arange(len(samples)), draw)
        expected, _ = pycocotools_map([samples[row] for row in rows], [detections[row] for row in rows], 3)
        assert result == pytest.approx(expected)


@pytest.mark.parametrize(
    ("photos", "new_finds", "baseline_finds", "expected"),
    [(40, 36, 20, "better"), (40, 20, 36, "worse"), (40, 21, 20, "unclear")],
)
def test_only_a_gap_beyond_chance_gets_a_verdict(photos, new_finds, baseline_finds, expected):
    evaluations = tuple(
        score([labelled([BOX])] * photos, [detected([BOX], [0.9])] * n + [detected()] * (photos - n), "a")
        for n in (new_finds, baseline_finds)
    )
    comparison = compare(*(assess(each, MANIFEST, "set", "test") for each in evaluations), evaluations)
    assert comparison.verdict == expected
    assert comparison.gain_interval[0] <= comparison.map50_gain <= comparison.gain_interval[1]


def test_under_ten_photos_are_too_few_to_tell_and_get_no_interval():
    scored = tuple(
        score([labelled([BOX])] * 9, [found] * 9, "a") for found in (detected([BOX], [0.9]), detected())
    )
    comparison = compare(*(assess(each, MANIFEST, "set", "test") for each in scored), scored)
    assert (comparison.verdict, comparison.gain_interval, comparison.map50_gain) == ("unclear", None, 1)
    sentence = verdict(comparison, "pests")
    assert sentence.startswith("Too few photos to tell")
    assert "interval" not in sentence


def test_an_assessment_of_a_worked_example():
    samples = [labelled([BOX, ELSEWHERE], [0, 1]), labelled([BOX]), labelled(), labelled()]
    detections = [detected([BOX], [0.9]), detected([BOX], [0.4]), detected([BOX], [0.6]), detected()]
    scores = assess(score(samples, detections, "ab"), MANIFEST, "set", "test")
    assert (scores.precision, scores.recall, scores.f1) == pytest.approx((1 / 2, 1 / 3, 2 / 5))
    assert (scores.empty_photos, scores.false_alarm_photos, scores.count_error) == (2, 1, 1)
    assert (scores.marked, scores.found, scores.false_alarms) == (3, 1, 1)
    assert scores.unknown_classes == ("b",)
    assert (scores.classes["a"].photos, scores.classes["b"].ap50) == (2, 0)

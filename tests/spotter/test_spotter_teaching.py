"""Teaching a spotter: what it is chosen for, what it learns, and what it leaves alone."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy.special import expit

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.read import read_dataset
from leafscout_core.datasets.spotter_classes import tiny_classes
from leafscout_core.errors import DatasetError
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.spotter_peaks import find_peaks
from leafscout_core.inference.spotter_scores import in_context
from leafscout_core.model.files import read_manifest, verify_model
from leafscout_core.training.spotter.crops import Crops, Variation
from leafscout_core.training.spotter.saving import read_networks
from leafscout_core.training.spotter.scale import plan_network
from leafscout_core.training.spotter.scene import Scene
from leafscout_core.training.spotter.teach import teach_spotter
from leafscout_core.training.spotter.thresholds import Counted, fit_following, fit_output, unbiased_threshold
from tests.support.models import tiny_model
from tests.support.scoring import detected
from tests.support.spotter_models import MITES, colonies

TWO_KINDS = {**MITES, "aphid": (205, 200, 120)}


def marked(longest, sides, class_ids=None):
    boxes = as_boxes([[0, 0, side, side] for side in sides])
    class_ids = np.array(class_ids or [0] * len(sides))
    return Sample(Path("a.jpg"), longest, longest // 2, boxes, class_ids, np.zeros(len(sides), bool), "train")


@pytest.mark.parametrize(
    ("samples", "tiny"),
    [
        pytest.param([marked(640, [8] * 5)], ("a",), id="colonies in small photos"),
        pytest.param([marked(4000, [80] * 5)], ("a",), id="traps at 12 megapixels"),
        pytest.param([marked(640, [60] * 5)], (), id="close-ups"),
        pytest.param([marked(640, [8] * 99), *[marked(640, [90])] * 9], (), id="one crowd among close-ups"),
        pytest.param([marked(2000, [900, 20, 20], [0, 1, 1])], ("b",), id="insects on a leaf"),
    ],
)
def test_tiny_boxes_are_told_from_others(samples, tiny):
    assert tiny_classes([Dataset("d", ("a", "b"), tuple(samples))]) == tiny


@pytest.mark.slow
def test_of_the_real_datasets_only_traps_is_for_a_spotter(real_data):
    found = {name: tiny_classes([read_dataset(real_data / name)]) for name in ("traps", "pests", "leaves")}
    assert found == {"traps": ("whitefly",), "pests": (), "leaves": ()}


@pytest.mark.parametrize(
    "samples",
    [
        pytest.param([marked(640, [8])], id="enlarged"),
        pytest.param([marked(4000, [90])], id="reduced"),
        pytest.param([marked(1000, [10]), marked(2000, [20]), marked(4000, [40])], id="resized copies"),
        pytest.param([marked(500, [10]), marked(2000, [10]), marked(4000, [10])], id="crops"),
    ],
)
def test_every_photo_is_scaled_to_suit_the_network(samples):
    plan = plan_network(samples, ["a"], None)
    for sample in samples:
        assert 16.9 <= plan.scales(sample.width)[0] * sample.boxes[0, 2] <= 24.1


def square_scene(**settings):
    image = Image.new("RGB", (400, 300))
    boxes = as_boxes([[x, y, x + 12, y + 20] for x in range(20, 380, 50) for y in range(20, 280, 60)])
    for left, top, right, bottom in boxes:
        ImageDraw.Draw(image).rectangle([left, top, right - 1, bottom - 1], "white")
    return Scene(image, boxes, np.zeros(len(boxes), np.int64), **settings)


def test_targets_decode_to_the_objects_in_the_crop_however_it_was_turned():
    batch, checked = Crops([square_scene(scale=1.2)], 1, Variation(gain=1, contrast=1), seed=0).batch(), 0
    for pixels, heat, boxes in zip(
        batch.images.numpy(), batch.heat.numpy(), batch.boxes.numpy(), strict=True
    ):
        for box in find_peaks(np.concatenate([heat - 0.995, boxes]), 0.5).boxes:
            left, top, right, bottom = box.round().astype(int)
            if min(left, top) >= 4 and max(right, bottom) <= 92:
                around = pixels[top - 4 : bottom + 4, left - 4 : right + 4, 1] > 128
                assert around[4:-4, 4:-4].mean() > 0.85 and around.sum() - around[4:-4, 4:-4].sum() < 30
                checked += 1
    assert checked > 10


@pytest.mark.parametrize("left_out", ["held out", "ignored"])
def test_nothing_is_learnt_from_pixels_that_are_left_out(left_out):
    settings = {"held_quarter": 1} if left_out == "held out" else {"ignored": as_boxes([0, 0, 200, 300])}
    scene = square_scene(**settings)
    y, x = np.mgrid[:300, :400] + 0.5
    painted = np.uint8(255) * (scene.is_held_out(x, y) | scene.is_ignored(x, y))
    scene = replace(scene, image=Image.fromarray(painted).convert("RGB"))
    batch = Crops([scene], 1, Variation(gain=1, contrast=1), seed=0).batch()
    is_painted = batch.images[..., 0].reshape(-1, 24, 4, 24, 4).amin(dim=(2, 4)) > 200
    assert is_painted.float().mean() > 0.05
    assert not batch.counted[is_painted].any() and batch.counted[~is_painted].mean() > 0.8


@given(st.integers(0, 1000), st.integers(100, 300))
def test_the_threshold_counts_as_many_as_were_marked(seed, count):
    scores = np.random.default_rng(seed).uniform(0.1, 0.9, 400)
    assert (scores >= unbiased_threshold(scores, count)).sum() == pytest.approx(count, rel=0.12)


def test_the_threshold_stays_usable_when_nothing_is_held_out_or_found():
    assert unbiased_threshold([], 0) == 0.35
    assert 0.08 <= unbiased_threshold([], 50) < 0.35


def test_a_threshold_that_follows_clarity_serves_the_counts_that_it_was_fitted_to():
    boxes = [[20 * place, 0, 20 * place + 9, 9] for place in range(100)]
    finds = [detected(boxes, expit(np.linspace(-1, 0, 100) + fading)) for fading in (-0.2, 0, 0.2)]
    photos = [Counted(found, lambda kept: kept, 50) for found in finds]
    fixed = fit_output("a", photos)
    output, miscounted = fit_following(fixed, photos)
    served = [
        (in_context(found, [output], output.threshold).scores >= output.threshold).sum() for found in finds
    ]
    assert fixed.miscounted == pytest.approx(40, abs=2)
    assert sum(abs(count - 50) for count in served) == miscounted <= 10


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    folder, progress = tmp_path_factory.mktemp("taught"), []
    dataset = colonies(folder / "photos", TWO_KINDS, test=3)
    result = teach_spotter(
        [dataset],
        folder / "model",
        start_from=tiny_model(),
        steps=120,
        device="cpu",
        on_progress=progress.append,
    )
    return folder / "model", dataset, result, progress


@pytest.mark.slow
def test_three_photos_teach_two_kinds_of_insect(taught):
    folder, dataset, result, _ = taught
    scores = evaluate_model(Detector.load(folder, "cpu"), dataset, "test")
    assert min(scores.classes[name].ap50 for name in TWO_KINDS) > 0.7 and scores.count_error < 0.2
    before, after = (result.score(Detector.load(model, "cpu")) for model in (tiny_model(), folder))
    assert before.map50 == 0 and after.map50 > 0.7
    assert 0.1 < after.box_counts.sum() / sum(len(s.boxes) for s in dataset.split("train")) < 0.4


@pytest.mark.slow
def test_progress_starts_at_once_and_never_goes_back(taught):
    *_, progress = taught
    assert progress[0].stage == "reading the photos"
    fractions = [report.fraction for report in progress if report.stage == "training"]
    assert fractions == sorted(fractions) and (fractions[0], fractions[-1]) == (0, 1)


@pytest.mark.slow
def test_the_detector_is_untouched(taught):
    before, after = read_manifest(tiny_model()), verify_model(taught[0])
    assert (after.detector, after.confidence) == (before.detector, before.confidence)
    assert after.classes == (*before.classes, *TWO_KINDS)


@pytest.mark.slow
def test_teaching_again_keeps_the_spotters_other_classes(taught, tmp_path):
    folder, dataset, *_ = taught
    more = colonies(tmp_path / "photos", {"Mite": MITES["mite"], "thrips": (30, 30, 30)}, seed=5)
    result = teach_spotter([more], tmp_path / "model", start_from=folder, steps=3, device="cpu")

    assert result.manifest.spotter.classes == ("mite", "aphid", "thrips")
    (old,), (kept, _) = read_networks(folder), read_networks(tmp_path / "model")
    assert kept.network.outputs == old.network.outputs[1:]
    assert all(
        np.array_equal(old.weights[name][-len(array) :], array) for name, array in kept.weights.items()
    )
    photo = decode_photo(dataset.split("test")[0].path)
    before, after = (
        Detector.load(model, "cpu").spotter.candidates(photo, DetectOptions(), 0.3, 0.3)
        for model in (folder, tmp_path / "model")
    )
    aphids = [set(map(tuple, found.boxes[found.class_ids == 1].tolist())) for found in (before, after)]
    assert len(aphids[0]) > 10 and aphids[0] <= aphids[1]


@pytest.mark.slow
def test_a_slow_machine_stops_at_the_time_limit(tmp_path, device):
    result = teach_spotter([colonies(tmp_path / "photos")], tmp_path / "model", seconds=1e-6, device=device)
    assert result.steps == 1 and verify_model(tmp_path / "model").classes == ("mite",)


@pytest.mark.parametrize(("sides", "cause"), [([8, 8], "only 2 marked as 'a'"), ([200] * 9, "tiny boxes")])
def test_photos_that_cannot_teach_a_spotter_say_why(tmp_path, sides, cause):
    with pytest.raises(DatasetError, match=cause):
        teach_spotter([Dataset("d", ("a",), (marked(640, sides),))], tmp_path, device="cpu")

"""Whole runs: what each teaches, what it leaves alone, and what it says."""

import json
import shutil
from dataclasses import replace

import pytest
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DeviceError, InputError
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest, verify_model
from leafscout_core.model.manifest import ModelCard
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.training import draft, pipeline
from leafscout_core.training.loop import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.pipeline import Baseline, make_model
from leafscout_core.training.progress import CHECKPOINT_FILE
from leafscout_core.training.spotter import teach
from tests.support.identifier import species_folders, use_tiny_dinov2
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.spotter_models import colonies
from tests.support.trainings import write_discs

pytestmark = pytest.mark.slow

CARD = ModelCard(
    summary="Discs.",
    class_notes={"red": "One disc.", "blue": "One disc."},
    limits=("Only on green.",),
    credits=("Drawings: CC BY 4.0.",),
)
HARMFUL = TrainingOptions(epochs=1, overrides={"learning_rate": 1})


@pytest.fixture(scope="module")
def discs(tmp_path_factory):
    return read_dataset(write_discs(tmp_path_factory.mktemp("data") / "discs"))


@pytest.fixture
def start(tmp_path):
    return copy_tiny_model(tmp_path / "start", card=CARD)


@pytest.fixture
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr(teach, "STEPS", 20)
    use_tiny_dinov2(monkeypatch, tmp_path)


def assert_card_carries_over(card):
    assert card.class_notes["red"] == "One disc."
    assert set(CARD.limits) <= set(card.limits)
    assert set(CARD.credits) <= set(card.credits)


def test_three_photos_teach_a_spotter_and_nothing_else(tmp_path, start, quick):
    mites, stages = colonies(tmp_path / "mites", test=0), []
    report = make_model(
        [mites],
        tmp_path / "out",
        TrainingOptions(),
        start_from=start,
        baseline=Baseline("discs", start),
        on_progress=lambda progress: stages.append((progress.part, progress.stage)),
    )
    before, after = read_manifest(start), verify_model(tmp_path / "out/model")
    assert (after.detector, after.confidence) == (before.detector, before.confidence)
    assert (report.parts, after.classes) == (("spotter",), ("red", "blue", "mite"))
    assert ("spotter", "training") in stages
    assert not {"building CPU graphs", "scoring on val"} & {stage for _, stage in stages}

    (comparison,) = report.baseline.comparisons
    assert (comparison.new.split, comparison.baseline.found) == ("held-out", 0)
    assert (
        0 < comparison.new.found <= comparison.new.marked < sum(len(each.boxes) for each in mites.samples) / 2
    )
    assert_card_carries_over(after.card)
    assert set(teach.CREDITS) <= set(after.card.credits)


def test_species_are_taught_and_later_added_to_without_the_old_photos(tmp_path, start, quick):
    trees, out = read_dataset(species_folders(tmp_path / "trees")), tmp_path / "out"
    report = make_model([trees], out, TrainingOptions(), start_from=start)
    (scores,) = report.species
    assert (report.parts, scores.left_out, scores.photos, scores.accuracy) == (("identifier",), True, 12, 1)
    assert "Species of trees" in (out / "report.html").read_text("utf-8")

    shutil.rmtree(tmp_path / "trees")
    more = read_dataset(species_folders(tmp_path / "more", ["ginkgo"]))
    make_model([more], out, TrainingOptions(), start_from=out / "model")
    assert verify_model(out / "model").detector == read_manifest(start).detector
    unseen = read_dataset(species_folders(tmp_path / "unseen", ["oak", "ginkgo"], range(7, 9)))
    scores = evaluate_model(Detector.load(out / "model"), unseen)
    assert (scores.split, scores.photos, scores.accuracy) == ("all", 4, 1)


def test_a_mix_teaches_each_part_its_share(tmp_path, start, discs, quick):
    options = TrainingOptions(epochs=1)
    renamed = replace(discs, classes=("navy", "red"))
    report = make_model([renamed, colonies(tmp_path / "mites")], tmp_path / "out", options, start_from=start)
    manifest = verify_model(tmp_path / "out/model")
    assert (manifest.detector.classes, manifest.spotter.classes) == (("navy", "red"), ("mite",))
    assert [(each.dataset, each.split) for each in report.held_out] == [("discs", "test"), ("mites", "test")]
    assert_card_carries_over(manifest.card)
    assert "blue" not in manifest.card.class_notes


def test_a_start_that_no_epoch_beats_is_kept_whole_and_said_to_be(tmp_path, start, discs):
    report = make_model([discs], tmp_path / "out", HARMFUL, start_from=start)
    before, after = read_manifest(start), verify_model(tmp_path / "out/model")
    assert (report.kept_start, after.detector, after.confidence) == (True, before.detector, before.confidence)
    for text in after.card.summary, report.summary()[0], (tmp_path / "out/report.html").read_text("utf-8"):
        assert "was kept" in text
        assert "trained on 24 photos" not in text


def test_epoch_0_is_the_start_as_it_serves_whatever_the_run_changes(tmp_path, discs):
    options = HARMFUL.model_copy(update={"image_size": 64, "tile": "on"})
    first, _ = train([discs], tmp_path, options, start_from=tiny_model(), device="cpu").history
    served = evaluate_model(Detector.load(tiny_model(), "cpu"), discs, "val")
    assert (first.epoch, first.map50, first.map50_95) == (0, served.map50, served.map50_95)


def test_the_best_epoch_scores_in_the_report_as_it_did_in_training(tmp_path, start, discs):
    options = TrainingOptions(epochs=2, image_size=64, tile="on")
    report = make_model(
        [replace(discs, classes=("navy", "red"))], tmp_path / "out", options, start_from=start
    )
    best = max(report.history, key=lambda result: 0.1 * result.map50 + 0.9 * result.map50_95)
    assert report.tiled
    assert report.val[0].map50 == pytest.approx(best.map50, abs=0.03)


@pytest.mark.parametrize("change", ["box", "photo"])
def test_a_run_resumes_only_on_the_same_data(tmp_path, shapes, tiny_options, change):
    train([shapes], tmp_path, tiny_options(epochs=1))
    first, second, *others = shapes.samples
    changed = replace(first, boxes=first.boxes + 1) if change == "box" else replace(first, path=second.path)
    with pytest.raises(InputError, match="photos or labels"):
        train([replace(shapes, samples=(changed, second, *others))], tmp_path, tiny_options(epochs=1))


def test_a_checkpoint_that_names_no_data_resumes_only_if_its_run_was_unfinished(
    tmp_path, shapes, tiny_options
):
    """As release 0.1.0 wrote them."""
    history, path = train([shapes], tmp_path, tiny_options(epochs=1)).history, tmp_path / CHECKPOINT_FILE
    with safe_open(path, "numpy") as file:
        state = json.loads(file.metadata()["state"]) | {"best_fitness": 0.1}
    del state["config"]["data_sha256"]
    save_file(load_file(path), path, {"state": json.dumps(state)})
    with pytest.raises(InputError, match="photos or labels"):
        train([shapes], tmp_path, tiny_options(epochs=1))
    shutil.rmtree(tmp_path / "model")
    assert train([shapes], tmp_path, tiny_options(epochs=1)).history == history


def test_photos_that_the_start_learnt_from_are_not_scored_when_a_dataset_is_split_anew(
    tmp_path, start, quick
):
    mites = colonies(tmp_path / "mites", test=2)
    make_model([mites], tmp_path / "first", TrainingOptions(), start_from=start)
    learnt, *others = mites.samples
    anew = replace(mites, samples=(replace(learnt, split="test"), *others))
    report = make_model([anew], tmp_path / "second", TrainingOptions(), start_from=tmp_path / "first/model")
    assert report.held_out[0].photos == 2
    assert report.notes == (
        "An earlier model learnt from 1 of the 3 test photos of mites, so those were not scored.",
    )


def test_scores_name_their_photos_by_content(discs):
    detector = Detector.load(tiny_model())

    def identity(dataset, split="test"):
        return evaluate_model(detector, dataset, split).data_sha256

    test, val = (replace(discs, samples=tuple(discs.split(split))) for split in ("test", "val"))
    assert identity(discs) == identity(replace(test, name="renamed", classes=("BLUE", "Red")), "all")
    assert (len(test.samples), test.name) == (len(val.samples), val.name)
    assert identity(test, "all") != identity(val, "all")


def test_a_finished_training_outlives_a_gpu_that_cannot_serve_and_a_broken_baseline(
    tmp_path, start, discs, monkeypatch
):
    load = Detector.load

    def load_on_cpu_only(folder, device):
        if device != "cpu":
            raise DeviceError("The GPU gave an error.")
        return load(folder, device)

    monkeypatch.setattr(pipeline, "resolve_device", lambda device: "cuda")
    monkeypatch.setattr(draft.Detector, "load", load_on_cpu_only)
    (start / WEIGHTS_FILE).write_bytes(b"")
    report = pipeline.finish_model(tiny_model(), [discs], tmp_path / "out", baseline=Baseline("old", start))
    assert (report.baseline, report.held_out[0].map50 > 0.9) == (None, True)
    assert ["scored on the CPU" in report.notes[0], "old could not be scored" in report.notes[1]] == [
        True,
        True,
    ]
    verify_model(tmp_path / "out/model")

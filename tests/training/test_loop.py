from dataclasses import replace
from itertools import cycle, islice

import psutil
import pytest
import torch
from safetensors.torch import load_file

from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DeviceError, InputError, TeacherUnavailable, TrainingDiverged
from leafscout_core.model.files import read_manifest
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.training.learner import Learner
from leafscout_core.training.loop import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import CHECKPOINT_FILE
from tests.support.models import tiny_model
from tests.support.needs import missing
from tests.support.trainings import write_discs


class Stop(Exception):
    pass


def test_learns_to_find_shapes(tmp_path, shapes, tiny_options, device):
    result = train([shapes], tmp_path, tiny_options(epochs=50), device=device)
    assert max(epoch.map50 for epoch in result.history) > 0.6


def test_a_resumed_run_ends_with_the_same_weights(tmp_path, shapes, tiny_options):
    def stop_after_two_epochs(progress):
        if progress.epoch == 2 and progress.history[-1].epoch == 2:
            raise Stop

    options = tiny_options({"box_loss": "wiou"}, epochs=4)
    whole = train([shapes], tmp_path / "whole", options, device="cpu")
    with pytest.raises(Stop):
        train([shapes], tmp_path / "parts", options, device="cpu", on_progress=stop_after_two_epochs)
    epochs = []
    resumed = train(
        [shapes], tmp_path / "parts", options, device="cpu", on_progress=lambda p: epochs.append(p.epoch)
    )
    assert 1 not in epochs
    assert read_manifest(resumed.model) == read_manifest(whole.model)

    with pytest.raises(InputError, match="another epochs"):
        train([shapes], tmp_path / "parts", tiny_options({"box_loss": "wiou"}, epochs=9))


@pytest.mark.parametrize(
    ("recipe", "architecture"), [("sinl-yolov5-paper", "sinl-yolov5"), ("yolondd-paper", "yolondd")]
)
def test_each_papers_recipe_lowers_the_loss(tmp_path, shapes, tiny_options, device, recipe, architecture):
    network = {"stem_channels": 8, "head_channels": 32}
    network |= {"dyhead_blocks": 1, "head": "decoupled"} if architecture == "yolondd" else {"neck": "bifpn"}
    options = tiny_options(
        {"learning_rate": 0.005, "images_per_update": 16},
        recipe=recipe,
        architecture=architecture,
        network=network,
        epochs=8,
    )
    first, *_, last = train([shapes], tmp_path, options, device=device).history
    assert sum(last.losses.values()) < sum(first.losses.values())


def test_frozen_stages_keep_their_weights_and_statistics(tmp_path, shapes, tiny_options):
    start = train([shapes], tmp_path / "start", tiny_options(epochs=1)).model
    train([shapes], tmp_path / "tuned", tiny_options({"frozen_stages": 2}), start_from=start)
    before, after = load_file(start / WEIGHTS_FILE), load_file(tmp_path / "tuned" / CHECKPOINT_FILE)
    floats = {name: value.float() for name, value in before.items() if value.is_floating_point()}
    kept = {name for name, value in floats.items() if value.equal(after[f"model.network.{name}"])}
    frozen = {name for name in floats if name.startswith(("backbone.stem.", "backbone.stages.0."))}
    assert kept == frozen


def test_fine_tuning_that_only_harms_gives_back_the_starting_weights(tmp_path):
    options = TrainingOptions(epochs=1, overrides={"learning_rate": 1, "frozen_stages": 0})
    discs = read_dataset(write_discs(tmp_path / "discs"))
    result = train([discs], tmp_path / "run", options, start_from=tiny_model())
    start, harmed = result.history
    assert (start.epoch, start.map50 > 0.9, harmed.map50 < 0.5) == (0, True, True)
    before, after = (load_file(folder / WEIGHTS_FILE) for folder in (tiny_model(), result.model))
    assert all(value.equal(after[name]) for name, value in before.items() if name.startswith("neck."))


def test_memory_does_not_grow_with_the_photos_pixels(tmp_path, shapes, tiny_options):
    """So a dataset may be larger than memory."""
    size, copies, peaks = 256, 2000, []
    options = tiny_options(image_size=size, epochs=None, minutes=0.02)
    large = replace(shapes, samples=(*shapes.samples, *islice(cycle(shapes.split("train")), copies)))

    def resident(_=None):
        peaks.append(psutil.Process().memory_info().rss)

    train([shapes], tmp_path / "small", options, device="cpu", on_progress=resident)
    baseline = max(peaks)
    train([large], tmp_path / "large", options, device="cpu", on_progress=resident)
    assert max(peaks) - baseline < copies * 3 * size**2 / 3


def test_a_budget_in_minutes_ends_the_run(tmp_path, shapes, tiny_options):
    reports = []
    result = train([shapes], tmp_path, tiny_options(epochs=None, minutes=0.01), on_progress=reports.append)
    assert (reports[-1].fraction, result.history[-1].epoch) == (1, reports[-1].epoch)


def test_divergence_is_an_error_and_leaves_no_model(tmp_path, shapes, tiny_options):
    with pytest.raises(TrainingDiverged, match="learning_rate"):
        train([shapes], tmp_path, tiny_options({"learning_rate": 1e30}))
    assert not (tmp_path / "model").exists()


def test_running_out_of_memory_shrinks_the_batch(tmp_path, shapes, tiny_options, monkeypatch):
    learn, sizes, room = Learner.learn, [], 4

    def learn_in_little_memory(self, layout):
        sizes.append(len(layout.views))
        if sizes[-1] > room:
            raise torch.OutOfMemoryError
        learn(self, layout)

    monkeypatch.setattr(Learner, "learn", learn_in_little_memory)
    assert len(train([shapes], tmp_path / "fits", tiny_options(batch_size=16, epochs=1)).history) == 1
    assert sizes[:4] == [16, 8, 4, 4]
    room = 1
    with pytest.raises(DeviceError, match="image_size"):
        train([shapes], tmp_path / "never", tiny_options())


def test_a_missing_teacher_fails_before_any_work(tmp_path, shapes, tiny_options, monkeypatch):
    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(TeacherUnavailable, match=r"dinov2-small.*no network"):
        train([shapes], tmp_path / "out", tiny_options({"teacher": "facebook/dinov2-small"}))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("mode", ["cached", "live"])
def test_the_network_learns_the_real_teachers_features(tmp_path, shapes, tiny_options, mode):
    options = tiny_options({"teacher": "facebook/dinov2-small", "teacher_mode": mode}, epochs=8)
    try:
        first, *_, last = train([shapes], tmp_path, options).history
    except TeacherUnavailable as error:
        missing(str(error))
    assert last.losses["distillation"] < 0.9 * first.losses["distillation"]


def test_time_left_is_never_more_than_the_budget_and_each_stage_is_named(tmp_path):
    reports, discs = [], read_dataset(write_discs(tmp_path / "discs", 12))
    options = TrainingOptions(minutes=0.005)
    train([discs], tmp_path / "run", options, start_from=tiny_model(), on_progress=reports.append)
    stages = list(dict.fromkeys(report.stage for report in reports))
    assert stages == ["preparing", "scoring the starting model", "reading photos", "training"]
    assert all(report.seconds_left <= 0.3 for report in reports if report.stage == "training")


def test_threads_fit_the_containers_allowance(tmp_path, shapes, tiny_options, monkeypatch):
    threads = []
    monkeypatch.setattr("leafscout_core.training.threads.usable_cores", lambda: 4)
    monkeypatch.setattr(torch, "get_num_threads", lambda: 64)
    monkeypatch.setattr(torch, "set_num_threads", threads.append)
    train([shapes], tmp_path, tiny_options(epochs=1))
    assert threads == [4]

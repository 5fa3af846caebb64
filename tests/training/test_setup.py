from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
import torch
from pydantic import ValidationError

from leafscout_core.errors import DatasetError
from leafscout_core.losses.assignment import anchor_ratio
from leafscout_core.model.network_config import DEFAULT_ANCHORS, NetworkConfig
from leafscout_core.networks.network import Network
from leafscout_core.training.anchors import fit_anchors
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.recipe import RecipeName, load_recipe
from leafscout_core.training.setup import set_up_run
from leafscout_core.training.transfer import transfer_weights


def test_only_the_recipes_for_random_weights_need_a_teacher():
    assert [name for name in get_args(RecipeName) if load_recipe(name, {}).teacher] == ["default", "long"]


@pytest.mark.parametrize("options", [{"epocs": 5}, {"overrides": {"mosiac": 0}}, {"epochs": 1, "minutes": 1}])
def test_a_mistyped_or_contradictory_option_is_an_error(options):
    with pytest.raises(ValidationError):
        TrainingOptions(**options)


def test_anchors_change_only_when_they_miss_boxes():
    random = np.random.default_rng(0)
    assert fit_anchors(random.uniform(20, 200, (200, 2)), DEFAULT_ANCHORS, 0) == DEFAULT_ANCHORS
    for needles in (random.uniform((2, 150), (5, 400), (200, 2)), np.array([[3.0, 300]])):
        anchors = torch.tensor(fit_anchors(needles, DEFAULT_ANCHORS, 0)).view(9, 2)
        assert (anchor_ratio(torch.tensor(needles), anchors).amin(1) < 2).all()


def test_datasets_share_classes_by_name(shapes, tiny_options):
    other = replace(shapes, classes=("Triangle", "star", "DISC"))
    setup = set_up_run([shapes, other], tiny_options(), None, [], "cpu")
    assert setup.config.classes == ("disc", "square", "triangle", "star")
    half = len(setup.training) // 2
    for first, second in zip(setup.training[:half], setup.training[half:], strict=True):
        assert second.labels.class_ids.tolist() == [(2, 3, 0)[index] for index in first.labels.class_ids]


def test_a_dataset_without_val_photos_is_refused(shapes, tiny_options):
    with pytest.raises(DatasetError, match="No photo in val"):
        set_up_run([replace(shapes, samples=tuple(shapes.split("train")))], tiny_options(), None, [], "cpu")


@pytest.mark.parametrize("head", ["coupled", "decoupled"])
def test_fine_tuning_keeps_boxes_and_known_classes(head):
    config = NetworkConfig(stem_channels=8, head=head, head_channels=16)
    source, network = Network(config, 3).eval(), Network(config, 2).eval()
    transfer_weights(source, ["a", "b", "c"], network, ["new", "B"])
    images = torch.rand(1, 3, 64, 64)
    for old, new in zip(source(images), network(images), strict=True):
        torch.testing.assert_close(new[..., [0, 1, 2, 3, 4, 6]], old[..., [0, 1, 2, 3, 4, 6]])
        assert not torch.allclose(new[..., 5], old[..., 5])


def test_another_architecture_keeps_the_width_and_activation_of_its_start(shapes, tiny_options):
    narrow = tiny_options(network=NetworkConfig(stem_channels=24, activation="hardswish"))
    start = set_up_run([shapes], narrow, None, [], "cpu").config.detector("")
    network = set_up_run([shapes], TrainingOptions(architecture="yolondd"), start, [], "cpu").config.network
    assert (network.stem_channels, network.activation, network.dyhead_blocks) == (24, "hardswish", 2)

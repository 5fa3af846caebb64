import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode

from leafscout_core.model.network_config import ARCHITECTURES, DEFAULT_ANCHORS, NetworkConfig
from leafscout_core.networks.decode import decode
from leafscout_core.networks.network import Network

YOLONDD = ARCHITECTURES["yolondd"]


def count(network):
    return sum(parameter.numel() for parameter in network.parameters())


@pytest.mark.parametrize(
    ("config", "classes", "parameters", "folded", "gflops"),
    [
        (ARCHITECTURES["yolov5s"], 8, 7_041_205, 7_031_701, 15.814),
        (NetworkConfig(squeeze_excite=True), 8, 7_084_213, 7_074_709, 15.814),
        (NetworkConfig(neck="bifpn"), 8, 7_697_342, 7_687_454, 16.339),
        (ARCHITECTURES["sinl-yolov5"], 8, 7_740_350, 7_730_462, 16.339),
        (ARCHITECTURES["yolov5s"], 4, 7_030_417, 7_020_913, 15.780),
        (NetworkConfig(dyhead_blocks=2), 4, 8_122_889, 8_113_001, 24.487),
        (NetworkConfig(head="decoupled"), 4, 8_018_321, 8_007_665, 21.082),
        (YOLONDD, 4, 9_059_081, 9_048_041, 29.716),
        (YOLONDD.model_copy(update={"head_channels": 64}), 4, 7_567_785, 7_557_513, 19.573),
        (YOLONDD.model_copy(update={"head_channels": 256}), 4, 14_831_049, 14_818_473, 68.818),
    ],
)
def test_size_matches_the_specification(config, classes, parameters, folded, gflops):
    network = Network(config, classes)
    assert count(network) == parameters
    assert count(network.fold_norms()) == folded
    with FlopCounterMode(display=False) as counter:
        network.to("meta")(torch.zeros(1, 3, 640, 640, device="meta"))
    assert counter.get_total_flops() / 1e9 == pytest.approx(gflops, abs=0.002)


@pytest.mark.parametrize("norm", ["group", "batch"])
def test_every_parameter_gets_a_gradient_and_folding_keeps_the_output(norm):
    torch.manual_seed(0)
    config = NetworkConfig(
        stem_channels=8, squeeze_excite=True, neck="bifpn", dyhead_blocks=1, dyhead_norm=norm,
        head="decoupled", head_channels=32,
    )  # fmt: skip
    network = Network(config, 2)
    images = torch.rand(2, 3, 64, 96)
    levels = network(images)
    assert [level.shape for level in levels] == [(2, 8, 12, 3, 7), (2, 4, 6, 3, 7), (2, 2, 3, 3, 7)]
    sum(level.square().mean() for level in levels).backward()
    assert [name for name, parameter in network.named_parameters() if parameter.grad is None] == []
    before = network.eval()(images)
    torch.testing.assert_close(network.fold_norms()(images), before, atol=1e-3, rtol=1e-3)


def test_zero_logits_decode_to_the_anchor_centred_on_its_cell():
    levels = [torch.zeros(1, 64 // stride, 96 // stride, 3, 7) for stride in (8, 16, 32)]
    levels[0][0, 2, 5, 1, 5] = -1
    boxes, scores, class_ids = decode(levels, torch.tensor(DEFAULT_ANCHORS))
    row, column, anchor = 2, 5, 1  # centre (44, 20), anchor 16×30
    assert boxes[0, (row * 12 + column) * 3 + anchor].tolist() == [36, 5, 52, 35]
    assert scores.unique().tolist() == [0.25]
    assert class_ids[0].nonzero().tolist() == [[(row * 12 + column) * 3 + anchor]]

import json
from pathlib import Path
from typing import get_args

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.losses.box import BoxPairs
from leafscout_core.losses.config import BoxLossName

GOLDEN = json.loads(Path(__file__).with_name("box-losses.json").read_text())["cases"]


def loss(name, predicted, target, **options):
    options = {"squared_image_diagonal": 2 * 640**2, "mean_iou_loss": torch.ones(()), **options}
    return BoxPairs(predicted, target).loss(name, **options)


@pytest.mark.parametrize("case", GOLDEN, ids=lambda case: case["name"])
def test_golden_values_with_finite_gradients(case):
    predicted = torch.tensor(case["pred"], dtype=torch.float32, requires_grad=True)
    target = torch.tensor(case["target"], dtype=torch.float32)
    actual = {name: loss(name, predicted, target) for name in case["losses"]}
    actual["wiou_v1"] = BoxPairs(predicted, target).wiou_v1()
    for name in ("nwd", "nmiou"):
        for scale in (12.8, 102.4):
            actual[f"{name}_c{scale}px"] = loss(name, predicted, target, nwd_scale_px=scale)
    values = {name: value.item() for name, value in actual.items()}
    assert values == pytest.approx(case["losses"] | case["variants"], abs=1e-5)
    for name, value in actual.items():
        assert torch.autograd.grad(value, predicted)[0].isfinite().all(), name


def test_wiou_equals_its_first_version_at_three_times_the_mean_loss():
    pairs = BoxPairs(torch.tensor([0.0, 0, 4, 4]), torch.tensor([2.0, 0, 6, 4]))
    assert pairs.wiou(pairs.iou() / 3).item() == pytest.approx(pairs.wiou_v1().item(), rel=1e-5)


boxes = st.tuples(*[st.integers(0, 320)] * 4).map(lambda b: [b[0], b[1], b[0] + b[2], b[1] + b[3]])


@given(boxes, boxes, st.sampled_from(get_args(BoxLossName)))
def test_any_pair_even_without_area_has_a_finite_loss_and_gradient(first, second, name):
    predicted = torch.tensor(first, dtype=torch.float32, requires_grad=True)
    value = loss(name, predicted, torch.tensor(second, dtype=torch.float32))
    assert -1e-5 <= value.item() < 5
    assert torch.autograd.grad(value, predicted)[0].isfinite().all()

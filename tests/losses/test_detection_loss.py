import math

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from leafscout_core.losses.assignment import Targets, assign
from leafscout_core.losses.config import LossConfig
from leafscout_core.losses.detection import DetectionLoss
from leafscout_core.model.network_config import DEFAULT_ANCHORS


def targets_of(*boxes, padding=0):
    count = len(boxes) + padding
    padded = torch.tensor([*boxes, *[[0, 0, 0, 0]] * padding], dtype=torch.float32)
    return Targets(
        padded[None], torch.zeros(1, count, dtype=torch.long), torch.arange(count)[None] < len(boxes)
    )


def zero_logits(classes=2):
    return [torch.zeros(1, 64 // s, 64 // s, 3, 5 + classes, requires_grad=True) for s in (8, 16, 32)]


@given(st.integers(0, 95), st.integers(0, 63), st.integers(2, 90), st.integers(2, 90))
def test_assignment_follows_the_rule(x, y, width, height):
    i, j = x // 8, y // 8
    cells = [(i, j)]
    cells += [(i - 1, j)] * (x % 8 < 4 and x > 8) + [(i + 1, j)] * (x % 8 > 4 and x < 88)
    cells += [(i, j - 1)] * (y % 8 < 4 and y > 8) + [(i, j + 1)] * (y % 8 > 4 and y < 56)
    expected = [
        (row * 12 + column) * 3 + index
        for column, row in cells
        for index, (w, h) in enumerate(DEFAULT_ANCHORS[0])
        if max(width / w, w / width, height / h, h / height) < 4
    ]
    targets = targets_of([x - width / 2, y - height / 2, x + width / 2, y + height / 2], padding=1)
    assigned = assign(targets, torch.tensor(DEFAULT_ANCHORS[0]), 8, 8, 12)
    assert sorted(assigned.slots[assigned.positive].tolist()) == sorted(expected)


def test_terms_match_a_hand_worked_case():
    # A 5×5 box in the middle of a cell fits only the 10×13 anchor, which zero logits predict as it is.
    losses = DetectionLoss(LossConfig(), "iou", DEFAULT_ANCHORS)(
        zero_logits(), targets_of([9.5, 9.5, 14.5, 14.5])
    )
    assert losses.box.item() == pytest.approx(0.05 * (1 - 25 / 130))
    assert losses.objectness.item() == pytest.approx((64 / 640) ** 2 * 5.4 * math.log(2))
    assert losses.classes.item() == pytest.approx(0.5 * 2 / 80 * math.log(2))


@pytest.mark.parametrize("name", ["ciou", "siou", "nmiou", "wiou"])
def test_padding_changes_nothing_and_background_trains_only_objectness(name):
    def run(targets):
        levels = zero_logits()
        losses = DetectionLoss(LossConfig(), name, DEFAULT_ANCHORS)(levels, targets)
        return losses, torch.autograd.grad(sum(losses), levels)

    torch.testing.assert_close(run(targets_of([5, 9, 40, 50], padding=3)), run(targets_of([5, 9, 40, 50])))
    losses, grads = run(targets_of(padding=2))
    assert (losses.box, losses.classes) == (0, 0)
    assert all((grad[..., 4] > 0).all() and grad.isfinite().all() for grad in grads)

import copy

import pytest
import torch

from leafscout_core.networks.blocks import Conv
from leafscout_core.training.optimizer import Optimizer
from leafscout_core.training.recipe import Recipe


def step(optimizer, model, images, number):
    optimizer.accumulate(model(images).square().mean())
    optimizer.schedule(fraction=0, warmth=1, update=number)
    optimizer.update()


@pytest.mark.parametrize("name", ["sgd", "adam"])
def test_agrees_with_torchs_own_optimizer(name):
    torch.manual_seed(0)
    ours, images = Conv(4, 6, 3), torch.randn(2, 4, 8, 8)
    theirs = copy.deepcopy(ours)
    optimizer = Optimizer(ours, Recipe(optimizer=name), torch.float32)
    groups = [
        {"params": theirs.conv.parameters(), "weight_decay": 5e-4},
        {"params": theirs.norm.parameters()},
    ]
    reference = {
        "sgd": lambda: torch.optim.SGD(groups, 0.01, momentum=0.937, nesterov=True),
        "adam": lambda: torch.optim.Adam(groups, 0.01, betas=(0.937, 0.999)),
    }[name]()
    for number in range(1, 6):
        step(optimizer, ours, images, number)
        reference.zero_grad()
        theirs(images).square().mean().backward()
        reference.step()
    torch.testing.assert_close(ours.state_dict(), theirs.state_dict(), atol=1e-3, rtol=0)


def test_a_muon_step_is_nearly_orthogonal():
    torch.manual_seed(0)
    model = Conv(16, 8, 3).to(memory_format=torch.channels_last)
    before = model.conv.weight.detach().clone()
    step(
        Optimizer(model, Recipe(optimizer="muon", weight_decay=0), torch.float32),
        model,
        torch.randn(2, 16, 8, 8),
        1,
    )
    singular_values = torch.linalg.svdvals((model.conv.weight.detach() - before).flatten(1)) / 0.01
    assert 0.6 < singular_values.min() < singular_values.max() < 1.3

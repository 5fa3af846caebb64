import re
from typing import get_args

import numpy as np
import pytest

from leafscout_core.errors import TeacherUnavailable
from leafscout_core.inference.identifier.backbone import load_backbone
from leafscout_core.inference.identifier.cpu import CpuBackbone
from leafscout_core.inference.identifier.cuda import CudaBackbone
from leafscout_core.inference.proof import disagreement
from leafscout_core.model.dinov2 import Dinov2Size
from leafscout_core.model.pretrained import REVISIONS, fetch_pretrained
from leafscout_core.model.tensors import read_tensors
from leafscout_core.training.recipe import Recipe
from leafscout_core.training.teachers.resnet import RESNET
from tests.support.identifier import SIZE, random_weights

# From transformers 5.27's Dinov2Model on `picture`: every 77th channel of the tokens 0, 1, 12 and the last.
REFERENCE = {
    (84, 126): [
        [0.7421, 2.1452, 3.2841, -1.9252, 0.6451],
        [1.5569, 2.2053, 1.7545, -4.0048, -2.5500],
        [1.3285, 3.6140, 0.3693, -1.7143, 0.4608],
        [0.3408, 2.0696, 2.6925, -2.2715, 2.8941],
    ],
    (112, 112): [
        [0.4539, 1.8837, 3.5304, -2.3573, 1.3484],
        [1.3404, 1.3726, 1.4948, -4.0319, -1.7301],
        [0.9892, 2.0537, 1.4015, -2.5410, 1.0397],
        [-0.0040, 0.2352, 2.4677, -2.0996, 1.7026],
    ],
}


@pytest.fixture(autouse=True)
def no_cached_graphs(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def picture(height, width):
    y, x, channel = np.indices((height, width, 3))
    return ((x * (channel + 1) + y * y // (40 + 9 * channel)) % 256).astype(np.uint8)


@pytest.mark.slow
@pytest.mark.parametrize("runtime", ["torch", "openvino"])
def test_the_published_weights_give_the_reference_output(published_dinov2, runtime):
    weights = read_tensors(published_dinov2)
    assert Dinov2Size.of(weights) == Dinov2Size()
    backbone = (
        CudaBackbone(weights, "cpu", half=False)
        if runtime == "torch"
        else CpuBackbone(lambda: weights, "published", "float32")
    )
    for tokens, wanted in zip(
        backbone([picture(*size) for size in REFERENCE]), REFERENCE.values(), strict=True
    ):
        np.testing.assert_allclose(tokens[[0, 1, 12, -1], ::77], wanted, atol=1e-3)


def test_each_devices_own_precision_agrees_with_float32(device):
    weights = random_weights(SIZE.model_copy(update={"channels": 128, "depth": 2}))
    views = [picture(154, 322), picture(252, 196)]
    backbone = load_backbone(lambda: weights, "random, 128 by 2", device)
    assert backbone.description.startswith(device)
    assert disagreement(backbone(views), CudaBackbone(weights, "cpu", half=False)(views)) < 0.03


def test_every_model_that_can_be_fetched_is_pinned_to_a_commit(monkeypatch):
    asked = []
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_, revision: asked.append(revision) or "")
    teachers = get_args(get_args(Recipe.model_fields["teacher"].annotation)[0])
    assert {*teachers, RESNET} == REVISIONS.keys()
    for name in REVISIONS:
        fetch_pretrained(name, "")
    assert len(set(asked)) == len(REVISIONS)
    assert all(re.fullmatch("[0-9a-f]{40}", revision) for revision in asked)


def test_a_failed_download_gives_the_cause_and_the_remedy(monkeypatch):
    def offline(*_, **__):
        raise OSError("no network")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", offline)
    with pytest.raises(TeacherUnavailable, match=r"resnet18.*no network.*Connect once"):
        fetch_pretrained(RESNET, "Connect once.")

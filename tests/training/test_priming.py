import pytest
import torch
from torch.nn import functional as F

from leafscout_core.errors import TeacherUnavailable
from leafscout_core.networks.network import Network
from leafscout_core.training import loop
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.data.views import TrainingView
from leafscout_core.training.setup import set_up_run
from leafscout_core.training.teachers.priming import prime
from leafscout_core.training.teachers.resnet import RESNET, ResNet
from leafscout_core.training.teachers.teacher import fetch_teacher
from tests.support.identifier import random_weights
from tests.support.needs import missing


@pytest.fixture(scope="module")
def weights():
    try:
        return fetch_teacher(RESNET)
    except TeacherUnavailable as error:
        missing(str(error))


def last_stage(resnet, images):
    for index in range(4):
        images = resnet.stage(index, images)[-1]
    return images.relu()


def test_the_resnet_gives_torchvisions_logits_for_a_chessboard(weights):
    cells = torch.arange(224) // 16
    board = ((cells[:, None] + cells) % 2).float().expand(1, 3, -1, -1)
    features = last_stage(ResNet(weights), board).mean((2, 3))
    logits = F.linear(features, weights["fc.weight"], weights["fc.bias"])
    assert logits[0, :4].tolist() == pytest.approx([-8.1632, -8.0114, -7.7594, -6.8807], abs=1e-3)


@pytest.mark.parametrize("width", [8, 40])
@torch.no_grad()
def test_a_primed_backbone_gives_units_of_the_resnet_on_unseen_photos(
    tmp_path, shapes, tiny_options, weights, width
):
    options = tiny_options(network={"stem_channels": width, "squeeze_excite": True}, image_size=96)
    setup, resnet, cpu = set_up_run([shapes], options, None, [], "cpu"), ResNet(weights), torch.device("cpu")
    held_out = [TrainingView(sample, photo_to_input=96 / 64) for sample in shapes.split("val")]
    training, unseen = (
        ViewStore(views, 96, tmp_path, cpu, lambda _: None) for views in (setup.training, held_out)
    )
    images = unseen.pictures.take(torch.arange(len(unseen.views))).permute(0, 3, 1, 2) / 255
    wanted = resnet.stage(1, resnet.stage(0, images)[-1])[-1].relu()

    def likeness():
        """How well each of the backbone's units at stride 8 correlates with its nearest in the ResNet."""
        units = (x.transpose(0, 1).flatten(1) for x in (network.eval().backbone(images)[0], wanted))
        own, theirs = (F.normalize(x - x.mean(1, keepdim=True)) for x in units)
        return (own @ theirs.T).amax(1).mean()

    torch.manual_seed(0)
    network = Network(setup.config.network, 3)
    before = likeness()
    prime(network, resnet, setup.config, training, lambda _: None)
    assert likeness() > before + 0.15
    assert all(value.isfinite().all() for value in network.state_dict().values())
    for store in (training, unseen):
        store.pictures.close()


@pytest.mark.slow
def test_only_random_weights_are_primed(tmp_path, shapes, tiny_options, monkeypatch):
    primed = []
    teacher = {name: torch.from_numpy(value) for name, value in random_weights().items()}
    monkeypatch.setattr(loop, "fetch_teacher", lambda name: teacher)
    monkeypatch.setattr(loop, "prime", lambda network, *_: primed.append(network))
    options = tiny_options({"teacher": "facebook/dinov2-small", "teacher_channels": 8}, epochs=1)
    start = loop.train([shapes], tmp_path / "start", options).model
    assert len(primed) == 1
    loop.train([shapes], tmp_path / "tuned", options, start_from=start)
    assert len(primed) == 1

import numpy as np
import torch

from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network
from scripts.pruning import prune
from tests.support.models import CLASSES, NETWORK, tiny_model
from tests.support.photos import disc_photo


def test_a_network_with_another_activation_is_fitted_to_give_the_same_answers():
    torch.manual_seed(0)
    wide, _ = load_network(tiny_model())
    photo = torch.from_numpy(np.array(disc_photo().resize((128, 128)))).permute(2, 0, 1) / 255
    images = torch.stack([photo.roll(tuple(torch.randint(128, (2,)).tolist()), (1, 2)) for _ in range(72)])
    fitted = Network(NETWORK.model_copy(update={"activation": "hardswish"}), len(CLASSES))
    prune(wide, fitted, images[8:])
    with torch.no_grad():
        wanted, got = (
            torch.cat([level[..., 4].flatten() for level in network(images[:8])]).sigmoid()
            for network in (wide, fitted)
        )
    assert wanted.max() > 0.3
    assert torch.corrcoef(torch.stack([wanted, got]))[0, 1] > 0.9

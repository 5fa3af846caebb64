"""Fill a narrow SinL-YOLOv5 from a wide one, in closed form.

Each layer keeps the channels that say most about the rest. It is then a ridge regression from what the
narrow layers before it really give to those channels of the wide network.
"""

import re
from collections import defaultdict
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.networks.blocks import Conv, SqueezeExcite, WeightedFusion
from leafscout_core.networks.network import Network
from leafscout_core.training.teachers.priming import most_telling, random_places, windows_at

_MAX_PLACES = 40_000
_RIDGE = 0.002
# Layers whose outputs are added together must keep the same channels.
_ADDED_TO = {
    "neck.reduce4": "backbone.stages.0.1.merge",
    "neck.reduce5": "backbone.stages.1.1.merge",
    "neck.top_down.merge": "backbone.stages.1.1.merge",
    "neck.down3": "backbone.stages.1.1.merge",
    "neck.down4": "backbone.stages.2.2.merge",
}
_RESIDUAL = re.compile(r"(backbone\..*\.deep)\.\d+\.spatial")


@torch.no_grad()
def prune(wide: Network, narrow: Network, images: Tensor) -> None:
    wanted = _outputs(wide.eval(), images)
    layers = dict(narrow.eval().named_modules())
    groups = defaultdict(list)
    for name, layer in layers.items():
        if isinstance(layer, Conv):
            groups[_ADDED_TO.get(name) or _RESIDUAL.sub(r"\1.0", name)].append(name)
    for first, names in groups.items():
        values = torch.cat([F.silu(wanted[name].values) for name in names])
        kept = most_telling(values, layers[first].conv.out_channels)
        for name in names:
            wanted[name].kept = kept

    hooks, kept = [], []
    for name, layer in layers.items():
        source = wide.get_submodule(name)
        if name in wanted:
            kept = wanted[name].kept
            hooks.append(layer.register_forward_pre_hook(partial(_fit, wanted[name], source)))
        elif isinstance(layer, SqueezeExcite):
            _narrow_gates(source, layer, kept)
        elif isinstance(layer, WeightedFusion):
            layer.load_state_dict(source.state_dict())
    narrow(images)
    for hook in hooks:
        hook.remove()


class _Output:
    """A layer's values before its activation, at random places."""

    def __init__(self, output: Tensor) -> None:
        self.places = random_places(output, _MAX_PLACES)
        self.values = output.movedim(1, -1)[self.places]
        self.kept = list(range(output.shape[1]))


def _outputs(network: Network, images: Tensor) -> dict[str, _Output]:
    outputs, hooks = {}, []

    def note(name: str, _layer: nn.Module, _inputs: object, output: Tensor) -> None:
        outputs[name] = _Output(output)

    for name, layer in network.named_modules():
        if isinstance(layer, Conv) or name.endswith(".predict"):
            last = layer.norm if isinstance(layer, Conv) else layer
            hooks.append(last.register_forward_hook(partial(note, name)))
    network(images)
    for hook in hooks:
        hook.remove()
    return outputs


def _fit(wanted: _Output, source: nn.Module, layer: nn.Module, inputs: tuple[Tensor]) -> None:
    conv = layer.conv if isinstance(layer, Conv) else layer
    assert isinstance(conv, nn.Conv2d)
    x, y = windows_at(conv, inputs[0], wanted.places), wanted.values[:, wanted.kept]
    centred = x - x.mean(0)
    gram = centred.T @ centred
    gram.diagonal().add_(_RIDGE * gram.diagonal().mean())
    filters = torch.linalg.solve(gram, centred.T @ y)
    if conv.bias is not None:
        conv.bias.copy_(y.mean(0) - x.mean(0) @ filters)
    else:
        norm = layer.norm
        assert isinstance(source, Conv) and isinstance(norm, nn.BatchNorm2d)
        norm.weight.copy_((centred @ filters).std(0))
        norm.bias.copy_(y.mean(0))
        # As long as the wide network's, so that the optimiser's steps mean the same.
        filters = F.normalize(filters, dim=0) * source.conv.weight.flatten(1).norm(dim=1).mean()
        norm.running_var, norm.running_mean = torch.var_mean(x @ filters, 0)
    conv.weight.copy_(filters.T.reshape(conv.weight.shape))


def _narrow_gates(source: nn.Module, gates: SqueezeExcite, kept: list[int]) -> None:
    assert isinstance(source, SqueezeExcite)
    strength = source.squeeze.weight.norm(dim=1) * source.excite.weight.norm(dim=0)
    hidden = strength.topk(gates.squeeze.out_features).indices
    gates.squeeze.weight.copy_(source.squeeze.weight[hidden][:, kept])
    gates.excite.weight.copy_(source.excite.weight[kept][:, hidden])

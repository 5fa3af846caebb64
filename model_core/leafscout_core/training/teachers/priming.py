"""Distillation in closed form: before the first step, fit a random backbone to a ResNet's, layer by layer.

Each convolution is a ridge regression from what the layers before it really give to the ResNet's units
at the same stride. So the two networks need not have the same widths, depths or blocks.
"""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.networks.blocks import C3, SPPF, Bottleneck, Conv, SqueezeExcite
from leafscout_core.networks.network import Network
from leafscout_core.training.data.augment import compose_images
from leafscout_core.training.data.layout import LayoutSampler
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.setup import RunConfig
from leafscout_core.training.teachers.resnet import ResNet

_MAX_SAMPLES = 640
_SAMPLES_PER_VIEW = 4
_SAMPLES_BY_STAGE = (48, 96, 256, _MAX_SAMPLES)  # a coarser stage has fewer places in each, and more to fit
_SAMPLE_SIZE = 160
_BATCH = 16
_MAX_PLACES = 20_000
_RIDGE = 0.03
_FILTER_NORM = 1.2  # twice a random filter's, so that the optimiser's steps disturb it half as much
_RECTIFYING_SPREAD = 2.0  # SiLU is close to ReLU for inputs this wide
_PASSING_SPREAD, _PASSING_SHIFT = 0.7, 1.0  # and close to linear for these
_LATER_SPREAD = 0.5  # so the random layers after the backbone scramble its features less


@torch.no_grad()
def prime(
    network: Network, resnet: ResNet, config: RunConfig, store: ViewStore, report: Callable[[float], None]
) -> None:
    """Works on the CPU, where `network` must be."""
    network.eval()
    for module in network.modules():
        if isinstance(module, Conv):
            _norm(module).weight.fill_(_LATER_SPREAD)
    own = theirs = _samples(config, store)
    stages = network.backbone.all_stages
    for index, (stage, count) in enumerate(zip(stages, _SAMPLES_BY_STAGE, strict=True)):
        assert isinstance(stage, nn.Sequential)
        report(index / len(stages))
        if index:
            own = torch.cat([stages[index - 1](batch) for batch in own.split(_BATCH)])
            theirs = torch.cat([resnet.stage(index - 1, batch)[-1] for batch in theirs.split(_BATCH)])
        _fit_stage(stage, own[:count], resnet.stage(index, theirs[:count]))


def _samples(config: RunConfig, store: ViewStore) -> Tensor:
    count = min(_MAX_SAMPLES, _SAMPLES_PER_VIEW * len(store.views))
    layout = LayoutSampler(config, store.views, store.extents).epoch(0, count, plain=True).to(store.device)
    batches = (layout.rows(first, _BATCH) for first in range(0, count, _BATCH))
    images = (compose_images(store.pictures.take(batch.views), batch)[0] for batch in batches)
    size = min(store.size, _SAMPLE_SIZE)
    return torch.cat([F.interpolate(batch, size, mode="bilinear", antialias=True).cpu() for batch in images])


def _fit_stage(stage: nn.Sequential, x: Tensor, layers: list[Tensor]) -> None:
    output, remaining = layers[-1], iter(layers)
    for module in stage:
        if isinstance(module, Conv):
            x = _imitate(module, x, next(remaining))
        elif isinstance(module, C3):
            x = _fit_c3(module, x, list(remaining))
        elif isinstance(module, SPPF):
            _imitate(module.reduce, x, output + output.mean((2, 3), keepdim=True))
            x = _imitate(module.merge, module.pyramid(x), output)
        elif isinstance(module, SqueezeExcite):
            module.excite.weight *= 0.1  # even gates


def _fit_c3(block: C3, x: Tensor, layers: list[Tensor]) -> Tensor:
    """Only its 3×3 convolutions see farther, so the 1×1 ones before them just pass on what those need."""
    entry, *bottlenecks = block.deep
    assert isinstance(entry, Conv)
    # Quietly, as the bottlenecks add their own units to it.
    deep = _pass_on(entry, x, layers[0], _PASSING_SPREAD / 2)
    for bottleneck, layer in zip(bottlenecks, layers, strict=False):
        assert isinstance(bottleneck, Bottleneck)
        passed = _pass_on(bottleneck.pointwise, deep, layer, _PASSING_SPREAD)
        deep = deep + _imitate(bottleneck.spatial, passed, layer)
    bypass = _imitate(block.bypass, x, layers[-1])
    return _imitate(block.merge, torch.cat([deep, bypass], dim=1), layers[-1])


def _imitate(block: Conv, x: Tensor, layer: Tensor) -> Tensor:
    """Make `block` give those of the layer's units that say most about all of them."""
    count = block.conv.out_channels
    if count > layer.shape[1]:
        layer = torch.cat([layer, -layer], dim=1)
    filters, fitted, shifts = _regress(block.conv, x, layer)
    units = _most_telling((fitted + shifts * fitted.std(0)).relu(), count)
    return _install(block, x, filters[:, units], _RECTIFYING_SPREAD, _RECTIFYING_SPREAD * shifts[units])


def _pass_on(block: Conv, x: Tensor, layer: Tensor, spread: float) -> Tensor:
    """Make `block` keep, nearly linearly, what `x` says about the layer at each place and around it."""
    count = block.conv.out_channels
    filters, fitted, _ = _regress(block.conv, x, torch.cat([F.avg_pool2d(layer, 3, 1, 1), layer], dim=1))
    axes = torch.linalg.eigh(fitted.T.cov()).eigenvectors[:, -count:]
    mixing = torch.linalg.qr(torch.randn(count, count)).Q  # or BatchNorm would amplify the faint axes
    return _install(block, x, filters @ axes @ mixing, spread, torch.full((count,), _PASSING_SHIFT))


def _regress(conv: nn.Conv2d, x: Tensor, layer: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each unit: a filter that predicts it, its predictions, and its mean in standard deviations."""
    places = layer[:, 0]
    image, row, column = torch.unravel_index(torch.randperm(places.numel())[:_MAX_PLACES], places.shape)
    side, stride = conv.kernel_size[0], conv.stride[0]
    windows = F.pad(x, ((side - 1) // 2,) * 4).unfold(2, side, stride).unfold(3, side, stride)
    inputs, units = windows[image, :, row, column].flatten(1), layer[image, :, row, column]
    inputs -= inputs.mean(0)
    means, spreads = units.mean(0), units.std(0) + 1e-4
    gram = inputs.T @ inputs
    gram.diagonal().add_(_RIDGE * gram.diagonal().mean() + 1e-6)
    filters = torch.linalg.solve(gram, inputs.T @ ((units - means) / spreads))
    return filters, inputs @ filters, (means / spreads).clamp(-1, 1)


def _most_telling(values: Tensor, count: int) -> list[int]:
    """Greedily, the columns that explain most of what the others leave unexplained."""
    if count == values.shape[1]:
        return list(range(count))
    left, chosen = values.T.cov().double(), list[int]()
    for _ in range(count):
        explained = left.square().sum(0) / (left.diagonal() + 1e-6)
        explained[chosen] = -1
        chosen.append(best := int(explained.argmax()))
        left = left - left[:, best, None] * left[best] / (left[best, best] + 1e-6)
    return chosen


def _install(block: Conv, x: Tensor, filters: Tensor, spread: float, shifts: Tensor) -> Tensor:
    conv, norm = block.conv, _norm(block)
    conv.weight.copy_((F.normalize(filters, dim=0) * _FILTER_NORM).T.reshape(conv.weight.shape))
    convolved = conv(x)
    norm.running_var, norm.running_mean = torch.var_mean(convolved, (0, 2, 3))
    norm.weight.fill_(spread)
    norm.bias.copy_(shifts)
    return block.activation(norm(convolved))


def _norm(block: Conv) -> nn.BatchNorm2d:
    assert isinstance(block.norm, nn.BatchNorm2d)
    return block.norm

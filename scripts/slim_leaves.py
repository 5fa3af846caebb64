"""Make the `leaves` starter from a full-width SinL-YOLOv5: prune a quarter of its channels, then distil.

    python -m scripts.slim_leaves WIDE LEAVES BACKGROUNDS OUT [--go-on-from SLIM] [--recipe long] [--seed 0]

It learns from `train`, and writes the weights that score best on `val` to OUT.
`leafscout_core.training.pipeline.finish_model` then makes them ready to serve.
"""

import argparse
import copy
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from leafscout_core.losses.assignment import Targets
from leafscout_core.losses.detection import DetectionLoss
from leafscout_core.model.files import write_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network, save_weights
from leafscout_core.training.data.augment import compose_images, compose_targets
from leafscout_core.training.data.layout import LayoutSampler
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.optimizer import Optimizer
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.setup import RunConfig, set_up_run
from leafscout_core.training.validation import Validator
from scripts.pruning import prune
from scripts.train_pests_spotter import without_leaks

SLIM = {"stem_channels": 24, "activation": "hardswish"}
RECIPE = {"learning_rate": 0.003, "adam_learning_rate": 0.001, "background_share": 0.05, "mixup": 0.05}
_CPU = torch.device("cpu")
_BATCH, _PRUNING_BATCHES, _MAX_BOXES = 16, 20, 96
_FEATURE_GAIN = 4.0
_AVERAGE_SHARE, _WARMUP_STEPS, _VALIDATIONS = 0.01, 40, 6


def batches(config: RunConfig, store: ViewStore) -> Iterator[tuple[Tensor, Targets]]:
    sampler, size = LayoutSampler(config, store.views, store.extents), len(store.views) // _BATCH * _BATCH
    for epoch in count():
        layouts = sampler.epoch(epoch, size, plain=False)
        for first in range(0, size, _BATCH):
            layout = layouts.rows(first, _BATCH)
            labels, visible = store.targets(layout.views), config.recipe.min_visible
            images = compose_images(store.pictures.take(layout.views), layout)[0]
            yield images, compose_targets(labels, layout, store.size, visible, _MAX_BOXES)


def look(network: Network, images: Tensor) -> tuple[list[Tensor], list[Tensor]]:
    """The two coarser levels of the backbone and of the neck, and the answers."""
    backbone = network.backbone(images)
    neck = network.neck(backbone)
    return backbone[1:] + neck[1:], network.predict(neck)


def answer_loss(levels: list[Tensor], wanted: list[Tensor]) -> Tensor:
    """How far the logits are from the teacher's, chiefly where either sees something."""
    own, theirs = (torch.cat([level.flatten(1, 3) for level in each], 1).float() for each in (levels, wanted))
    weights = torch.maximum(own[..., 4], theirs[..., 4]).detach().sigmoid()
    errors = F.smooth_l1_loss(own, theirs, reduction="none")
    errors = 4 * errors[..., :4].mean(-1) + errors[..., 4] + errors[..., 5:].mean(-1)
    return (errors * weights).sum() / weights.sum()


@torch.no_grad()
def fit_bridges(own: list[Tensor], theirs: list[Tensor]) -> nn.ModuleList:
    """1×1 convolutions from the narrow features to the wide ones, which exist only in training."""
    bridges = nn.ModuleList()
    for x, y in zip(own, theirs, strict=True):
        bridges.append(bridge := nn.Conv2d(x.shape[1], y.shape[1], 1))
        rows = F.pad(x.movedim(1, -1).flatten(0, 2), (0, 1), value=1)
        gram = rows.T @ rows + torch.eye(rows.shape[1])
        solution = torch.linalg.solve(gram, rows.T @ y.movedim(1, -1).flatten(0, 2))
        bridge.weight.copy_(solution[:-1].T[..., None, None])
        bridge.bias = nn.Parameter(solution[-1].clone())
    return bridges


def distil(
    wide: Network, config: RunConfig, store: ViewStore, validator: Validator, given: argparse.Namespace
) -> Network:
    stream = batches(config, store)
    images = torch.cat([images for images, _ in islice(stream, _PRUNING_BATCHES)])
    images = images.contiguous(memory_format=torch.channels_last)
    if given.go_on_from:
        narrow, _ = load_network(given.go_on_from)
    else:
        prune(wide, narrow := Network(config.network, len(config.classes)), images)
    with torch.no_grad():
        bridges = fit_bridges(look(narrow, images[:64])[0], look(wide, images[:64])[0])
    wide.fold_norms().to(torch.bfloat16, memory_format=torch.channels_last)  # type: ignore[call-overload]
    learning = nn.ModuleList([narrow, bridges]).to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    average, best, best_score = copy.deepcopy(narrow), narrow, 0.0
    optimizer = Optimizer(learning.train(), config.recipe, torch.bfloat16)
    detection = DetectionLoss(config.recipe, config.box_loss, config.anchors)
    start, validations = time.monotonic(), 0
    for step, (images, targets) in enumerate(stream, 1):
        fraction = min(1, (time.monotonic() - start) / (60 * given.minutes))
        if fraction * _VALIDATIONS >= validations:
            score = validator.score(average, config.detector(""), lambda *_: None)
            print(f"Step {step}: mAP50 {score[0]:.4f} and mAP50:95 {score[1]:.4f} on val", flush=True)
            if score[0] > best_score:
                best, best_score = copy.deepcopy(average), score[0]
            validations += 1
        if fraction == 1:
            break
        images = images.to(torch.bfloat16, memory_format=torch.channels_last)
        with torch.no_grad():
            wanted_features, wanted = look(wide, images)
        with torch.autocast("cpu", torch.bfloat16):
            features, levels = look(narrow, images)
            bridged = [bridge(x) for bridge, x in zip(bridges, features, strict=True)]
        feature_losses = [
            F.mse_loss(x.float(), y.float()) / y.float().var()
            for x, y in zip(bridged, wanted_features, strict=True)
        ]
        loss = _FEATURE_GAIN * torch.stack(feature_losses).mean()
        loss += given.answer_gain * answer_loss(levels, wanted)
        optimizer.accumulate((loss + sum(detection(levels, targets))) * _BATCH)
        optimizer.schedule(fraction, min(1, step / _WARMUP_STEPS), step)
        optimizer.update()
        for mean, value in zip(average.state_dict().values(), narrow.state_dict().values(), strict=True):
            if mean.is_floating_point():
                mean.lerp_(value, _AVERAGE_SHARE)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("wide", "leaves", "backgrounds", "out", "--go-on-from"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--minutes", type=float, default=34)
    parser.add_argument("--recipe", default="long", help="for its augmentation")
    parser.add_argument("--answer-gain", type=float, default=0.5)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    torch.manual_seed(given.seed)
    wide, part = load_network(given.wide)
    network = part.network.model_copy(update=SLIM)
    options = TrainingOptions(network=network, recipe=given.recipe, overrides=RECIPE, seed=given.seed)
    backgrounds = sorted(given.backgrounds.iterdir())
    setup = set_up_run([without_leaks(given.leaves)], options, part, backgrounds, "cpu")
    config = setup.config.model_copy(update={"anchors": part.anchors})
    given.out.mkdir(parents=True, exist_ok=True)
    store = ViewStore(setup.training, config.image_size, given.out, _CPU, lambda _: None)
    narrow = distil(wide, config, store, Validator(setup.val, None, _CPU), given)
    checksum = save_weights(narrow, given.out / WEIGHTS_FILE)
    write_manifest(given.out, Manifest(detector=config.detector(checksum)))


if __name__ == "__main__":
    main()

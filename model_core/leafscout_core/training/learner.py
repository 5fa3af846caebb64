"""One training step: augment, predict, learn, and keep a moving average of the weights."""

import copy
import math
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from leafscout_core.losses.assignment import Targets
from leafscout_core.losses.detection import DetectionLoss, Losses
from leafscout_core.networks.hardware import Replayed, training_dtype
from leafscout_core.networks.network import Network
from leafscout_core.training.data.augment import compose_images, compose_targets
from leafscout_core.training.data.layout import Layout
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.flat import joined, move_into_one
from leafscout_core.training.optimizer import Optimizer
from leafscout_core.training.setup import RunConfig
from leafscout_core.training.teachers.distillation import DistillationLoss, Lessons


class Learner:
    """Nothing here waits for the device, except `take_losses`."""

    def __init__(
        self, config: RunConfig, network: Network, store: ViewStore, lessons: Lessons | None
    ) -> None:
        self._recipe, self._store, self._lessons = config.recipe, store, lessons
        self._dtype = training_dtype(store.device)
        self._network = network
        self._detection = DetectionLoss(config.recipe, config.box_loss, config.anchors)
        self._modules = nn.ModuleDict({"network": network, "detection": self._detection})
        self._loss_names = list(Losses._fields)
        if lessons:
            channels = network.backbone.channels
            self._modules["distillation"] = DistillationLoss(config.recipe, channels, len(config.classes))
            self._loss_names.append("distillation")
        self._modules.to(store.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        for stage in network.backbone.all_stages[: config.recipe.frozen_stages]:
            stage.eval().requires_grad_(False)
        self.average = copy.deepcopy(network).eval().requires_grad_(False)
        self._optimizer = Optimizer(self._modules, config.recipe, self._dtype)
        self._average_share = torch.zeros((), device=store.device)
        self._current, self._averaged = _floats(network), move_into_one(_floats(self.average))
        self._loss_sums = torch.zeros(len(self._loss_names), device=store.device)
        # Room for the fullest view and, beside it in a blended mosaic, several full ones.
        self._box_limit = int(store.box_counts.max() + 4 * np.percentile(store.box_counts, 95) + 8)
        self._losses: Callable[..., Tensor] = self._compute_losses
        if config.recipe.compile and store.device.type == "cuda":
            self._losses = torch.compile(self._losses, dynamic=False)
        self._learn = Replayed(self._learn_from, store.device)
        self._update = Replayed(self._update_weights, store.device)

    def state(self) -> dict[str, Tensor]:
        """The live tensors that a checkpoint saves and restores."""
        parts = {
            "model": self._modules.state_dict(),
            "average": self.average.state_dict(),
            "optimizer": self._optimizer.state(),
        }
        return {f"{part}.{name}": value for part, values in parts.items() for name, value in values.items()}

    def learn(self, layout: Layout) -> None:
        """Add one batch's gradients."""
        labels = self._store.targets(layout.views)
        inputs = [
            self._store.pictures.take(layout.views),
            labels.boxes,
            labels.class_ids,
            labels.present,
            *layout,
        ]
        if self._lessons and self._lessons.cache:
            inputs.append(self._lessons.cache.take(layout.views))
        self._learn(*inputs)

    def update(self, fraction: float, warmth: float, number: int) -> None:
        self._optimizer.schedule(fraction, warmth, number)
        decay = self._recipe.ema_decay * (1 - math.exp(-number / self._recipe.ema_ramp_updates))
        self._average_share.fill_(1 - decay)
        self._update()

    def take_losses(self) -> dict[str, float]:
        """Each loss summed over the batches since the last call."""
        sums = dict(zip(self._loss_names, self._loss_sums.tolist(), strict=True))
        self._loss_sums.zero_()
        return sums

    def _learn_from(
        self, pictures: Tensor, boxes: Tensor, class_ids: Tensor, present: Tensor, *rest: Tensor
    ) -> None:
        layout, cached = Layout(*rest[: len(Layout._fields)]), next(iter(rest[len(Layout._fields) :]), None)
        labels = Targets(boxes, class_ids, present)
        targets = compose_targets(labels, layout, self._store.size, self._recipe.min_visible, self._box_limit)
        terms = self._losses(pictures, layout, targets, cached)
        self._optimizer.accumulate(terms.sum() * len(pictures))
        self._loss_sums += terms.detach()

    def _compute_losses(
        self, pictures: Tensor, layout: Layout, targets: Targets, cached: Tensor | None
    ) -> Tensor:
        images, covered = compose_images(pictures, layout)
        lessons = self._lessons(images, layout, cached) if self._lessons else None
        distilled = []
        with torch.autocast(
            images.device.type, torch.bfloat16, self._dtype == torch.bfloat16, cache_enabled=False
        ):
            backbone = self._network.backbone(images.to(self._dtype, memory_format=torch.channels_last))
            neck = self._network.neck(backbone)
            levels = self._network.predict(neck)
            if lessons is not None:
                distilled = [self._modules["distillation"](backbone, neck, levels, lessons, covered, targets)]
        return torch.stack([*self._detection(levels, targets), *distilled])

    def _update_weights(self) -> None:
        self._optimizer.update()
        self._averaged.lerp_(joined(self._current), self._average_share)


def _floats(network: Network) -> list[Tensor]:
    return [value for value in network.state_dict(keep_vars=True).values() if value.is_floating_point()]

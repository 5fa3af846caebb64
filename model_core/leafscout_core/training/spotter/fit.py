"""The spotter's loss and training loop."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from PIL import Image
from scipy.spatial import KDTree
from torch import Tensor
from torch.nn import functional

from leafscout_core.boxes import box_centres
from leafscout_core.inference.spotter_peaks import find_peaks
from leafscout_core.model.spotter_layout import BOX_CHANNELS, TYPICAL_BOX
from leafscout_core.networks.hardware import training_dtype
from leafscout_core.networks.spotter import SpotterNetwork
from leafscout_core.training.spotter.crops import Batch, Crops, Places

_WARM_UP = 0.03
_MINING_STEPS = 400
_MINING_SIDE = 256
_MINING_WINDOWS = 200
_MINED_SCORE = 0.15
_MINED_PER_WINDOW = 4


def spotter_loss(maps: Tensor, batch: Batch) -> Tensor:
    """CenterNet's focal loss on the heatmap, and L1 on the boxes of cells near a centre."""
    logits, boxes = maps[:, :-BOX_CHANNELS], maps[:, -BOX_CHANNELS:]
    counted = batch.counted[:, None]
    scores, is_centre = logits.sigmoid(), batch.heat == 1
    weights = torch.where(is_centre, (1 - scores).square(), (scores * (1 - batch.heat).square()).square())
    focal = -(functional.logsigmoid(torch.where(is_centre, logits, -logits)) * weights * counted).sum()
    box_weights = batch.box_weights[:, None] * counted
    errors = (boxes - batch.boxes).abs() * box_weights
    box_loss = (errors[:, :2].sum() / 2 + errors[:, 2:].sum()) / box_weights.sum().clamp(min=1)
    return focal / (is_centre * counted).sum().clamp(min=8) + box_loss


class Learner:
    """Muon for the inner convolutions, which learns in fewer steps than AdamW, and AdamW for the rest."""

    def __init__(
        self,
        network: SpotterNetwork,
        crops: Crops,
        learning_rate: float,
        device: torch.device,
        head_boost: float = 1,
    ) -> None:
        self.network = network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.crops, self.device = crops, device
        self.steps = 0
        named = dict(network.named_parameters())
        self.kernels = [named.pop(name) for name in list(named) if "conv" in name and "stem" not in name]
        self.matrices = [_as_matrix(kernel.detach()) for kernel in self.kernels]
        head: dict[str, Any] = {
            "params": [named.pop("head.weight"), named.pop("head.bias")],
            "lr": learning_rate * head_boost,
        }
        self.optimizers: tuple[torch.optim.Optimizer, ...] = (
            torch.optim.Muon(
                self.matrices, learning_rate, weight_decay=0.03, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(
                [head, {"params": list(named.values())}], learning_rate, weight_decay=0, fused=True
            ),
        )
        self.peak_rates = [
            (group, group["lr"]) for optimizer in self.optimizers for group in optimizer.param_groups
        ]
        self.dtype = training_dtype(device)

    def step(self, done: float) -> float:
        """Learn from one batch, when that share of the run is done, and return its loss."""
        self.steps += 1
        if self.steps % _MINING_STEPS == 0:
            self.crops.remember(np.concatenate([*self._false_alarms()]))
        batch = Batch(*(tensor.to(self.device) for tensor in self.crops.batch()))
        self.network.train().zero_grad()
        loss = spotter_loss(self._maps(batch.images), batch)
        loss.backward()
        for matrix, kernel in zip(self.matrices, self.kernels, strict=True):
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad)
        for group, rate in self.peak_rates:
            group["lr"] = rate * min(0.05 + done / _WARM_UP, 1 - done)
        for optimizer in self.optimizers:
            optimizer.step()
        return loss.item()

    def _maps(self, images: Tensor) -> Tensor:
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16):
            maps: Tensor = self.network(images)
        return maps.float()

    @torch.no_grad()
    def _false_alarms(self) -> Iterator[Places]:
        """The strongest peaks that are far from any mark, in random windows of the scenes."""
        self.network.eval()
        crops = self.crops
        odds = np.diff(crops.scene_odds, prepend=0) / crops.scene_odds[-1]
        for index in crops.random.choice(len(odds), _MINING_WINDOWS, p=odds):
            scene = crops.scenes[index]
            size = np.array(scene.image.size)
            sides = np.minimum(_MINING_SIDE / scene.scale, size)
            corner = np.floor(crops.random.random(2) * (size - sides))
            seen = np.ceil(sides * scene.scale / 32 - 1e-6).astype(int) * 32
            window = scene.image.resize(tuple(seen), Image.Resampling.BILINEAR, (*corner, *(corner + sides)))
            maps = self._maps(torch.from_numpy(np.array(window))[None].to(self.device))
            found = find_peaks(maps[0].cpu().numpy(), _MINED_SCORE)
            found = found.select(np.argsort(-found.scores))
            centres = box_centres(found.boxes) * sides / seen + corner
            distances, _ = KDTree(box_centres(scene.boxes)).query(centres)
            is_false = (distances * scene.scale > TYPICAL_BOX / 2) & ~scene.is_held_out(*centres.T)
            is_false &= ~scene.is_ignored(*centres.T)
            yield np.column_stack([np.full(len(found), index), centres, found.scores])[is_false][
                :_MINED_PER_WINDOW
            ]


def _as_matrix(kernel: Tensor) -> Tensor:
    """The same memory, with a row for each filter."""
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)

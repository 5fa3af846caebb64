"""Batches of small, varied crops, with the maps that the network should give for them."""

import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from leafscout_core.boxes import box_centres, box_sizes
from leafscout_core.model.spotter_layout import BOX_CHANNELS, STRIDE, TYPICAL_BOX
from leafscout_core.training.spotter.scene import Scene

CROP = 96
BATCH = 16
_CELLS = CROP // STRIDE
_CELL_CENTRES = np.arange(_CELLS, dtype=np.float32) + 0.5
_OBJECT_SHARE, _FALSE_ALARM_SHARE = 0.5, 0.3  # the other crops fall anywhere
_REMEMBERED_FALSE_ALARMS = 3000
_SPREAD = 1 / 6  # a centre's Gaussian, as a share of its box's side
_SPREAD_LIMITS = (0.55, 1.2)  # in cells
_NEAR_CENTRE = 0.2  # cells where the Gaussian is above this learn the box

Floats = NDArray[np.float32]
Places = NDArray[np.float64]  # rows of a scene's index, x and y; and a false alarm's score


@dataclass(frozen=True)
class Variation:
    """The most that a crop differs from its photo, as a factor either way."""

    zoom: float = 1.3
    gain: float = 1.6
    tint: float = 1.08
    contrast: float = 1.3
    blur: float = 1.6
    degraded: float = 0.25  # the share of crops that are blurred and compressed


class Batch(NamedTuple):
    images: Tensor  # (B, CROP, CROP, 3)
    heat: Tensor  # (B, classes, cells, cells): 1 in the cell of a centre, falling away around it
    boxes: Tensor  # (B, 4, cells, cells)
    box_weights: Tensor  # (B, cells, cells)
    counted: Tensor  # (B, cells, cells): 0 where a cell is held out or ignored


class Crops:
    def __init__(self, scenes: Sequence[Scene], class_count: int, variation: Variation, seed: int) -> None:
        self.scenes, self.class_count, self.variation = scenes, class_count, variation
        self.random = np.random.default_rng(seed)
        self.noise = torch.from_numpy(self.random.standard_normal((2 * BATCH, CROP, CROP, 3), np.float32))
        self.false_alarms: Places = np.zeros((0, 4))
        self.false_alarm_odds = np.zeros(0)
        places, class_ids, weights = [], [], []
        for index, scene in enumerate(scenes):
            centres = box_centres(scene.boxes)
            taught = ~scene.is_held_out(*centres.T)
            places.append(np.insert(centres[taught].astype(float), 0, index, axis=1))
            class_ids.append(scene.class_ids[taught])
            # By square roots, a crowded photo or a common class gets more crops, but not all of them.
            weights.append(np.full(taught.sum(), scene.weight / math.sqrt(max(1, taught.sum()))))
        self.objects: Places = np.concatenate(places)
        classes = np.concatenate(class_ids)
        self.object_odds = np.cumsum(np.concatenate(weights) / np.sqrt(np.bincount(classes)[classes]))
        self.scene_odds = np.cumsum([scene.weight for scene in scenes])

    def remember(self, false_alarms: Places) -> None:
        """The strongest are shown most, and the oldest are forgotten."""
        self.false_alarms = np.concatenate([false_alarms, self.false_alarms])[:_REMEMBERED_FALSE_ALARMS]
        self.false_alarm_odds = np.cumsum(self.false_alarms[:, 3] ** 2)

    def batch(self) -> Batch:
        pixels, *maps = map(np.stack, zip(*(self._crop(*self._place()) for _ in range(BATCH)), strict=True))
        return Batch(self._relight(torch.from_numpy(pixels).float()), *map(torch.from_numpy, maps))

    def _draw(self, cumulative_odds: NDArray[np.float64]) -> int:
        return int(cumulative_odds.searchsorted(self.random.random() * cumulative_odds[-1]))

    def _factor(self, most: float) -> float:
        return float(most ** self.random.uniform(-1, 1))

    def _place(self) -> tuple[Scene, float, float]:
        kind = self.random.random()
        if kind < _OBJECT_SHARE:
            index, x, y = self.objects[self._draw(self.object_odds)]
        elif kind < _OBJECT_SHARE + _FALSE_ALARM_SHARE and len(self.false_alarms):
            index, x, y = self.false_alarms[self._draw(self.false_alarm_odds), :3]
        else:
            index = self._draw(self.scene_odds)
            x, y = self.random.random(2) * self.scenes[index].image.size
        return self.scenes[int(index)], x, y

    def _crop(self, scene: Scene, x: float, y: float) -> tuple[NDArray[np.generic], ...]:
        random, size = self.random, np.array(scene.image.size)
        side = CROP / scene.scale * self._factor(self.variation.zoom)
        sides = np.minimum([side * self._factor(1.1), side], size)
        corner = np.clip([x, y] - sides * random.uniform(0.15, 0.85, 2), 0, size - sides)
        region = (corner[0], corner[1], *np.minimum(corner + sides, size))
        image = scene.image.resize((CROP, CROP), Image.Resampling.BILINEAR, region)
        pixels = np.asarray(self._degrade(image) if random.random() < self.variation.degraded else image)

        cell = (sides / _CELLS).astype(np.float32)
        xs, ys = corner[:, None] + cell[:, None] * _CELL_CENTRES
        counted = ~(scene.is_held_out(xs[None], ys[:, None]) | scene.is_ignored(xs[None], ys[:, None]))
        centres = (box_centres(scene.boxes) - corner.astype(np.float32)) / cell
        near = (np.abs(centres - _CELLS / 2) < _CELLS / 2 + 2).all(axis=1)
        centres, sizes = centres[near], box_sizes(scene.boxes[near]) / cell

        if random.random() < 0.5:
            pixels, counted, centres[:, 0] = pixels[:, ::-1], counted[:, ::-1], _CELLS - centres[:, 0]
        if random.random() < 0.5:
            pixels, counted, centres[:, 1] = pixels[::-1], counted[::-1], _CELLS - centres[:, 1]
        if random.random() < 0.5:
            pixels, counted = pixels.swapaxes(0, 1), counted.T
            centres, sizes = centres[:, ::-1], sizes[:, ::-1]
        maps = target_maps(centres, sizes, scene.class_ids[near], self.class_count)
        return pixels, *maps, counted.astype(np.float32)

    def _degrade(self, image: Image.Image) -> Image.Image:
        """As a smaller JPEG, which blurs colour most. A whitefly differs from its card mostly in colour."""
        side = round(CROP / self.variation.blur ** self.random.random())
        small = image.resize((side, side), Image.Resampling.BICUBIC)
        small.save(jpeg := io.BytesIO(), "JPEG", quality=int(self.random.integers(72, 96)))
        return Image.open(jpeg, formats=["JPEG"]).resize((CROP, CROP), Image.Resampling.BILINEAR)

    def _relight(self, images: Tensor) -> Tensor:
        def factors(most: float, channels: int = 1) -> Tensor:
            powers = self.random.triangular(-1, 0, 1, (BATCH, 1, 1, channels))
            return torch.from_numpy(most**powers).float()

        variation = self.variation
        gain = factors(variation.gain) * factors(variation.tint, 3)
        contrast = factors(variation.contrast)
        mean = images[:, ::8, ::8].mean(dim=(1, 2, 3), keepdim=True)
        images = torch.addcmul(mean * (1 - contrast) * gain, images, contrast * gain)
        first = int(self.random.integers(BATCH))
        return images.addcmul_(self.noise[first : first + BATCH], factors(4)).clamp_(0, 255)


def target_maps(
    centres: Floats, sizes: Floats, class_ids: NDArray[np.int64], class_count: int
) -> tuple[Floats, Floats, Floats]:
    """One crop's heat, boxes and box weights, from centres and sizes in cells."""
    heat = np.zeros((class_count, _CELLS, _CELLS), np.float32)
    if not len(centres):
        return heat, np.zeros((BOX_CHANNELS, _CELLS, _CELLS), np.float32), heat[0]
    offsets = centres[:, :, None] - _CELL_CENTRES
    spreads = np.clip(sizes * _SPREAD, *_SPREAD_LIMITS)[:, :, None]
    along = np.exp(-0.5 * np.minimum((offsets / spreads) ** 2, 40))
    bumps = np.minimum(along[:, 1, :, None] * along[:, 0, None, :], 0.99)
    columns, rows = np.floor(centres).astype(int).T
    inside = np.flatnonzero((np.minimum(rows, columns) >= 0) & (np.maximum(rows, columns) < _CELLS))
    bumps[inside, rows[inside], columns[inside]] = 1
    for class_id in np.unique(class_ids):
        heat[class_id] = bumps[class_ids == class_id].max(axis=0)
    owners, nearness = bumps.argmax(axis=0), heat.max(axis=0)
    log_sizes = np.log(np.maximum(sizes, 0.25) * STRIDE / TYPICAL_BOX)
    boxes = np.concatenate([centres, log_sizes], axis=1).T[:, owners]
    boxes[0] -= _CELL_CENTRES
    boxes[1] -= _CELL_CENTRES[:, None]
    return heat, boxes, nearness * (nearness > _NEAR_CENTRE)

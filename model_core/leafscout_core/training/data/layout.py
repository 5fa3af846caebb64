"""The random half of augmentation: which views make each sample, where they lie and in what colours."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from leafscout_core.training.data.views import TrainingView
from leafscout_core.training.setup import RunConfig

Array = NDArray[np.float64]

_QUADRANT_SIDES = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])
_NO_SEAM = 2.0  # beyond the sample, so that the top-left view fills it
_GREY_AXIS_CROSS = np.array([(0, -1, 1), (1, 0, -1), (-1, 1, 0)]) / np.sqrt(3)
_LUMA = np.array([0.299, 0.587, 0.114])


class Layout(NamedTuple):
    """Samples of four views each, which meet at a seam. A sample spans 0 to 1, and a view −0.5 to 0.5."""

    views: Tensor  # (B, 4)
    to_sample: Tensor  # (B, 4, 2, 3), affine
    to_view: Tensor  # its inverse
    seams: Tensor  # (B, 2)
    colours: Tensor  # (B, 3, 3), from RGB to RGB
    blends: Tensor  # (B,), the share taken from the batch's previous sample

    def rows(self, first: int, count: int) -> "Layout":
        return Layout(*(field[first : first + count] for field in self))

    def to(self, device: torch.device) -> "Layout":
        return Layout(*(field.to(device) for field in self))


def sampling_weights(views: Sequence[TrainingView], class_balance: float, background_share: float) -> Array:
    """Views of rare classes weigh more, and backgrounds get a fixed share whatever their number."""
    present = [set(view.labels.class_ids.tolist()) for view in views]
    counts = Counter(class_id for classes in present for class_id in classes)
    commonest = max(counts.values())
    rarest = np.array(
        [min((counts[class_id] for class_id in classes), default=commonest) for classes in present]
    )
    weights: Array = (commonest / rarest) ** class_balance
    background = np.array([view.kind == "background" for view in views])
    if background.any():
        weights[background] = weights[~background].sum() * background_share / (1 - background_share)
        weights[background] /= background.sum()
    return weights / float(weights.sum())


class LayoutSampler:
    def __init__(self, config: RunConfig, views: Sequence[TrainingView], extents: Array) -> None:
        self._config, self._recipe, self._extents = config, config.recipe, extents
        self._weights = sampling_weights(views, config.recipe.class_balance, config.recipe.background_share)
        self._is_crop = np.array([view.kind == "crop" for view in views])

    def epoch(self, epoch: int, count: int, *, plain: bool) -> Layout:
        """The same seed and epoch always give the same samples, so a resumed run needs no random state."""
        recipe, random = self._recipe, np.random.default_rng([self._config.seed, epoch])
        # Evenly spaced draws show every view as nearly as possible its due number of times.
        drawn = np.searchsorted(self._weights.cumsum()[:-1], (np.arange(count) + random.random()) / count)
        views = np.stack([random.permutation(drawn) for _ in range(4)], axis=1)
        mosaic = random.random(count) < recipe.mosaic * (not plain)
        mixed = random.random(count) < recipe.mixup * (not plain)

        scales = random.uniform(1 - recipe.scale, 1 + recipe.scale, count)
        scales[mosaic] *= recipe.mosaic_scale
        if tiling := self._config.tiling:
            close = (random.random(count) < recipe.zoom_in) & ~mosaic & ~self._is_crop[views[:, 0]]
            scales[close] = (
                tiling.working_size / self._config.image_size * random.uniform(0.5, 1, close.sum())
            )
        # Crops already have the scale that tiles will have, and their objects cannot afford to shrink.
        view_scales = np.where(self._is_crop[views], np.sqrt(scales[:, None]), scales[:, None])
        linear = self._turns(random, count) * (self._extents[views] * view_scales[..., None])[:, :, None]
        reach = np.abs(linear).sum(-1) / 2

        seams = 0.5 + random.uniform(-1, 1, (count, 2)) * recipe.translate
        centres = np.repeat(seams[:, None], 4, axis=1)
        centres += random.uniform(-1, 1, (count, 1, 2)) * (reach - 0.5).clip(min=0)
        seams += random.uniform(-0.5, 0.5, (count, 2)) * (scales * recipe.mosaic_scale)[:, None]
        centres[mosaic] = (seams[:, None] + _QUADRANT_SIDES * reach)[mosaic]
        seams[~mosaic] = _NO_SEAM
        blends = random.beta(16, 16, count) * mixed
        return _layout(views, linear, centres, seams, self._colours(random, count), blends)

    def _turns(self, random: np.random.Generator, count: int) -> Array:
        """Each view's flip, stretch and rotation, as (count, 4, 2, 2)."""
        recipe, shape = self._recipe, (count, 4)
        stretch = recipe.aspect ** random.uniform(-0.5, 0.5, shape)
        flip = np.where(random.random(shape) < recipe.flip, -1, 1)
        quarters = random.integers(0, 4, shape) * (random.random(shape) < recipe.quarter_turns)
        # Half stay level, since a tilted object's box can only be estimated.
        tilt = random.uniform(-1, 1, shape) * recipe.rotate_degrees * random.integers(0, 2, shape)
        angle = np.radians(90 * quarters + tilt)
        rotation = np.stack([np.cos(angle), -np.sin(angle), np.sin(angle), np.cos(angle)], -1).reshape(
            *shape, 2, 2
        )
        return np.asarray(rotation * np.stack([stretch * flip, 1 / stretch], axis=-1)[:, :, None])

    def _colours(self, random: np.random.Generator, count: int) -> Array:
        recipe, identity = self._recipe, np.eye(3)
        hue, saturation, brightness = random.uniform(-1, 1, (3, count, 1, 1))
        angle = 2 * np.pi * recipe.hue * hue
        turned = np.cos(angle) * identity + np.sin(angle) * _GREY_AXIS_CROSS + (1 - np.cos(angle)) / 3
        saturated = identity + recipe.saturation * saturation * (identity - _LUMA)
        return np.asarray((1 + recipe.brightness * brightness) * saturated @ turned)


def _layout(
    views: NDArray[np.int64], linear: Array, centres: Array, seams: Array, colours: Array, blends: Array
) -> Layout:
    inverse = np.linalg.inv(linear)
    to_sample = np.concatenate([linear, centres[..., None]], axis=-1)
    to_view = np.concatenate([inverse, -inverse @ centres[..., None]], axis=-1)
    fields = (to_sample, to_view, seams, colours, blends)
    return Layout(torch.from_numpy(views), *(torch.tensor(field, dtype=torch.float32) for field in fields))

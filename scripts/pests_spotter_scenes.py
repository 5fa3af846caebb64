"""What the spotter of the `pests` starter learns from. Only `train` splits are used."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from leafscout_core.boxes import Boxes, as_boxes, box_centres, box_sizes
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.inference.spotter_peaks import boxes_around
from leafscout_core.training.spotter.scene import Scene
from scripts.spotter_scenes import (
    YELLOWS,
    Random,
    card,
    cut_insects,
    drawn_insect,
    paste_insects,
    photographed,
    window,
)

WORKING_SIZE = 2048
# Two outputs, so that whitefly on plants, which are only ever pasted, can have a stricter threshold.
ON_TRAP, ON_PLANT = 0, 1
_LOOSENESS = {ON_TRAP: 4, ON_PLANT: 2}  # a box's side over its insect's, as people mark them
_TRAP_ZOOM = 0.82  # other people's traps more often show smaller insects than larger ones
_NO_BOXES, _NO_CLASSES = as_boxes([]), np.zeros(0, np.int64)


def starter_scenes(
    traps: Dataset, pests: Dataset, leaves: Dataset, backgrounds: Sequence[Path], random: Random
) -> list[Scene]:
    whitefly = cut_insects(pests, "whitefly")
    others = [
        insect for name in ("flea_beetle", "fruit_fly", "thrips") for insect in cut_insects(pests, name)
    ]
    real = [_trap(sample, index % 4) for index, sample in enumerate(traps.split("train"))]
    bare = [Scene(_open(sample.path), _NO_BOXES, _NO_CLASSES) for sample in leaves.split("train")]
    shares = (
        (0.28, real),
        (0.05, [_with_more_whitefly(random, scene, whitefly) for scene in real]),
        (0.05, [_drawn_trap(random, whitefly, others) for _ in range(600)]),
        (0.24, [_infested(random, scene.image, whitefly) for scene in bare * 2]),
        (0.16, bare),
        (0.04, [replace(scene, scale=random.uniform(1.5, 5)) for scene in bare]),
        (
            0.10,
            [
                _close_up(random, sample, pests.classes.index("whitefly"))
                for sample in pests.split("train") * 2
            ],
        ),
        (0.08, [Scene(_open(path), _NO_BOXES, _NO_CLASSES) for path in backgrounds]),
    )
    return [replace(scene, weight=share / len(scenes)) for share, scenes in shares for scene in scenes]


def _open(path: Path) -> Image.Image:
    return Image.open(path).convert("RGB")


def _trap(sample: Sample, held_quarter: int) -> Scene:
    """The boxes are loose and off centre, so each is moved onto the palest spot near its middle."""
    image = _open(sample.path)
    paleness = np.asarray(image, np.float32)[..., 1:].sum(axis=2)
    blur = max(1.5, float(np.median(box_sizes(sample.boxes))) / 22)
    spots = ndimage.gaussian_filter(paleness, blur) - ndimage.uniform_filter(paleness, int(blur * 10) | 1)
    centres = []
    for left, top, right, bottom in sample.boxes.round().astype(int):
        y, x = np.mgrid[-1 : 1 : (bottom - top) * 1j, -1 : 1 : (right - left) * 1j]
        central = spots[top:bottom, left:right] * np.exp(-1.5 * (x**2 + y**2))
        row, column = np.unravel_index(central.argmax(), central.shape)
        centres.append((left + column + 0.5, top + row + 0.5))
    boxes = boxes_around(np.array(centres), box_sizes(sample.boxes))
    class_ids = np.full(len(boxes), ON_TRAP)
    return Scene(
        image, boxes, class_ids, _TRAP_ZOOM * WORKING_SIZE / max(image.size), held_quarter=held_quarter
    )


def _whitefly(random: Random, cut: Sequence[Image.Image], count: int) -> list[Image.Image]:
    tone = (random.normal(random.uniform(195, 250), 5, 3)).clip(0, 255)
    models = [
        drawn_insect(random, tone, legs=False),
        *(cut[row] for row in random.integers(len(cut), size=2)),
    ]
    return [models[index % 3] for index in range(count)]


def _loosened(boxes: Boxes, output: int) -> Boxes:
    sides = box_sizes(boxes).max(axis=1, keepdims=True) * _LOOSENESS[output]
    return boxes_around(box_centres(boxes), sides)


def _with_more_whitefly(random: Random, trap: Scene, cut: Sequence[Image.Image]) -> Scene:
    image, boxes = trap.image.copy(), trap.boxes
    red, green, blue = np.moveaxis(np.asarray(image, np.int16), 2, 0)
    is_card = np.minimum(red, green) - blue > 40
    for _ in range(10):
        length, opacity = random.uniform(5, 14) / trap.scale, random.uniform(0.5, 1)
        insects = _whitefly(random, cut, 25)
        pasted = paste_insects(
            random, image, insects, length, colony=0.1, taken=boxes, opacity=opacity, where=is_card
        )
        boxes = np.concatenate([boxes, _loosened(pasted, ON_TRAP)])
    return replace(
        trap, image=photographed(random, image, 1.3), boxes=boxes, class_ids=np.full(len(boxes), ON_TRAP)
    )


def _drawn_trap(random: Random, cut: Sequence[Image.Image], others: Sequence[Image.Image]) -> Scene:
    image = card(random, YELLOWS)
    strangers = [others[row] for row in random.integers(len(others), size=random.integers(6))]
    taken = paste_insects(random, image, strangers, random.uniform(8, 36), colony=0, taken=_NO_BOXES)
    insects, length = _whitefly(random, cut, random.integers(1, 12)), 5 * 4 ** random.random()
    boxes = paste_insects(
        random, image, insects, length, colony=0.1, taken=taken, opacity=random.uniform(0.4, 1)
    )
    return Scene(photographed(random, image, 1.6), _loosened(boxes, ON_TRAP), np.full(len(boxes), ON_TRAP))


def _infested(random: Random, leaf: Image.Image, cut: Sequence[Image.Image]) -> Scene:
    image = window(random, leaf, random.uniform(0.6, 2))
    red, green, blue = np.moveaxis(np.asarray(image.reduce(8).resize(image.size), np.int16), 2, 0)
    is_leaf = (green > red + 5) & (green > blue + 10) & (green < 200)
    insects, length = _whitefly(random, cut, int(2 ** random.uniform(1, 5))), random.uniform(6, 16)
    boxes = paste_insects(
        random,
        image,
        insects,
        length,
        colony=0.3,
        taken=_NO_BOXES,
        opacity=random.uniform(0.85, 1.15),
        where=is_leaf,
    )
    return Scene(photographed(random, image, 1.5), _loosened(boxes, ON_PLANT), np.full(len(boxes), ON_PLANT))


def _close_up(random: Random, sample: Sample, whitefly: int) -> Scene:
    """Other pests are background, also as large as a camera shows them. Whitefly here are the detector's."""
    scale = 1 if random.random() < 0.6 else random.uniform(1.5, 5)
    has_whitefly = (sample.class_ids == whitefly) & (box_sizes(sample.boxes).max(axis=1) * scale < 30)
    ignored = as_boxes([0, 0, sample.width, sample.height] if has_whitefly.any() else [])
    return Scene(_open(sample.path), _NO_BOXES, _NO_CLASSES, scale, ignored)

"""Generated photos of 6 to 10 pixel insects in touching colonies. They share no code with the pretraining."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.dataset import Dataset, Sample, Split

Colour = tuple[int, int, int]
APHIDS: Mapping[str, Colour] = {"aphid": (205, 200, 120)}
_FINE = 4  # insects are drawn this much larger, for soft edges


def colony_photo(
    random: np.random.Generator, ground: Image.Image, colours: Sequence[Colour], colonies: int
) -> tuple[Image.Image, list[list[float]], list[int]]:
    """The photo, and its boxes and their classes. Each insect settles against one of its colony."""
    layer = Image.new("RGBA", (ground.width * _FINE, ground.height * _FINE))
    centres, boxes, class_ids = np.full((1, 2), -99.0), [], []
    turn = np.linspace(0, 2 * np.pi, 20)
    for colony in range(colonies):
        members = [random.uniform(0.15, 0.85, 2) * ground.size]
        for _ in range(random.integers(20, 90)):
            length, (towards, heading) = random.uniform(6, 10), random.uniform(0, 2 * np.pi, 2)
            centre = members[random.integers(len(members))] + random.uniform(6, 8.5) * np.array(
                [np.cos(towards), np.sin(towards)]
            )
            if (
                np.hypot(*(centres - centre).T).min() < 6
                or centre.min() < 5
                or (ground.size - centre).min() < 5
            ):
                continue
            outline = (np.cos(turn) + 0.65j * np.sin(turn)) * length / 2 * np.exp(1j * heading)
            points = centre + np.stack([outline.real, outline.imag], axis=1)
            colour = (random.normal(colours[colony % len(colours)], 7) * random.uniform(0.8, 1.1)).clip(
                0, 255
            )
            fill, edge = (tuple((colour * shade).astype(int)) for shade in (1, 0.75))
            ImageDraw.Draw(layer).polygon((points * _FINE).ravel().tolist(), fill, edge, 2)
            members.append(centre)
            centres = np.vstack([centres, centre])
            boxes.append([*points.min(axis=0), *points.max(axis=0)])
            class_ids.append(colony % len(colours))
    return Image.alpha_composite(ground.convert("RGBA"), layer.reduce(_FINE)).convert("RGB"), boxes, class_ids


def colony_dataset(
    folder: Path,
    grounds: Mapping[Split, Sequence[Image.Image]],
    classes: Mapping[str, Colour] = APHIDS,
    colonies: int = 4,
    seed: int = 0,
) -> Dataset:
    """A photo on each ground, saved in `folder` as a JPEG."""
    random, samples = np.random.default_rng(seed), []
    folder.mkdir(parents=True, exist_ok=True)
    for split, images in grounds.items():
        for number, ground in enumerate(images):
            photo, boxes, class_ids = colony_photo(random, ground, list(classes.values()), colonies)
            photo.save(path := folder / f"{split}-{number}.jpg", quality=90)
            marks = as_boxes(boxes), np.array(class_ids, np.int64), np.zeros(len(boxes), bool)
            samples.append(Sample(path, *photo.size, *marks, split))
    return Dataset(folder.name, tuple(classes), tuple(samples))

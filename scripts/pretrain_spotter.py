"""Pretrain the weights that every new spotter starts from, on insects pasted onto leaves and drawn cards.

    python -m scripts.pretrain_spotter DATA model_core/leafscout_core/training/spotter/start.safetensors

DATA holds the `leaves` and `pests` datasets. Only their `train` splits are used, and no real trap.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.numpy import save_file

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.dataset import Sample
from leafscout_core.datasets.read import read_dataset
from leafscout_core.networks.spotter import SpotterNetwork
from leafscout_core.training.spotter.crops import Crops, Variation
from leafscout_core.training.spotter.fit import Learner
from leafscout_core.training.spotter.scene import Scene
from scripts.spotter_scenes import (
    Random,
    card,
    cut_insects,
    drawn_insect,
    paste_insects,
    photographed,
    window,
)

# Class 0 is any insect, and is where a user's classes start. Telling these kinds apart teaches colour.
# Each has the pests that are cut out for it, the colour of those that are drawn, and its spread.
KINDS = (
    (("whitefly",), (228, 228, 228), 6),
    (("aphid",), (195, 190, 105), 22),
    (("flea_beetle", "fruit_fly"), (45, 42, 38), 10),
    (("spider_mite", "thrips"), (190, 100, 50), 35),
)
SCENES = 6000


def pasted_scene(random: Random, leaves: Sequence[Sample], cut: Sequence[Sequence[Image.Image]]) -> Scene:
    if random.random() < 0.2:
        ground = card(random)
    else:
        leaf = Image.open(leaves[random.integers(len(leaves))].path).convert("RGB")
        ground = window(random, leaf, random.uniform(0.6, 2))
    boxes, kinds = as_boxes([]), []
    for kind in random.choice(len(KINDS), random.integers(1, 3), replace=False):
        _, colour, spread = KINDS[kind]
        tone = (random.normal(colour, spread) * random.uniform(0.7, 1.1)).clip(0, 255)
        models = [
            cut[kind][random.integers(len(cut[kind]))]
            if random.random() < 0.5
            else drawn_insect(random, tone, legs=kind > 0)
            for _ in range(2)
        ]
        pasted = paste_insects(
            random,
            ground,
            models * int(2 ** random.uniform(0.5, 5.5)),
            random.uniform(5, 16) if kind == 0 else random.uniform(9, 21),
            colony=random.choice([0, 0.5, 0.92]),
            taken=boxes,
            opacity=random.uniform(0.7, 1.1),
        )
        boxes = np.concatenate([boxes, pasted])
        kinds += [kind + 1] * len(pasted)
    twice = np.tile(boxes + as_boxes([-1, -1, 1, 1]), (2, 1))
    return Scene(photographed(random, ground, 2.3), twice, np.array([0] * len(boxes) + kinds, np.int64))


def train(learner: Learner, steps: int) -> None:
    losses = []
    for step in range(steps):
        losses.append(learner.step(step / steps))
        if (step + 1) % 1000 == 0:
            print(f"step {step + 1} of {steps}: loss {np.mean(losses[-1000:]):.3f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=24_000)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    generator = np.random.default_rng(0)
    pests, grounds = (
        read_dataset(arguments.data / "pests"),
        read_dataset(arguments.data / "leaves").split("train"),
    )
    insects = [[insect for name in names for insect in cut_insects(pests, name)] for names, _, _ in KINDS]
    scenes = [pasted_scene(generator, grounds, insects) for _ in range(SCENES)]
    network = SpotterNetwork(1 + len(KINDS))
    crops = Crops(
        scenes, 1 + len(KINDS), Variation(zoom=1.25, gain=2, tint=1.2, contrast=1.5, blur=1.3), seed=0
    )
    train(Learner(network, crops, 0.004, torch.device("cpu")), arguments.steps)
    save_file(network.to_arrays(), arguments.out)

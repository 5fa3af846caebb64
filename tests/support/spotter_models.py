"""Spotters that need no training, and photos for them."""

import numpy as np
from PIL import Image

from benchmarks.spotter_colonies import colony_dataset
from leafscout_core.model.spotter import SpotterOutput, TaughtNetwork
from leafscout_core.training.spotter.saving import Weighted, save_model, starting_weights

MITES = {"mite": (190, 70, 40)}


def leaf(width=256, height=192, seed=0):
    """Green, in uneven light."""
    shades = np.random.default_rng(seed).normal((70, 125, 55), 9, (4, 5, 3)).astype(np.uint8)
    return Image.fromarray(shades).resize((width, height), Image.Resampling.BICUBIC)


def colonies(folder, classes=MITES, train=3, test=1, size=(256, 192), seed=0):
    grounds = [leaf(*size, seed + number) for number in range(train + test)]
    return colony_dataset(folder, {"train": grounds[:train], "test": grounds[train:]}, classes, 2, seed)


def pretrained_spotter(folder, label="mite", start_from=None, threshold=0.4, **scaling):
    """A model with the pretrained weights as they ship, which find any insect of about 8 pixels."""
    outputs = (SpotterOutput(label=label, threshold=threshold),)
    network = TaughtNetwork(outputs=outputs, **{"scale": 2, "working_size": 512} | scaling)
    save_model([Weighted(network, starting_weights([label], None))], start_from, folder)
    return folder

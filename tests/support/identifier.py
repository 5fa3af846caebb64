"""A tiny DINOv2 with random weights, and made-up species that it can tell apart by their colours."""

import numpy as np
from PIL import Image, ImageDraw
from safetensors.numpy import save_file

from leafscout_core.datasets.read import read_dataset
from leafscout_core.inference.detector import Detector
from leafscout_core.model.dinov2 import Dinov2Size
from leafscout_core.model.files import read_manifest, write_manifest
from leafscout_core.training.identifier import teach
from tests.support.models import copy_tiny_model, tiny_model

SIZE = Dinov2Size(channels=64, depth=1, grid=4)
SPECIES = {
    "maple": (215, 40, 40),
    "oak": (40, 200, 50),
    "spruce": (40, 50, 215),
    "ginkgo": (225, 215, 30),
    "plum": (200, 40, 210),
}


def random_weights(size=SIZE):
    rng = np.random.default_rng(0)
    weights = {}
    for name, shape in size.shapes().items():
        values = rng.normal(size=shape) / np.sqrt(np.prod(shape[1:]))
        if len(shape) == 1:
            values = values * 0.05 + (not name.endswith(".bias"))
        elif name.endswith(("value.weight", "dense.weight")):  # so that the class token resembles the patches
            values = values * 0.05 + 0.5 * np.eye(size.channels)
        elif name.endswith("fc2.weight"):
            values *= 0.3
        weights[name] = values.astype(np.float32)
    return weights


def use_tiny_dinov2(monkeypatch, folder):
    """Teaching in this process then fetches nothing, and takes a few milliseconds a photo."""
    path = folder / "tiny-dinov2.safetensors"
    save_file(random_weights(), path)
    monkeypatch.setattr(teach, "fetch_pretrained", lambda name, remedy: path)


def species_photo(species, seed, size=(160, 120)):
    """Blots in shades of the species' colour. No two seeds give copies."""
    rng = np.random.default_rng([seed, list(SPECIES).index(species)])
    photo = Image.new("RGB", size, SPECIES[species])
    draw = ImageDraw.Draw(photo)
    for _ in range(30):
        corner, sides = rng.uniform(-0.1, 1, 2) * size, rng.uniform(0.05, 0.3, 2) * size
        shade = np.clip(SPECIES[species] + rng.integers(-40, 41, 3), 0, 255)
        draw.ellipse([*corner, *(corner + sides)], tuple(shade.tolist()))
    return photo


def species_folders(root, species=("maple", "oak", "spruce"), seeds=range(4)):
    for name in species:
        (root / name).mkdir(parents=True, exist_ok=True)
        for seed in seeds:
            species_photo(name, seed).save(root / name / f"{name}-{seed}.png")
    return root


def teach_model(photos, folder, start=None):
    """The tiny model, or `start`, with an identifier. Call `use_tiny_dinov2` first."""
    copy_tiny_model(folder)
    finder = Detector.load(tiny_model(), "cpu")
    taught = teach.teach_identifier(
        [read_dataset(photos)], folder, start_from=start, finder=finder, device="cpu"
    )
    write_manifest(folder, read_manifest(folder).model_copy(update={"identifier": taught.part}))
    return taught

"""A tiny, really trained model that finds the discs of `photos.py`.

It sees discs whose radius is from 4% to 45% of the photo's longest side. It is made once, in
about a minute, and kept in the temporary folder until the code that makes it changes.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from PIL import Image, ImageFilter

import leafscout_core
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.files import file_sha256, read_manifest, write_manifest
from leafscout_core.model.manifest import Manifest, ModelCard
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.model.topology import WEIGHTS_FILE
from tests.support.photos import BACKGROUND, COLOURS, disc_boxes, disc_photo, scattered_discs

CLASSES = tuple(COLOURS)
IMAGE_SIZE = 128
NETWORK = NetworkConfig(stem_channels=8, squeeze_excite=True, neck="bifpn")
ANCHORS = tuple(tuple((side, side) for side in level) for level in ((8, 12, 16), (28, 40, 52), (72, 96, 120)))

_STEPS = 700
_BATCH = 12
_MAX_DISCS = 10
_LIBRARY = Path(leafscout_core.__file__).parent


@cache
def tiny_model():
    """The shared folder. Do not change it: use `copy_tiny_model`."""
    here = Path(__file__).parent
    weights_key = _digest([here / "models.py", here / "photos.py"])
    graph_key = _digest([*_LIBRARY.glob("networks/*.py"), *_LIBRARY.glob("export/*.py")])
    root = Path(tempfile.gettempdir()) / f"leafscout-tiny-model-{weights_key}"
    root.mkdir(exist_ok=True)
    folder = root / graph_key
    with FileLock(root / "lock"):
        if not folder.exists():
            # In another process, so that the caller need not import torch.
            subprocess.run([sys.executable, "-m", __name__, folder], cwd=here.parents[1], check=True)
    return folder


def copy_tiny_model(folder, **manifest_changes):
    """A private copy, such as `copy_tiny_model(path, tiling=Tiling(working_size=512))`."""
    shutil.copytree(tiny_model(), folder, dirs_exist_ok=True)
    manifest = read_manifest(folder)
    of_detector = {
        name: manifest_changes.pop(name) for name in TrainedDetector.model_fields if name in manifest_changes
    }
    detector = TrainedDetector(**dict(manifest.detector) | of_detector)
    write_manifest(folder, Manifest(**{**dict(manifest), "detector": detector, **manifest_changes}))
    return folder


def disc_dataset(folder, counts=(("train", 24), ("val", 24)), seed=1):
    rng = np.random.default_rng(seed)
    folder.mkdir(parents=True, exist_ok=True)
    samples = []
    for split, count in counts:
        for index in range(count):
            photo, discs = _example(rng)
            path = folder / f"{split}-{index}.png"
            photo.save(path)
            samples.append(
                Sample(
                    path, *photo.size, disc_boxes(discs), _class_ids(discs), np.zeros(len(discs), bool), split
                )
            )
    return Dataset("discs", CLASSES, tuple(samples))


def _digest(paths):
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:12]


def _class_ids(discs):
    return np.array([CLASSES.index(disc[0]) for disc in discs], np.int64)


def _example(rng):
    short = rng.choice([IMAGE_SIZE, IMAGE_SIZE, 96, 72])
    width, height = rng.permutation([IMAGE_SIZE, short]).tolist()
    largest = rng.choice([10, 24, 62, 62])
    discs = scattered_discs(rng, width, height, rng.integers(1, _MAX_DISCS + 1), (4, largest))
    background = tuple((BACKGROUND + rng.integers(-30, 31, 3)).tolist())
    doubled = [(name, 2 * x, 2 * y, 2 * radius) for name, x, y, radius in discs]
    photo = disc_photo(2 * width, 2 * height, doubled, background).reduce(2)
    return photo.filter(ImageFilter.GaussianBlur(rng.uniform(0, 0.7))), discs


def _batch(rng):
    import torch

    from leafscout_core.losses.assignment import Targets

    images = np.zeros((_BATCH, IMAGE_SIZE, IMAGE_SIZE, 3), np.uint8)
    boxes = np.tile(np.float32([0, 0, 1, 1]), (_BATCH, _MAX_DISCS, 1))
    class_ids, present = np.zeros((_BATCH, _MAX_DISCS), np.int64), np.zeros((_BATCH, _MAX_DISCS), bool)
    for row in range(_BATCH):
        photo, discs = _example(rng)
        left, top = (IMAGE_SIZE - photo.width) // 2, (IMAGE_SIZE - photo.height) // 2
        canvas = Image.new("RGB", (IMAGE_SIZE, IMAGE_SIZE), (114, 114, 114))
        canvas.paste(photo, (left, top))
        images[row] = canvas
        boxes[row, : len(discs)] = disc_boxes(discs) + np.float32([left, top, left, top])
        class_ids[row, : len(discs)] = _class_ids(discs)
        present[row, : len(discs)] = True
    targets = Targets(*map(torch.from_numpy, (boxes, class_ids, present)))
    return torch.from_numpy(images).permute(0, 3, 1, 2) / 255, targets


def _train(weights):
    import torch

    from leafscout_core.losses.config import LossConfig
    from leafscout_core.losses.detection import DetectionLoss
    from leafscout_core.networks.network import Network
    from leafscout_core.networks.weights import save_weights

    torch.manual_seed(0)
    torch.set_num_threads(1)
    rng = np.random.default_rng(0)
    network = Network(NETWORK, len(CLASSES)).to(memory_format=torch.channels_last)
    loss = DetectionLoss(LossConfig(box_gain=0.2, objectness_gain=1, class_gain=0.2), "ciou", ANCHORS)
    optimizer = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.01, total_steps=_STEPS, pct_start=0.1)
    for _ in range(_STEPS):
        images, targets = _batch(rng)
        optimizer.zero_grad()
        sum(loss(network(images), targets)).backward()
        optimizer.step()
        schedule.step()
    save_weights(network, weights)


def _make(folder):
    from leafscout_core.export.package import add_cpu_graphs

    weights = folder.parent / WEIGHTS_FILE
    if not weights.exists():
        _train(weights)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = Path(scratch) / "model"
        made.mkdir()
        shutil.copy(weights, made)
        manifest = Manifest(
            detector=TrainedDetector(
                architecture="sinl-yolov5",
                network=NETWORK,
                classes=CLASSES,
                anchors=ANCHORS,
                image_size=IMAGE_SIZE,
                weights_sha256=file_sha256(weights),
            ),
            confidence=0.5,
            card=ModelCard(summary="Red and blue discs on green."),
        )
        write_manifest(made, manifest)
        add_cpu_graphs(made, [disc_dataset(Path(scratch) / "photos")])
        made.rename(folder)


if __name__ == "__main__":
    _make(Path(sys.argv[1]))

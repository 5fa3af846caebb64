"""The papers' networks at full width, with random weights like the peer's. A starter may be narrower."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from benchmarks.inputs import SMALL, Inputs
from leafscout_core.datasets.read import read_dataset
from leafscout_core.export.package import add_cpu_graphs
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.model.detector import Tiling, TrainedDetector
from leafscout_core.model.files import write_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.network_config import ARCHITECTURES, DEFAULT_ANCHORS, Architecture
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import save_weights


def make_full_width(architecture: Architecture, inputs: Inputs, folder: Path) -> None:
    """BatchNorm is fitted to real photos, offsets are not zero, and the damped output layers find nothing."""
    torch.manual_seed(0)
    dataset = read_dataset(inputs.dataset)
    network = Network(ARCHITECTURES[architecture], len(dataset.classes))
    for name, module in network.named_modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
            torch.nn.init.constant_(module.weight, 0.3)
        elif name.endswith(".field"):
            torch.nn.init.normal_(module.weight, std=0.05)
        elif ".predict" in name:
            module.weight.data *= 1e-4
    photos = [decode_photo(path).image.resize((256, 192)) for path in inputs.photos(SMALL)[:8]]
    with torch.no_grad():
        network(torch.from_numpy(np.stack(photos)).permute(0, 3, 1, 2) / 255)
    folder.mkdir(parents=True, exist_ok=True)
    manifest = Manifest(
        detector=TrainedDetector(
            architecture=architecture,
            network=ARCHITECTURES[architecture],
            classes=dataset.classes,
            anchors=DEFAULT_ANCHORS,
            image_size=640,
            tiling=Tiling(working_size=2048) if architecture == "yolondd" else None,
            weights_sha256=save_weights(network, folder / WEIGHTS_FILE),
        ),
    )
    write_manifest(folder, manifest)
    add_cpu_graphs(folder, [replace(dataset, samples=(*dataset.split("train")[:8], *dataset.split("val")))])

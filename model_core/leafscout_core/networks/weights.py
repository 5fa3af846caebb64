"""A network's weights on disk: safetensors in fp16, with BatchNorm not folded."""

import hashlib
from pathlib import Path

import safetensors.torch
import torch

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.files import read_manifest
from leafscout_core.model.manifest import MANIFEST_FILE
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.network import Network


def save_weights(network: Network, path: Path) -> str:
    """Write the weights and return the file's SHA-256."""
    largest = torch.finfo(torch.float16).max
    tensors = {
        name: (value.clamp(-largest, largest).half() if value.is_floating_point() else value)
        .cpu()
        .contiguous()
        for name, value in network.state_dict().items()
    }
    data = safetensors.torch.save(tensors)
    path.write_bytes(data)
    return hashlib.sha256(data).hexdigest()


def load_network(folder: Path) -> tuple[Network, TrainedDetector]:
    """A model folder's network, in float32 and evaluation mode."""
    part = read_manifest(folder).trained_detector
    network = Network(part.network, len(part.classes))
    try:
        network.load_state_dict(safetensors.torch.load_file(folder / WEIGHTS_FILE))
    except RuntimeError as error:
        raise ModelFormatError(
            f"{WEIGHTS_FILE} does not fit the network in {MANIFEST_FILE}: {error}"
        ) from error
    return network.eval(), part

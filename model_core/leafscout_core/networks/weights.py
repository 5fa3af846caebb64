"""A network's weights on disk: safetensors in fp16, with BatchNorm not folded."""

import hashlib
from pathlib import Path

import safetensors.torch
import torch

from leafscout_core.errors import ModelFormatError
from leafscout_core.model.manifest import MANIFEST_FILE, WEIGHTS_FILE, Manifest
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


def load_network(folder: Path) -> tuple[Network, Manifest]:
    """A model folder's network, in float32 and evaluation mode."""
    manifest = Manifest.model_validate_json((folder / MANIFEST_FILE).read_bytes())
    network = Network(manifest.network, len(manifest.classes))
    try:
        network.load_state_dict(safetensors.torch.load_file(folder / WEIGHTS_FILE))
    except RuntimeError as error:
        raise ModelFormatError(
            f"{WEIGHTS_FILE} does not fit the network in {MANIFEST_FILE}: {error}"
        ) from error
    return network.eval(), manifest

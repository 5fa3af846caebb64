"""Start a network from another model's weights."""

from collections.abc import Sequence

import torch

from leafscout_core.model.network_config import ANCHORS_PER_LEVEL
from leafscout_core.networks.network import Network
from leafscout_core.text import fold

_VALUES_BEFORE_CLASSES = {"predict": 5, "predict_classes": 0}


@torch.no_grad()
def transfer_weights(
    source: Network, source_classes: Sequence[str], network: Network, classes: Sequence[str]
) -> None:
    """Copy every layer that both have. A class keeps its outputs if the source knows its name."""
    known = source.state_dict()
    source_ids = {fold(name): index for index, name in enumerate(source_classes)}
    shared = [
        (index, source_ids[fold(name)]) for index, name in enumerate(classes) if fold(name) in source_ids
    ]
    if len(source_classes) == 1:  # a lone class's output is never trained
        shared = []
    for name, value in network.state_dict().items():
        if name not in known:
            continue
        leading = _VALUES_BEFORE_CLASSES.get(name.split(".")[-2])
        if leading is not None and value.shape[1:] == known[name].shape[1:]:
            new, old = (tensor.unflatten(0, (ANCHORS_PER_LEVEL, -1)) for tensor in (value, known[name]))
            new[:, :leading] = old[:, :leading]
            for index, source_index in shared:
                new[:, leading + index] = old[:, leading + source_index]
        elif value.shape == known[name].shape:
            value.copy_(known[name])

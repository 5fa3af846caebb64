"""Start a network from another model's weights."""

from collections.abc import Sequence

import torch

from leafscout_core.networks.config import ANCHORS_PER_LEVEL
from leafscout_core.networks.network import Network

_VALUES_BEFORE_CLASSES = {"predict": 5, "predict_classes": 0}


@torch.no_grad()
def transfer_weights(
    source: Network, source_classes: Sequence[str], network: Network, classes: Sequence[str]
) -> None:
    """Copy every layer that both have. A class keeps its outputs if the source knows its name."""
    known = source.state_dict()
    for name, value in network.state_dict().items():
        if name not in known:
            continue
        leading = _VALUES_BEFORE_CLASSES.get(name.split(".")[-2])
        if leading is not None and value.shape[1:] == known[name].shape[1:]:
            new, old = (tensor.unflatten(0, (ANCHORS_PER_LEVEL, -1)) for tensor in (value, known[name]))
            new[:, :leading] = old[:, :leading]
            # A lone class's output was never trained, so it knows nothing worth keeping.
            for label in (
                set(classes) & set(source_classes) if min(len(classes), len(source_classes)) > 1 else ()
            ):
                new[:, leading + classes.index(label)] = old[:, leading + source_classes.index(label)]
        elif value.shape == known[name].shape:
            value.copy_(known[name])

"""Write the mean of a model and a fine-tuning of it, which often beats both (Wortsman et al., 2022).

    python scripts/average_models.py FIRST SECOND OUT

`leafscout_core.training.pipeline.finish_model` then makes OUT ready to serve.
"""

import sys
from pathlib import Path

from leafscout_core.model.files import read_manifest, write_manifest
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.weights import load_network, save_weights

if __name__ == "__main__":
    first, second, out = map(Path, sys.argv[1:])
    (start, before), (network, after) = load_network(first), load_network(second)
    if (before.network, before.classes, before.anchors) != (after.network, after.classes, after.anchors):
        sys.exit("The two models must have the same network, classes and anchors.")
    for name, value in network.state_dict().items():
        if value.is_floating_point():
            value.lerp_(start.state_dict()[name], 0.5)
    out.mkdir(parents=True, exist_ok=True)
    checksum = save_weights(network, out / WEIGHTS_FILE)
    write_manifest(out, read_manifest(second).with_detector(weights_sha256=checksum, cpu=None))

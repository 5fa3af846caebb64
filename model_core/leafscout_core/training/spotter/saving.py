"""Where a spotter's weights start, and how they join a model."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import save_file

from leafscout_core.atomic import replacing
from leafscout_core.model.files import file_sha256, verify_checksums, write_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.spotter import SPOTTER_FILE, SpotterPart, TaughtNetwork
from leafscout_core.model.spotter_layout import BOX_CHANNELS, Arrays
from leafscout_core.model.tensors import read_tensors

PRETRAINED = Path(__file__).with_name("start.safetensors")
_ANY_INSECT = 0  # the pretrained output that new classes start from


class Weighted(NamedTuple):
    network: TaughtNetwork
    weights: Arrays

    def rows_of(self, label: str) -> list[int]:
        return [row for row, output in enumerate(self.network.outputs) if output.label == label]


def read_networks(folder: Path | None) -> list[Weighted]:
    part = folder and verify_checksums(folder).spotter
    return list(map(Weighted, part.networks, part.read_weights(folder))) if folder and part else []


def with_outputs(weights: Arrays, sources: Sequence[Sequence[int]]) -> Arrays:
    """The same network with new outputs, each the mean of some old ones."""
    return weights | {
        name: np.concatenate([[head[list(rows)].mean(axis=0) for rows in sources], head[-BOX_CHANNELS:]])
        for name, head in weights.items()
        if name.startswith("head.")
    }


def starting_weights(classes: Sequence[str], earlier: Weighted | None) -> Arrays:
    if earlier is None:
        return with_outputs(read_tensors(PRETRAINED), [[_ANY_INSECT]] * len(classes))
    every = range(len(earlier.network.outputs))
    return with_outputs(earlier.weights, [earlier.rows_of(name) or every for name in classes])


def without_classes(networks: Sequence[Weighted], classes: Sequence[str]) -> list[Weighted]:
    kept = []
    for network, weights in networks:
        if rows := [row for row, output in enumerate(network.outputs) if output.label not in classes]:
            smaller = network.model_copy(update={"outputs": tuple(network.outputs[row] for row in rows)})
            kept.append(Weighted(smaller, with_outputs(weights, [[row] for row in rows])))
    return kept


def save_model(networks: Sequence[Weighted], start_from: Path | None, folder: Path) -> Manifest:
    """Write a model with this spotter, and with the other parts of `start_from` as they are."""
    start = verify_checksums(start_from) if start_from else None
    folder.mkdir(parents=True, exist_ok=True)
    if start_from and start and not folder.samefile(start_from):
        for name in start.checksums():
            shutil.copyfile(start_from / name, folder / name)
    tensors = {
        f"{index}.{name}": array.astype(np.float16 if "conv" in name else np.float32)
        for index, (_, weights) in enumerate(networks)
        for name, array in weights.items()
    }
    with replacing(folder / SPOTTER_FILE) as partial:
        save_file(tensors, partial)
    known = start.spotter.classes if start and start.spotter else ()
    labels = [output.label for network, _ in networks for output in network.outputs]
    part = SpotterPart(
        classes=tuple(name for name in dict.fromkeys([*known, *labels]) if name in labels),
        networks=tuple(network for network, _ in networks),
        sha256=file_sha256(folder / SPOTTER_FILE),
    )
    manifest = start.model_copy(update={"spotter": part}) if start else Manifest(spotter=part)
    write_manifest(folder, manifest)
    return manifest

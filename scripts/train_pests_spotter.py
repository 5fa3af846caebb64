"""Train the spotter of the `pests` starter, and put it into a copy of that model.

    python -m scripts.train_pests_spotter DATA BACKGROUNDS OUT

DATA holds the `traps`, `pests` and `leaves` datasets, and BACKGROUNDS is from `make_backgrounds.py`.
It learns from `train`, chooses thresholds on `val` and on held-out pixels, and only reports on `test`.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image

from leafscout_core.boxes import Boxes, box_centres
from leafscout_core.datasets.dataset import Dataset, Split
from leafscout_core.datasets.read import read_dataset
from leafscout_core.detections import Detections
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.spotter import Spotter, load_engine
from leafscout_core.model.files import write_manifest
from leafscout_core.model.spotter import SpotterOutput, SpotterPart, TaughtNetwork
from leafscout_core.model.spotter_layout import Arrays
from leafscout_core.model.tensors import read_tensors
from leafscout_core.networks.spotter import SpotterNetwork
from leafscout_core.starters import starter_folder
from leafscout_core.training.spotter.crops import Crops, Variation
from leafscout_core.training.spotter.fit import Learner
from leafscout_core.training.spotter.saving import PRETRAINED, Weighted, save_model, with_outputs
from leafscout_core.training.spotter.scene import Scene
from leafscout_core.training.spotter.thresholds import Counted, fit_following, fit_output
from scripts.pests_spotter_scenes import ON_PLANT, ON_TRAP, WORKING_SIZE, starter_scenes
from scripts.pretrain_spotter import train

VARIATION = Variation(zoom=1.6, gain=2.6, tint=1.2, contrast=2, blur=1.6, degraded=0.6)
_PRETRAINED_WHITEFLY = 1
_MARGIN = 0.02  # for pest-free photos that `val` does not have
_LEAST_ON_PLANTS = 3  # any leaf may have a pale speck or two


def without_leaks(folder: Path) -> Dataset:
    """Less the `train` photos that have a copy in `val` or `test`."""
    dataset = read_dataset(folder, thorough=True)
    leaks = " ".join(problem.message for problem in dataset.problems if problem.kind == "leak")
    kept = (sample for sample in dataset.samples if f"/{sample.path.name} in train" not in leaks)
    return replace(dataset, samples=tuple(kept))


def described(*outputs: SpotterOutput) -> TaughtNetwork:
    """One scale only: trying a second would mean decoding every photo in full."""
    return TaughtNetwork(outputs=outputs, scale=1, working_size=WORKING_SIZE, tries_both_scales=False)


def raw_spotter(weights: Arrays) -> Callable[[Image.Image, int], Detections]:
    """What one output finds in a photo, with its scores as the network gives them."""
    names = ("on a trap", "on a plant")
    network = described(*(SpotterOutput(label=name, threshold=0.5) for name in names))
    spotter = Spotter(
        SpotterPart(classes=names, networks=(network,), sha256=""), [load_engine(weights, "cpu")]
    )

    def spot(image: Image.Image, output: int) -> Detections:
        found = spotter.candidates(Photo.from_image(image), DetectOptions(), 0.1, 0.5)
        return found.select(found.class_ids == output)

    return spot


def on_traps(raw: Sequence[Detections], scenes: Sequence[Scene]) -> SpotterOutput:
    """It counts without bias in the held-out quarters, and in all of a scene that has none."""

    def counted(found: Detections, scene: Scene) -> Counted:
        def are_counted(boxes: Boxes) -> NDArray[np.bool_]:
            return scene.is_held_out(*box_centres(boxes).T) | (scene.held_quarter is None)

        return Counted(
            found, lambda kept: kept.select(are_counted(kept.boxes)), int(are_counted(scene.boxes).sum())
        )

    photos = list(map(counted, raw, scenes))
    return fit_following(fit_output("whitefly", photos), photos).output


def on_plants(pest_free: Iterable[Detections]) -> SpotterOutput:
    """Its threshold is just above the lowest that keeps every pest-free photo clear."""
    deciding = max(np.sort(found.scores)[: 1 - _LEAST_ON_PLANTS].max(initial=0) for found in pest_free)
    return SpotterOutput(
        label="whitefly", threshold=round(float(deciding) + _MARGIN, 4), least_count=_LEAST_ON_PLANTS
    )


def alone_and_together(paths: Sequence[Path], side: int = 416) -> Iterator[Image.Image]:
    """A large photo has more room for specks, so each photo is also tried in a mosaic of twenty."""
    yield from map(Image.open, paths)
    for first in range(0, len(paths), 10):
        mosaic = Image.new("RGB", (5 * side, 4 * side))
        for place, path in enumerate(paths[first : first + 20]):
            mosaic.paste(Image.open(path).resize((side, side)), (place % 5 * side, place // 5 * side))
        yield mosaic


def assemble(
    weights: Arrays, scenes: Sequence[Scene], traps: Dataset, pests: Dataset, leaves: Dataset, out: Path
) -> None:
    spot = raw_spotter(weights)
    cards = [*scenes[: len(traps.split("train"))]]
    cards += [Scene(Image.open(sample.path), sample.boxes, sample.class_ids) for sample in traps.split("val")]
    pest_free = [*leaves.split("val"), *(sample for sample in pests.split("val") if not len(sample.boxes))]
    network = described(
        on_traps([spot(card.image, ON_TRAP) for card in cards], cards),
        on_plants(
            spot(image, ON_PLANT) for image in alone_and_together([sample.path for sample in pest_free])
        ),
    )
    save_model([Weighted(network, weights)], starter_folder("pests"), out)


def report(datasets: Sequence[Dataset], out: Path) -> None:
    detector = Detector.load(out, "cpu")
    splits: tuple[Split, ...] = ("test", "val")
    metrics = [evaluate_model(detector, dataset, split).scores() for split in splits for dataset in datasets]
    write_manifest(out, detector.manifest.model_copy(update={"metrics": tuple(metrics)}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("data", "backgrounds", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--steps", type=int, default=36_000)
    arguments = parser.parse_args()
    torch.manual_seed(0)
    traps, pests, leaves = (without_leaks(arguments.data / name) for name in ("traps", "pests", "leaves"))
    scenes = starter_scenes(
        traps, pests, leaves, sorted(arguments.backgrounds.glob("*.jpg")), np.random.default_rng(0)
    )
    network = SpotterNetwork.from_arrays(with_outputs(read_tensors(PRETRAINED), [[_PRETRAINED_WHITEFLY]] * 2))
    train(Learner(network, Crops(scenes, 2, VARIATION, seed=0), 0.003, torch.device("cpu")), arguments.steps)
    assemble(network.to_arrays(), scenes, traps, pests, leaves, arguments.out)
    report((pests, traps), arguments.out)

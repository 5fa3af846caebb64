"""Teach spotters with `leafscout train` at its defaults, and time `pests`, for docs/spotter.md.

    python -m benchmarks.spotter DATA [--only traps colonies serving] [--seeds 0 1 2] [--released PYTHON]

DATA holds the `traps` and `leaves` datasets. Each teaching takes about a minute. `--released` is the
Python of an environment with Leafscout 0.1.0, whose `pests` is then served in turn with this one.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.bench import ratio, spread
from benchmarks.load import Endpoint, running
from benchmarks.spotter_colonies import colony_dataset
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.formats.write import write_dataset
from leafscout_core.datasets.read import read_dataset
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.inference.detector import Detector

TRAP_PHOTOS, COLONY_PHOTOS, TRIED_COLONY_PHOTOS = 5, 3, 20
ROUNDS, ROUND_SECONDS, CLIENTS = 3, 2.5, 2


def teach_and_score(title: str, dataset: Dataset, work: Path) -> str:
    """The command sees only the `train` photos. The model is scored on all the others."""
    write_dataset(replace(dataset, samples=tuple(dataset.split("train"))), "coco", work / "marked")
    start = time.perf_counter()
    command = ["train", str(work / "marked"), "--out", str(work / "run"), "--device", "cpu"]
    subprocess.run([sys.executable, "-m", "leafscout", *command], check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    others = replace(dataset, samples=tuple(sample for sample in dataset.samples if sample.split != "train"))
    scores = evaluate_model(Detector.load(work / "run" / "model", "cpu"), others, "all")
    return f"| {title} | {seconds:.0f} s | mAP50 {scores.map50:.2f} | count error {scores.count_error:.0%} |"


def few_traps(data: Path, seed: int) -> Dataset:
    traps = read_dataset(data / "traps")
    train = traps.split("train")
    chosen = [train[row] for row in np.random.default_rng(seed).permutation(len(train))[:TRAP_PHOTOS]]
    return replace(traps, samples=(*chosen, *traps.split("val"), *traps.split("test")))


def colonies(data: Path, seed: int, work: Path) -> Dataset:
    """Each on another leaf, of `test`, which no spotter was pretrained on."""
    leaves = read_dataset(data / "leaves").split("test")
    rows = np.random.default_rng(seed).permutation(len(leaves))[: COLONY_PHOTOS + TRIED_COLONY_PHOTOS]
    grounds = [Image.open(leaves[row].path).resize((640, 640)) for row in rows]
    return colony_dataset(
        work / "photos", {"train": grounds[:COLONY_PHOTOS], "test": grounds[COLONY_PHOTOS:]}, seed=seed
    )


def serving(data: Path, pythons: Sequence[Path], work: Path) -> Iterator[str]:
    """Photos a second over HTTP. The first Python is this one."""
    leaves = [sample.path for sample in read_dataset(data / "leaves").split("train")[:8]]
    traps = [sample.path for sample in read_dataset(data / "traps").split("train")[:4]]
    with ExitStack() as stack:
        endpoints = []
        for number, python in enumerate(pythons):
            command = (
                python,
                "-m",
                "leafscout",
                "serve",
                "--port",
                "{port}",
                "--data-dir",
                work / f"data-{number}",
            )
            settings = {"LEAFSCOUT_PRELOAD_MODELS": "pests", "LEAFSCOUT_DEVICE": "cpu"}
            server = stack.enter_context(running(command, settings, work / "serve.log"))
            endpoints.append(Endpoint(server, "/v1/models/pests/detect"))
        for size, sources in (((640, 480), leaves), ((4032, 3024), traps)):
            photos = [work / f"{size[0]}-{source.stem}.jpg" for source in sources]
            for source, photo in zip(sources, photos, strict=True):
                Image.open(source).resize(size, Image.Resampling.BICUBIC).save(photo, quality=90)
            for endpoint in endpoints:
                endpoint.load(photos, CLIENTS, requests=4)
            rounds = [
                [endpoint.load(photos, CLIENTS, seconds=ROUND_SECONDS).per_second for endpoint in endpoints]
                for _ in range(ROUNDS)
            ]
            now, *released = np.transpose(rounds).tolist()
            beside = "".join(f" released: {spread(other)} | {ratio(now, other)} |" for other in released)
            yield f"| `pests`, {size[0]}×{size[1]} JPEG | {spread(now)} photos a second |{beside}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parts = ("traps", "colonies", "serving")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seeds", nargs="+", type=int, default=[0])
    parser.add_argument("--released", type=Path)
    arguments = parser.parse_args()
    for part in arguments.only:
        for seed in arguments.seeds[:1] if part == "serving" else arguments.seeds:
            with tempfile.TemporaryDirectory() as scratch:
                work = Path(scratch)
                if part == "serving":
                    pythons = [Path(sys.executable), *filter(None, [arguments.released])]
                    print(*serving(arguments.data, pythons, work), sep="\n")
                else:
                    dataset = (
                        few_traps(arguments.data, seed)
                        if part == "traps"
                        else colonies(arguments.data, seed, work)
                    )
                    print(teach_and_score(f"{part}, seed {seed}", dataset, work), flush=True)

"""The identifier's accuracy and cost, on the real photos in $LEAFSCOUT_TEST_DATA.

    python -m benchmarks.identifier speed       # under a minute; run it on an idle machine
    python -m benchmarks.identifier accuracy    # about four CPU minutes

Both sort photos into folders and run `leafscout train` on them with no option. Only photos of `leaves`
that show a single species are used. DINOv2 must already be cached for the times to mean anything.
"""

import argparse
import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path

import numpy as np
from PIL import Image

from leafscout_core.datasets.read import read_dataset
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.identifier.backbone import load_backbone
from leafscout_core.inference.identifier.descriptors import Floats
from leafscout_core.inference.identifier.head import Head
from leafscout_core.model.identifier import DINOV2_FILE, photo_digest
from leafscout_core.training.identifier.ridge import Ridge, choose_threshold
from leafscout_core.training.identifier.taught import describe_photos, recall_photos

Photos = dict[str, list[Path]]
DRAWS = 100


def leaves(data: Path, split: str) -> Photos:
    dataset, photos = read_dataset(data / "leaves"), defaultdict(list)
    for sample in dataset.split(split):
        if len(set(sample.class_ids.tolist())) == 1:
            photos[dataset.classes[sample.class_ids[0]]].append(sample.path)
    return dict(sorted(photos.items()))


def draw(photos: Photos, species: int, each: int | None, seed: int = 0) -> Photos:
    chooser = random.Random(seed)
    names = sorted(chooser.sample(list(photos), species))
    return {name: chooser.sample(photos[name], each) if each else photos[name] for name in names}


def without(photos: Photos, taken: Photos) -> Photos:
    return {name: [path for path in paths if path not in taken[name]] for name, paths in photos.items()}


def as_folders(photos: Photos, scratch: Path) -> Path:
    root = Path(tempfile.mkdtemp(dir=scratch))
    for name, paths in photos.items():
        (root / name).mkdir()
        for path in paths:
            shutil.copy(path, root / name)
    return root


def train(folder: Path, *options: str | Path) -> Path:
    out = folder.with_suffix(".out")
    command = [sys.executable, "-m", "leafscout", "train", folder, "--out", out, *options]
    subprocess.run(command, check=True, capture_output=True)
    return out / "model"


def accuracy(data: Path, scratch: Path, split: str) -> None:
    teaching, trial = leaves(data, "train"), leaves(data, split)
    cutouts = {folder.name: sorted(folder.glob("*.jpg")) for folder in sorted(data.glob("cutouts/*/"))}
    three = draw(cutouts, len(cutouts), 3)

    def run(title: str, taught: Photos, tried: Photos) -> Path:
        model = train(as_folders(taught, scratch))
        scores = evaluate_model(Detector.load(model), read_dataset(as_folders(tried, scratch)))
        shares = scores.accuracy, scores.named_right, scores.named_wrongly, scores.strangers_named
        print(
            title,
            f"{scores.photos} + {scores.strangers}",
            *(f"{x:.1%}" for x in shares),
            sep=" | ",
            flush=True,
        )
        return model

    print("Taught | Photos + strangers | First is right | Named right | Named wrongly | Strangers named")
    run("cutouts, 3 photos each", three, without(cutouts, three))
    run("13 species, 10 photos each", draw(teaching, 13, 10), trial)
    run("9 species, 10 photos each", draw(teaching, 9, 10), trial)
    model = run("13 species, all photos", teaching, trial)

    # One draw of species and photos says little, so the layer is fitted again on many.
    described = descriptors(model, list(chain(*teaching.values(), *trial.values(), *cutouts.values())))
    threes = [draw(cutouts, len(cutouts), 3, seed) for seed in range(DRAWS)]
    spread("cutouts, 3 photos each", [refit(each, without(cutouts, each), described) for each in threes])
    for species, each in (13, 3), (13, 10), (13, 30), (9, 10), (9, None):
        draws = [draw(teaching, species, each, seed) for seed in range(DRAWS if each else 30)]
        spread(
            f"{species} species, {each or 'all'} photos each", [refit(one, trial, described) for one in draws]
        )


def descriptors(model: Path, paths: list[Path]) -> dict[Path, Floats]:
    """Those of the photos that taught the model are read from it."""
    detector = Detector.load(model)
    part = detector.manifest.identifier
    assert part
    taught = recall_photos(model, part)[1]
    known = {path: taught[digest] for path in paths if (digest := photo_digest(path)) in taught}
    others = [path for path in paths if path not in known]
    backbone = load_backbone(lambda: part.read_dinov2(model), part.checksums()[DINOV2_FILE], "auto")
    return known | dict(zip(others, describe_photos(others, backbone, detector, lambda _: None), strict=True))


def refit(taught: Photos, tried: Photos, described: dict[Path, Floats]) -> list[float]:
    """The four shares that `accuracy` prints."""
    teaching, trial = (
        np.stack([described[path] for path in chain(*each.values())]) for each in (taught, tried)
    )
    class_ids = np.repeat(np.arange(len(taught)), [len(paths) for paths in taught.values()])
    ridge = Ridge(teaching, class_ids)
    alone = ridge.left_out(np.arange(len(class_ids)))
    threshold = choose_threshold(alone, ridge.left_out(class_ids), class_ids)
    scores = Head(teaching, ridge.coefficients).score(trial)
    truth = np.array([name for name, paths in tried.items() for _ in paths])
    right = np.array(list(taught))[scores.by_species.argmax(axis=1)] == truth
    named, known = scores.evidence >= threshold, np.isin(truth, list(taught))
    of_known = [hits[known].mean() for hits in (right, named & right, named & ~right)]
    return [*of_known, named[~known].sum() / max((~known).sum(), 1)]


def spread(title: str, draws: list[list[float]]) -> None:
    rows = np.array(draws)
    cells = [f"{mean:.1%} ± {sd:.1%}" for mean, sd in zip(rows.mean(0), rows.std(0), strict=True)]
    within = np.mean((rows[:, 1] >= 0.65) & (rows[:, 2] <= 0.05) & (rows[:, 3] <= 0.3))
    note = f"{within:.0%} of draws are within 65%, 5% and 30%" if rows[:, 3].any() else ""
    print(title, f"{len(rows)} draws", *cells, note, sep=" | ")


def speed(data: Path, scratch: Path) -> None:
    teaching = leaves(data, "train")
    hundred = draw(teaching, 10, 10)
    another = next(name for name in teaching if name not in hundred)

    def timed(title: str, photos: Photos, *options: str | Path) -> Path:
        folder, started = as_folders(photos, scratch), time.perf_counter()
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        model = train(folder, *options)
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        print(f"{title}: {time.perf_counter() - started:.1f} s, {cpu:.1f} CPU s", flush=True)
        return model

    model = timed("Teaching 100 photos (target 45 s)", hundred)
    timed("Adding a species of 10 photos", {another: teaching[another][:10]}, "--start-from", model)
    detector = Detector.load(model, "cpu")
    detector.warm_up()
    runtimes = ", ".join(f"{part}: {engine.description}" for part, engine in detector.engines.items())
    paths = list(chain(*draw(leaves(data, "val"), 13, 5).values()))
    for title, size, count in ("640×480", (640, 480), 65), ("12 MP (enlarged)", (4032, 3024), 8):
        jpegs = [scratch / f"{size[0]}-{index}.jpg" for index in range(count)]
        for path, jpeg in zip(paths[:: len(paths) // count], jpegs, strict=False):
            Image.open(path).resize(size).save(jpeg, quality=90)
        waits, started = [], time.process_time()
        for jpeg in jpegs:
            asked = time.perf_counter()
            detector.detect(jpeg)
            waits.append(time.perf_counter() - asked)
        cpu_ms = (time.process_time() - started) / count * 1000
        print(
            f"Naming a {title} JPEG, with decoding and boxes, on {runtimes}: "
            f"{cpu_ms:.0f} CPU ms (target 100), median wait {statistics.median(waits) * 1000:.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("speed", "accuracy"))
    parser.add_argument("--split", choices=("val", "test"), default="test", help="Use val to try a change.")
    arguments, data = parser.parse_args(), Path(os.environ["LEAFSCOUT_TEST_DATA"])
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.what == "speed":
            speed(data, Path(scratch))
        else:
            accuracy(data, Path(scratch), arguments.split)


if __name__ == "__main__":
    main()

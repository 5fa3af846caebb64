"""Score the starters through the served graph at default settings, for the table of docs/models.md.

    python -m benchmarks.starters DATA [--split val]

DATA holds the `leaves`, `pests` and `traps` datasets, and unlabelled `photos`.
"""

import argparse
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageEnhance, ImageOps

from leafscout_core.boxes import scale_boxes
from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.read import read_dataset
from leafscout_core.evaluation.evaluate import evaluate
from leafscout_core.evaluation.metrics import SCORING_CONFIDENCE, score
from leafscout_core.evaluation.outcomes import count_outcomes
from leafscout_core.evaluation.thresholds import CONFIDENCES
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.starters import starter_folder

LARGE = (4000, 3000)
TURNED_COPIES = "orientation/*_[2-8].jpg"  # of one scene

TRAP_CHANGES: dict[str, Callable[[Image.Image], Image.Image]] = {
    "0.6 times as bright": lambda image: ImageEnhance.Brightness(image).enhance(0.6),
    "1.5 times as bright": lambda image: ImageEnhance.Brightness(image).enhance(1.5),
    "0.6 times the contrast": lambda image: ImageEnhance.Contrast(image).enhance(0.6),
    "Reduced to 0.7 times the size": lambda image: ImageOps.scale(image, 0.7),
    "0.7 times the size, in the same frame": lambda image: ImageOps.scale(image, 0.7).crop(
        (0, 0, *image.size)
    ),
    "Enlarged to 12 megapixels": lambda image: ImageOps.scale(image, max(LARGE) / max(image.size)),
}

Rows = Iterator[tuple[str, str]]


def as_jpeg(image: Image.Image) -> bytes:
    image.save(jpeg := io.BytesIO(), "JPEG", quality=90)
    return jpeg.getvalue()


def resized_jpeg(sample: Sample, size: tuple[int, int]) -> bytes:
    return as_jpeg(Image.open(sample.path).resize(size, Image.Resampling.BILINEAR))


def accuracy(detector: Detector, dataset: Dataset, split: Split) -> Rows:
    scores = evaluate(detector, dataset, split)
    yield f"`{dataset.name}`, mAP50 / mAP50:95", f"{scores.map50:.3f} / {scores.map50_95:.3f}"

    samples, options = dataset.split(split), DetectOptions(confidence=SCORING_CONFIDENCE)
    found = []
    for sample in samples:
        large = detector.detect(resized_jpeg(sample, LARGE), options)
        found.append(
            replace(large, boxes=scale_boxes(large.boxes, sample.width / LARGE[0], sample.height / LARGE[1]))
        )
    yield (
        "The same photos stretched to 4000×3000, mAP50",
        f"{score(samples, found, dataset.classes).map50:.3f}",
    )

    recall = count_outcomes(scores, np.array([detector.manifest.confidence])).pooled().recall.item()
    yield f"Labelled objects found at the default confidence, {detector.manifest.confidence}", f"{recall:.0%}"
    if empty := [sample.path for sample in samples if not len(sample.boxes)]:
        yield "Photos with no labelled object that get a detection", _share(detector, empty)
        half = float(
            CONFIDENCES[count_outcomes(scores, CONFIDENCES).pooled().recall >= 0.5].max(initial=0.01)
        )
        yield f"The same at {half}, the highest confidence that finds half", _share(detector, empty, half)


def trap_counts(detector: Detector, samples: Sequence[Sample]) -> Rows:
    whitefly = detector.manifest.classes.index("whitefly")

    def count(source: Path | bytes) -> int:
        return int((detector.detect(source).class_ids == whitefly).sum())

    labelled, counted = np.array([(len(sample.boxes), count(sample.path)) for sample in samples]).T
    error = abs(counted - labelled).sum() / labelled.sum()
    yield "Whitefly on traps, summed error over the labelled total", f"{error:.0%} ({counted} for {labelled})"
    for name, change in TRAP_CHANGES.items():
        changed = np.array([count(as_jpeg(change(Image.open(sample.path)))) for sample in samples])
        summed, worst = (
            abs(changed - counted).sum() / counted.sum(),
            (abs(changed - counted) / counted.clip(1)).max(),
        )
        yield f"{name}: summed change, and the worst photo's", f"{summed:.0%}, {worst:.0%} ({changed})"


def _share(detector: Detector, photos: Sequence[Path | bytes], confidence: float | None = None) -> str:
    options = DetectOptions(confidence=confidence)
    return f"{sum(len(detector.detect(path, options)) > 0 for path in photos)} of {len(photos)}"


def measure(data: Path, name: str, split: Split) -> Rows:
    detector = Detector.load(starter_folder(name), "cpu")
    dataset = read_dataset(data / name)
    yield from accuracy(detector, dataset, split)
    if name == "pests":
        traps = read_dataset(data / "traps")
        yield from trap_counts(
            detector, [sample for sample in traps.samples if sample.split in ("val", split)]
        )
        leaves = read_dataset(data / "leaves").split(split)
        yield "Photos of `leaves` that get a detection", _share(detector, [sample.path for sample in leaves])
        pest_free = [sample for sample in dataset.split(split) if not len(sample.boxes)]
        for size in ((640, 480), LARGE):
            stretched = [resized_jpeg(sample, size) for sample in pest_free]
            yield (
                "Photos with no labelled pest, at {}×{}, that get one".format(*size),
                _share(detector, stretched),
            )
    scenes = [path for path in (data / "photos").glob("*/*") if path.suffix and not path.match(TURNED_COPIES)]
    yield "Landscapes, streets and drone photos that get a detection", _share(detector, scenes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "--split",
        choices=("val", "test"),
        default="test",
        help="Traps are few, so `val` is always counted too.",
    )
    parser.add_argument("--only", nargs="*", default=("leaves", "pests"))
    arguments = parser.parse_args()
    for starter in arguments.only:
        for row in measure(arguments.data, starter, arguments.split):
            print("| {} | {} |".format(*row), flush=True)

"""Sample predictions beside their labels: the photos with the most mistakes, and ordinary ones."""

from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageOps

from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.evaluation.matching import FALSE_ALARM, match
from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.outcomes import confident
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.imaging.draw import draw_detections, encode_jpeg

WORST_COUNT, ORDINARY_COUNT = 3, 3
SIDE_PX, GAP_PX = 800, 12


@dataclass(frozen=True)
class Example:
    file: str
    missed: int
    false_alarms: int
    jpeg: bytes  # labels on the left, detections on the right


def examples(evaluation: ScoredDetections, confidence: float) -> list[Example]:
    found = [confident(detections, confidence) for detections in evaluation.detections]
    mistakes = [_mistakes(*pair) for pair in zip(evaluation.samples, found, strict=True)]
    worst = sorted(range(len(found)), key=lambda row: -sum(mistakes[row]))[:WORST_COUNT]
    others = np.setdiff1d(np.arange(len(found)), worst)
    ordinary = np.random.default_rng(0).permutation(others)[:ORDINARY_COUNT].tolist()
    return [
        Example(
            evaluation.samples[row].path.name,
            mistakes[row][0],
            mistakes[row][1],
            _side_by_side(evaluation.samples[row], found[row], evaluation.classes),
        )
        for row in ordinary + worst
    ]


def _mistakes(sample: Sample, found: Detections) -> tuple[int, int]:
    outcomes = match(sample, found)
    return int((~sample.ignored).sum() - (outcomes >= 0).sum()), int((outcomes == FALSE_ALARM).sum())


def _side_by_side(sample: Sample, found: Detections, classes: tuple[str, ...]) -> bytes:
    photo = decode_photo(sample.path, longest_side=SIDE_PX)
    photo = replace(photo, image=ImageOps.contain(photo.image, (SIDE_PX, SIDE_PX)))
    labels = Detections(sample.boxes, np.ones(len(sample.boxes), np.float32), sample.class_ids)
    width, height = photo.image.size
    picture = Image.new("RGB", (2 * width + GAP_PX, height), "white")
    picture.paste(draw_detections(photo, labels, classes))
    picture.paste(draw_detections(photo, found, classes), (width + GAP_PX, 0))
    return encode_jpeg(picture)

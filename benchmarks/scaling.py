"""How much longer ten times the boxes, plots or pixels take, in the library.

python -m benchmarks.scaling
"""

import io
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.bench import table
from leafscout_core.datasets.dataset import Sample
from leafscout_core.detections import Detections
from leafscout_core.evaluation.metrics import score
from leafscout_core.imaging.decode import Photo
from leafscout_core.imaging.draw import draw_detections
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.nms import non_max_suppression
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.files import read_manifest
from leafscout_core.results import describe_detections
from leafscout_core.starters import starter_folder
from leafscout_core.surveys.check import Agreement, judge
from leafscout_core.surveys.exports import Results, export
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.reading import Reading

ROUNDS, SIDE, BOX = 7, 4000, 20
BOXES, PLOTS, PHOTOS_A_PLOT = 1000, 500, 2
PESTS = read_manifest(starter_folder("pests"))

Works = Iterator[tuple[str, Callable[[], object]]]


def scattered(count: int, random: np.random.Generator) -> Detections:
    corners = random.uniform(0, SIDE - BOX, (count, 2)).astype(np.float32)
    scores = np.sort(random.uniform(0.4, 1, count).astype(np.float32))[::-1]
    return Detections(np.hstack([corners, corners + BOX]), scores, np.zeros(count, np.int64))


def with_boxes(times: int) -> Works:
    found = scattered(BOXES * times, np.random.default_rng(0))
    labels = Sample(Path(), SIDE, SIDE, found.boxes + 2, found.class_ids, np.zeros(len(found), bool), "val")
    photo = Photo.from_image(Image.new("RGB", (SIDE, SIDE)))
    yield f"Suppressing {BOXES:,} boxes in a photo", partial(non_max_suppression, found)
    yield "Scoring them", partial(score, [labels], [found], PESTS.classes)
    yield "Describing them", partial(describe_detections, found, PESTS.classes)
    yield "Drawing them", partial(draw_detections, photo, found, PESTS.classes)


def with_plots(times: int) -> Works:
    random, photos, jpeg = np.random.default_rng(0), [], io.BytesIO()
    Image.new("RGB", (640, 480), "green").save(jpeg, "JPEG")
    for number in range(PLOTS * PHOTOS_A_PLOT * times):
        latitude, longitude = 43 + random.random(2) / 100
        plot = f"bed {number // PHOTOS_A_PLOT}"
        photos.append(
            PhotoRecord(number, f"{number}.jpg", plot, "", 0, latitude=latitude, longitude=longitude)
        )
        photos[-1].keep(scattered(random.integers(10), random))
    reading = Reading.of(PESTS, None, {PESTS.classes[0]: 5})
    results = Results(reading, judge(Agreement(), reading), lambda: photos, lambda _: jpeg.getvalue())
    for format in ("report", "plots-csv", "plots-geojson"):
        yield (
            f"Exporting {PLOTS} plots as `{format}`",
            lambda format=format: b"".join(export(results, format)),
        )


def with_pixels(times: int) -> Works:
    detector, width = Detector.load(starter_folder("pests"), "cpu"), round(1280 * times**0.5)
    noise = np.random.default_rng(0).integers(100, 140, (width * 3 // 4, width, 3), np.uint8)
    work = partial(detector.detect, Image.fromarray(noise), DetectOptions(working_size=width))
    yield "`pests` on 1.2 megapixels, at full size", work


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def main() -> None:
    rows = []
    for works in (with_boxes, with_plots, with_pixels):
        for (name, small), (_, large) in zip(works(1), works(10), strict=True):
            rounds = [(milliseconds(small), milliseconds(large)) for _ in range(1 + ROUNDS)][1:]
            once, tenfold = map(statistics.median, zip(*rounds, strict=True))
            rows.append([name, f"{once:.1f}", f"{tenfold:.0f}", f"{tenfold / once:.1f}"])
    print(table("Ten times the work", ["Work", "ms", "ms for ten times as much", "Ratio"], rows))


if __name__ == "__main__":
    main()

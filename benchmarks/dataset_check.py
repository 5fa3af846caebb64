"""Times the check of 2,000 and of 20,000 images. The target is a ratio of at most 11.

    python -m benchmarks.dataset_check [--interface library|command|http] [--format voc] [--keep DIR]

Every hundredth image is a mirrored crop of one in another split, so the run also counts the leaks found.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import ImageOps

from leafscout_core.boxes import as_boxes
from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.dataset import FORMATS
from leafscout_core.datasets.formats.write import LabelledPhoto, dataset_files, write_files
from tests.support.datasets import CLASSES, SPLIT_CYCLE, draw_shapes
from tests.support.service import serve, wait_for_job

COUNTS = (2_000, 20_000)
SIZE = (416, 416)
TARGET = 11


def photos(count):
    for index in range(count):
        if index % 100 == 99:
            image, _, _ = draw_shapes(np.random.default_rng(index - 1), SIZE)
            image, boxes, class_ids = (
                ImageOps.mirror(image).crop((30, 10, 400, 380)),
                as_boxes([]),
                np.zeros(0, int),
            )
            split = "val" if SPLIT_CYCLE[(index - 1) % len(SPLIT_CYCLE)] == "train" else "train"
        else:
            image, boxes, class_ids = draw_shapes(np.random.default_rng(index), SIZE)
            split = SPLIT_CYCLE[index % len(SPLIT_CYCLE)]
        image.save(buffer := BytesIO(), "JPEG", quality=90)
        yield LabelledPhoto(f"{index}.jpg", *image.size, boxes, class_ids, [buffer.getvalue()], split=split)


def prepare(folder, format, count):
    if not folder.exists():
        write_files(dataset_files(format, CLASSES, photos(count)), folder)
        with zipfile.ZipFile(folder.with_suffix(".zip"), "w") as archive:
            for path in folder.rglob("*"):
                archive.write(path, path.relative_to(folder))
    return folder


def by_library(folder):
    return check_dataset(folder).report.model_dump()


def by_command(folder):
    command = [sys.executable, "-m", "leafscout", "dataset", "check", folder, "--json"]
    return json.loads(subprocess.check_output(command))


def by_http(http, folder):
    with folder.with_suffix(".zip").open("rb") as file:
        response = http.post("/v1/datasets", files={"file": file}).raise_for_status()
    return wait_for_job(http, response.headers["Location"], timeout=900)["report"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--interface", choices=["library", "command", "http"], default="library")
    parser.add_argument("--format", choices=FORMATS, default="yolo")
    parser.add_argument(
        "--repeats", type=int, default=3, help="The median counts. 0 only makes the datasets."
    )
    parser.add_argument("--keep", type=Path, help="Keep the generated datasets in this folder.")
    options = parser.parse_args()

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        folders = {
            count: prepare((options.keep or scratch) / f"{options.format}-{count}", options.format, count)
            for count in COUNTS
        }
        if not options.repeats:
            return
        check = by_command if options.interface == "command" else by_library
        if options.interface == "http":
            check = partial(by_http, stack.enter_context(serve(scratch, log_level="error")).http)
        check(folders[COUNTS[0]])  # starting up must not pad the small run
        seconds = {count: [] for count in COUNTS}
        for _ in range(options.repeats):
            for count, folder in folders.items():
                start, start_cpu = time.perf_counter(), time.process_time()
                report = check(folder)
                seconds[count].append(time.perf_counter() - start)
                leaks = f"{report['problem_counts'].get('leak', 0)} leaks of {count // 100} planted"
                cpu = f"  {time.process_time() - start_cpu:.1f} s of CPU" * (options.interface == "library")
                print(f"{report['images']:>6,} images  {seconds[count][-1]:6.2f} s{cpu}  {leaks}", flush=True)
    small, large = (statistics.median(seconds[count]) for count in COUNTS)
    print(
        f"{options.interface}: {small:.2f} s and {large:.2f} s, ratio {large / small:.2f} (target {TARGET})"
    )
    sys.exit(large / small > TARGET)


if __name__ == "__main__":
    main()

"""Surveys of two sizes through a real `leafscout serve`, beside the library alone on the same photos.

python benchmarks/survey.py PHOTOS [--model leaves] [--sizes 1000 10000]
"""

import argparse
import json
import statistics
import sys
import tempfile
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path

import psutil

from leafscout_core.devices import usable_cores
from leafscout_core.imaging.decode import PHOTO_SUFFIXES
from leafscout_core.inference.detector import Detector
from leafscout_core.starters import STARTERS, starter_folder

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.service import ENDED, serve

PHOTOS_PER_PLOT = 10
OPENING_SIZE = 100
# What the web page asks for when it opens a survey.
OPENING = ("", "/plots?limit=10", "/photos?limit=24&order=findings", "/map")


def write_upload(photos, count, folder):
    """A zip with a folder for each plot, and a sheet that puts each photo on the map."""
    rows = ["file,latitude,longitude"]
    with zipfile.ZipFile(folder / f"{count}.zip", "w") as archive:
        for number, photo in enumerate(islice(cycle(photos), count)):
            name = f"plot {number // PHOTOS_PER_PLOT}/{number}{photo.suffix}"
            archive.write(photo, name)
            rows.append(f"{name},{43 + number // 100 / 1e4},{11 + number % 100 / 1e4}")
    return folder / f"{count}.zip", "\n".join(rows).encode()


@contextmanager
def peak_memory(api):
    """The most resident memory, in MiB, that the API and its worker reach inside the block."""
    peaks, stop = {"api_mib": 0, "worker_mib": 0}, threading.Event()

    groups = {"api_mib": [psutil.Process(api.pid)], "worker_mib": api.children()}

    def watch():
        while True:
            with suppress(psutil.Error):
                # Looking for children is slow enough to disturb the measurement.
                groups["worker_mib"] = groups["worker_mib"] or api.children()
                for name, processes in groups.items():
                    peaks[name] = max(peaks[name], sum(each.memory_info().rss for each in processes) >> 20)
            if stop.wait(0.25):
                return

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peaks
    finally:
        stop.set()
        watcher.join()


def run_survey(api, model, upload):
    archive, sheet = upload
    with peak_memory(api) as memory, archive.open("rb") as file:
        started = time.time()
        files = {"files": (archive.name, file), "sheet": ("sheet.csv", sheet)}
        survey = api.http.post("/v1/surveys", data={"model": model}, files=files).raise_for_status().json()
        uploaded = time.time()
        path = f"/v1/surveys/{survey['id']}"
        while survey["status"] not in ENDED:
            time.sleep(1)
            survey = api.http.get(path).json()
    seconds = datetime.fromisoformat(survey["finished_at"]).timestamp() - started
    count = survey["progress"]["total"]
    assert survey["status"] == "succeeded" and survey["progress"]["done"] == count, survey
    figures = {"photos": count, "seconds": seconds, "upload_seconds": uploaded - started}
    report("survey", **figures, photos_per_second=count / seconds, **memory)
    return path, seconds


def run_library(detector, photos, count):
    with ThreadPoolExecutor(detector.concurrency) as pool:
        started = time.perf_counter()
        list(pool.map(detector.detect, islice(cycle(photos), count)))
        seconds = time.perf_counter() - started
    report("library", photos=count, seconds=seconds, photos_per_second=count / seconds)
    return count / seconds


def time_opening(api, surveys):
    for request in OPENING:
        times = {size: [] for size in surveys}
        for _ in range(15):
            for size, path in surveys.items():
                times[size].append(api.http.get(path + request).raise_for_status().elapsed.total_seconds())
        report(
            "open", request=request, **{f"ms_of_{n}": statistics.median(t) * 1000 for n, t in times.items()}
        )


def time_export(api, path, photos, format):
    with peak_memory(api) as memory:
        started, first, size = time.perf_counter(), None, 0
        with api.http.stream("GET", f"{path}/export", params={"format": format}) as response:
            for chunk in response.raise_for_status().iter_raw():
                first = first or time.perf_counter() - started
                size += len(chunk)
        seconds = time.perf_counter() - started
    figures = {"first_byte_seconds": first, "seconds": seconds, "mib": size / 2**20}
    report("export", format=format, photos=photos, **figures, api_mib=memory["api_mib"])


def report(what, **figures):
    rounded = {
        name: round(value, 2) if isinstance(value, float) else value for name, value in figures.items()
    }
    print(what, json.dumps(rounded), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="A folder of photos, which are repeated as needed.")
    parser.add_argument("--model", choices=STARTERS, default="leaves")
    parser.add_argument("--sizes", type=int, nargs=2, default=(1000, 10_000), metavar=("SMALL", "LARGE"))
    arguments = parser.parse_args()
    small, large = arguments.sizes
    # Both sizes repeat the same photos, so that they differ in number alone.
    photos = sorted(path for path in arguments.photos.rglob("*") if path.suffix.lower() in PHOTO_SUFFIXES)[
        :small
    ]
    detector = Detector.load(starter_folder(arguments.model))
    report("setup", model=arguments.model, runtime=detector.description, cores=usable_cores())

    with (
        tempfile.TemporaryDirectory() as scratch,
        serve(scratch, log_level="warning", worker_idle_seconds=3600) as api,
    ):
        uploads = {size: write_upload(photos, size, Path(scratch)) for size in (OPENING_SIZE, small, large)}
        tiny_path, _ = run_survey(api, arguments.model, uploads[OPENING_SIZE])  # warms the worker up
        run_library(detector, photos, OPENING_SIZE)
        # The machine's speed drifts, so the short runs stand on both sides of the long one.
        library = [run_library(detector, photos, small)]
        small_path, before = run_survey(api, arguments.model, uploads[small])
        large_path, large_seconds = run_survey(api, arguments.model, uploads[large])
        _, after = run_survey(api, arguments.model, uploads[small])
        library.append(run_library(detector, photos, small))

        small_seconds, library_rate = (before + after) / 2, statistics.harmonic_mean(library)
        report(
            "result",
            times_as_long=large_seconds / small_seconds,
            small_share_of_library=small / small_seconds / library_rate,
            large_share_of_library=large / large_seconds / library_rate,
        )
        time_opening(api, {OPENING_SIZE: tiny_path, large: large_path})
        for format in ("csv", "plots-csv", "geojson", "coco"):
            time_export(api, small_path, small, format)
            time_export(api, large_path, large, format)


if __name__ == "__main__":
    main()

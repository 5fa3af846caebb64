"""The processor time that one photo costs a real `leafscout serve`, as the table of docs/deployment.md.

python -m benchmarks.sizing PHOTO [--models leaves pests] [--count 48]
"""

import argparse
import math
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from leafscout_core.starters import STARTERS
from tests.support.service import serve, wait_for_job

# The plan for a million photos a day, in photos a second.
PEAK_POSTS = 2 * 300_000 / (10 * 3600)
SURVEY_PHOTOS = 700_000 / (12 * 3600)
CORES_PER_POD, API_LOAD = 2, 0.7


def detect(http, model, photo, count):
    def post(_):
        http.post(f"/v1/models/{model}/detect", content=photo).raise_for_status()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(post, range(count)))


def survey(http, model, photo, count):
    files = [("files", (f"{number}.jpg", photo)) for number in range(count)]
    job = http.post("/v1/surveys", data={"model": model}, files=files).raise_for_status().json()
    assert wait_for_job(http, f"/v1/surveys/{job['id']}", timeout=3600)["progress"]["done"] == count


def core_seconds(api):
    processes = [psutil.Process(api.pid), *api.children()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    parser.add_argument("--models", nargs="+", default=list(STARTERS))
    parser.add_argument("--count", type=int, default=48)
    arguments = parser.parse_args()
    photo, rows = arguments.photo.read_bytes(), []
    with tempfile.TemporaryDirectory() as folder, serve(folder, device="cpu", log_level="error") as api:
        for model in arguments.models:
            costs = []
            for run in detect, survey:
                run(api.http, model, photo, 4)  # compiles the graphs, and starts the worker
                before = core_seconds(api)
                run(api.http, model, photo, arguments.count)
                costs.append((core_seconds(api) - before) / arguments.count)
            apis = math.ceil(PEAK_POSTS * costs[0] / API_LOAD / CORES_PER_POD) + 1
            workers = math.ceil(SURVEY_PHOTOS * costs[1] / CORES_PER_POD)
            rows.append(f"| `{model}` | {costs[0]:.3f} | {costs[1]:.3f} | {apis} | {workers} |")
        megabytes = [each.memory_info().rss >> 20 for each in (psutil.Process(api.pid), *api.children())]
    print("| Model | Core-seconds, posted | Core-seconds, surveyed | API pods | Survey workers |")
    print("| --- " * 5 + "|", *rows, sep="\n")
    print(f"Resident MiB of the API and its worker: {megabytes}")


if __name__ == "__main__":
    main()

"""The processor time that one photo costs a real `leafscout serve`, as the table of docs/deployment.md.

python -m benchmarks.sizing PHOTO [--count 48]
"""

import argparse
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil

from leafscout_core.starters import STARTERS
from tests.support.service import serve, wait_for_job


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
    parser.add_argument("--count", type=int, default=48)
    arguments = parser.parse_args()
    photo, rows = arguments.photo.read_bytes(), []
    with tempfile.TemporaryDirectory() as folder, serve(folder, device="cpu", log_level="error") as api:
        for model in STARTERS:
            costs = []
            for run in detect, survey:
                run(api.http, model, photo, 8)
                before = core_seconds(api)
                run(api.http, model, photo, arguments.count)
                costs.append((core_seconds(api) - before) / arguments.count)
            rows.append(f"| `{model}` | {costs[0]:.3f} | {costs[1]:.3f} |")
        megabytes = [each.memory_info().rss >> 20 for each in (psutil.Process(api.pid), *api.children())]
    print("| Model | Posted singly | In a survey |", "| --- | --- | --- |", *rows, sep="\n")
    print(f"Resident MiB of the API and its worker: {megabytes}")


if __name__ == "__main__":
    main()

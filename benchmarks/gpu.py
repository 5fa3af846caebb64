"""Check and time the CUDA path, beside Ultralytics, and print the GPU table of docs/performance.md.

    python -m benchmarks.gpu DATA --peer-python PEER/bin/python

DATA holds the `leaves` and `pests` datasets, and PEER is an environment made from peer/requirements.txt.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import torch
from PIL import Image

from benchmarks.bench import PEER_SCRIPTS, spread
from benchmarks.isolation import cut_off_network, give_peer_its_font
from benchmarks.load import Endpoint, running
from leafscout_core.datasets.read import read_dataset
from leafscout_core.evaluation.evaluate import evaluate
from leafscout_core.inference.cuda import MAX_BATCH, CudaEngine
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.files import read_manifest
from leafscout_core.starters import STARTERS, starter_folder
from leafscout_core.training.loop import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import Progress

SIZE = 640
CLIENTS = 64
TRAINING_BATCH = 64
ROUNDS = 3

Rows = Iterator[list[str]]


@dataclass(frozen=True)
class Setting:
    data: Path
    work: Path
    peer_python: Path

    @cached_property
    def photos(self) -> list[Path]:
        """Varied 640×480 JPEGs."""
        (folder := self.work / "photos").mkdir()
        for sample in read_dataset(self.data / "leaves").split("val")[:64]:
            Image.open(sample.path).resize((640, 480)).save(folder / f"{sample.path.stem}.jpg", quality=90)
        return sorted(folder.iterdir())

    def peer(self, *arguments: object) -> str:
        command = list(map(str, (self.peer_python, *arguments)))
        return subprocess.run(command, cwd=self.work, check=True, stdout=subprocess.PIPE, text=True).stdout


def tests(_: Setting) -> Rows:
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-m",
        "gpu",
        "tests/cuda",
        "tests/networks",
        "tests/training",
    ]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise SystemExit(done.stdout)
    yield ["GPU tests", done.stdout.splitlines()[-1], ""]


def accuracy(setting: Setting) -> Rows:
    for work, load in {
        "mAP50 on `val`, CUDA in float16": partial(Detector.load, device="cuda"),
        "The same, CPU in float32": partial(Detector.load, device="cpu", precision="float32"),
    }.items():
        scores = (
            evaluate(load(starter_folder(name)), read_dataset(setting.data / name), "val")
            for name in STARTERS
        )
        yield [work, *(f"{score.map50:.4f}" for score in scores)]


def inference(setting: Setting) -> Rows:
    squares = [Image.open(path).resize((SIZE, SIZE)) for path in setting.photos]
    works = (
        "The step that served",
        "One decoded photo to final boxes, ms",
        "Batches from pinned memory to candidates, images/s",
        "`Detector.detect` from many threads, images/s",
    )
    columns = [_time_inference(starter_folder(name), squares) for name in STARTERS]
    yield from map(list, zip(works, *columns, strict=True))


def _time_inference(folder: Path, squares: list[Image.Image]) -> list[str]:
    detector = Detector.load(folder, "cuda")
    detect = partial(detector.detect, options=DetectOptions(image_size=SIZE, tile="off"))
    lone = _seconds(lambda: list(map(detect, squares)))
    with ThreadPoolExecutor(detector.concurrency) as pool:
        threaded = _seconds(lambda: list(pool.map(detect, squares * 10)))

    engine = CudaEngine(folder, "cuda", torch.float16, triton=detector.runtime.description.endswith("triton"))
    pixels = bytearray(b"".join(square.tobytes() for square in squares[:MAX_BATCH]))
    batch = torch.frombuffer(pixels, dtype=torch.uint8).view(-1, SIZE, SIZE, 3).pin_memory()
    floors = [detector.manifest.confidence] * MAX_BATCH
    batched = _seconds(lambda: [engine(batch, floors) for _ in range(20)])
    return [
        detector.description,
        spread([1000 * seconds / len(squares) for seconds in lone]),
        spread([20 * MAX_BATCH / seconds for seconds in batched]),
        spread([10 * len(squares) / seconds for seconds in threaded]),
    ]


def _seconds(work: Callable[[], object]) -> list[float]:
    """After a first round in which cuDNN and Triton prepare their kernels."""
    ends = []
    for _ in range(ROUNDS + 1):
        work()
        ends.append(time.perf_counter())
    return [ends[index + 1] - ends[index] for index in range(ROUNDS)]


def training(setting: Setting) -> Rows:
    yield ["Training, images/s", *(f"{_training_speed(setting, name):.0f}" for name in STARTERS)]
    peer = setting.peer(
        PEER_SCRIPTS / "train.py", setting.data / "leaves/data.yaml", SIZE, TRAINING_BATCH, 3, setting.work
    )
    yield ["The same, Ultralytics YOLOv5s", f"{float(peer.split()[-1]):.0f}", ""]


def _training_speed(setting: Setting, name: str) -> float:
    """Over whole epochs after the first, without validation or a teacher: as the peer is timed."""
    manifest, dataset = read_manifest(starter_folder(name)), read_dataset(setting.data / name)
    options = TrainingOptions(
        architecture=manifest.architecture,
        network=manifest.detector.network,
        image_size=SIZE,
        batch_size=TRAINING_BATCH,
        epochs=4,
        overrides={"teacher": None},
    )
    starts: dict[int, float] = {}
    ends: dict[int, float] = {}

    def note(progress: Progress) -> None:
        # An epoch's end is reported before its validation, and again after its checkpoint.
        ends.setdefault(progress.epoch, time.perf_counter())
        if progress.fraction * 4 == progress.epoch:
            starts[progress.epoch + 1] = time.perf_counter()

    train([dataset], setting.work / name, options, device="cuda", on_progress=note)
    return len(dataset.split("train")) / statistics.median(ends[epoch] - starts[epoch] for epoch in (2, 3, 4))


def http(setting: Setting) -> Rows:
    build = f"random_weights('yolov5s.yaml', Path({str(setting.photos[0].parent)!r}), 13, 'small.pt')"
    setting.peer("-c", f"import sys; sys.path.append({str(PEER_SCRIPTS)!r}); from prepare import *; {build}")
    ours = (
        sys.executable,
        "-m",
        "leafscout",
        "serve",
        "--port",
        "{port}",
        "--data-dir",
        setting.work / "service",
    )
    theirs = (setting.peer_python, PEER_SCRIPTS / "server.py", setting.work / "small.pt", "{port}")
    with ExitStack() as servers:
        server, peer = (
            servers.enter_context(
                running(command, {"LEAFSCOUT_DEVICE": "cuda"}, setting.work / "servers.log")
            )
            for command in (ours, theirs)
        )
        endpoints = [
            Endpoint(server, f"/v1/models/{name}/detect?image_size={SIZE}&tile=off") for name in STARTERS
        ]
        endpoints.append(Endpoint(peer, "/detect"))
        rounds = [
            [endpoint.load(setting.photos, CLIENTS, seconds=2).per_second for endpoint in endpoints]
            for _ in range(ROUNDS + 1)
        ]
    *own, others = (spread(rates) for rates in zip(*rounds[1:], strict=True))
    yield [f"HTTP with {CLIENTS} clients, requests/s", *own]
    yield ["The same, Ultralytics YOLOv5s behind FastAPI", others, ""]


PARTS = {part.__name__: part for part in (tests, accuracy, inference, training, http)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer-python", type=Path, required=True)
    parser.add_argument("--only", nargs="*", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    cut_off_network("benchmarks.gpu")
    print(f"{torch.cuda.get_device_name()}, {os.cpu_count()} CPU cores, torch {torch.__version__}.\n")
    print("| | `leaves` | `pests` |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as work:
        os.environ.update(YOLO_CONFIG_DIR=work, YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")
        setting = Setting(options.data.resolve(), Path(work), options.peer_python.absolute())
        give_peer_its_font(Path(work))
        for part in options.only:
            for row in PARTS[part](setting):
                print("| " + " | ".join(row) + " |", flush=True)


if __name__ == "__main__":
    main()

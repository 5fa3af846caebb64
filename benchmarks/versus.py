"""Leafscout against Ultralytics, through each interface."""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.bench import LEAFSCOUT, PEER_SCRIPTS, Bench, Samples, ratio, spread, table
from benchmarks.inputs import LARGE, SMALL
from benchmarks.load import Endpoint
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions

CLIENTS = 8
SAME_INPUT = "detect?image_size=640&tile=off"
SINL, YOLONDD, STARTER = "Leafscout SinL-YOLOv5", "Leafscout YOLONDD", "Leafscout `leaves`"
PYTORCH, EXPORT, TUNED, NANO = (
    "Ultralytics YOLOv5s, default PyTorch",
    "Ultralytics YOLOv5s, OpenVINO export",
    "Ultralytics YOLOv5s, hand-tuned",
    "Ultralytics YOLO26n, hand-tuned",
)
PEERS = {
    PYTORCH: ("small.pt",),
    EXPORT: ("small_openvino_model",),
    TUNED: ("small_int8_openvino_model", "tuned"),
    NANO: ("nano_int8_openvino_model", "tuned"),
}
TRAINING = (320, 16, 3)  # image size, batch size, epochs


def serving(bench: Bench) -> str:
    with ExitStack() as servers:
        endpoints = {
            name: Endpoint(
                servers.enter_context(bench.leafscout_server(model)), f"/v1/models/{model}/{SAME_INPUT}"
            )
            for name, model in ((SINL, "sinl-yolov5"), (YOLONDD, "yolondd"), (STARTER, "leaves"))
        }
        for name, arguments in PEERS.items():
            endpoints[name] = servers.enter_context(bench.peer_server("server.py", *arguments))
        for endpoint in endpoints.values():
            endpoint.load(bench.inputs.photos(SMALL), 1, requests=4)
            endpoint.load(bench.inputs.photos(SMALL), CLIENTS, requests=CLIENTS)

        def measure(size: str, trial: Callable[[Bench, str, Endpoint], float]) -> dict[str, Samples]:
            return bench.interleaved(
                {name: partial(trial, bench, size, end) for name, end in endpoints.items()}
            )

        rates, waits, memory = {}, {}, {}
        for size in (SMALL, LARGE):
            rates[size] = measure(size, _throughput)
            memory[size] = {name: end.server.resident_megabytes() for name, end in endpoints.items()}
            time.sleep(1)
            waits[size] = measure(size, _latency)

    sizes = (SMALL, LARGE)
    figures = [
        [name]
        + [spread(measured[size][name]) for measured in (rates, waits) for size in sizes]
        + [" / ".join(f"{memory[size][name]:.0f}" for size in sizes)]
        for name in endpoints
    ]
    leads = [
        [f"{ours}, throughput", peer, *(ratio(rates[size][ours], rates[size][peer]) for size in sizes)]
        for ours, peer in [*((SINL, peer) for peer in PEERS), (YOLONDD, PYTORCH), (STARTER, NANO)]
    ]
    leads += [
        [f"{SINL}, latency", peer, *(ratio(waits[size][peer], waits[size][SINL]) for size in sizes)]
        for peer in (PYTORCH, NANO)
    ]
    shares = [f"{memory[size][SINL] / memory[size][PYTORCH]:.2f} of it" for size in sizes]
    leads.append([f"{SINL}, memory", PYTORCH, *shares])
    header = [
        "Server",
        *(f"{unit}, {size}" for unit in ("Requests/s", "Lone ms") for size in sizes),
        "Memory, MB",
    ]
    return "\n".join(
        [
            table("Leafscout's lead over HTTP", ["Work", "Against", *sizes], leads),
            table("HTTP, at 640 pixels without tiles", header, figures),
        ]
    )


def other_interfaces(bench: Bench) -> str:
    rows = [_tiled(bench), *_command_line(bench), _training(bench)]
    return table("Tiles, command line and training", ["Work", "Leafscout", "Peer", "Lead"], rows)


def _throughput(bench: Bench, size: str, endpoint: Endpoint) -> float:
    return endpoint.load(bench.inputs.photos(size), CLIENTS, seconds=bench.seconds).per_second


def _latency(bench: Bench, size: str, endpoint: Endpoint) -> float:
    return endpoint.load(bench.inputs.photos(size), 1, seconds=bench.seconds / 3).median_ms


def _tiled(bench: Bench) -> list[str]:
    detector = Detector.load(bench.full_width("yolondd"), "cpu")
    photos, tiling = bench.inputs.photos(LARGE), detector.manifest.tiling
    assert tiling
    image = detector.decode(photos[0]).image
    tiles = detector.finder.views(image.width, image.height, DetectOptions())[1:]
    geometry = (detector.manifest.image_size, tiling.overlap, min(image.width, tiling.working_size))
    with (
        bench.leafscout_server("yolondd") as server,
        bench.peer_server("tiled_server.py", "small.pt", *geometry) as peer,
    ):
        ours = Endpoint(server, "/v1/models/yolondd/detect")
        ours.post(photos[0])
        peer_tiles = json.loads(peer.post(photos[0]))["tiles"]
        waits = bench.interleaved(
            {"ours": partial(_latency, bench, LARGE, ours), "peer": partial(_latency, bench, LARGE, peer)}
        )
    work = f"YOLONDD on a {LARGE} photo in {len(tiles)} tiles, against SAHI in {peer_tiles}"
    return [
        work,
        spread(waits["ours"], " ms"),
        spread(waits["peer"], " ms"),
        ratio(waits["peer"], waits["ours"]),
    ]


def _command_line(bench: Bench) -> list[list[str]]:
    photo = bench.inputs.photos(SMALL)[0]
    ours = partial(bench.wall_seconds, LEAFSCOUT, "detect", bench.full_width("sinl-yolov5"), photo)
    peer = (bench.peer_bin / "yolo", "predict", f"model={bench.peer_models / 'small.pt'}", f"source={photo}")

    def first_ever() -> float:
        bench.forget_compiled_graphs()
        return ours()

    seconds = bench.interleaved(
        {"first": first_ever, "later": ours, "peer": partial(bench.wall_seconds, *peer, "save=False")}
    )
    works = {
        "later": "`leafscout detect` with SinL-YOLOv5 against `yolo predict`, start to exit",
        "first": "The same, the first time, when it compiles its graph",
    }
    return [
        [
            work,
            spread(seconds[key], " s"),
            spread(seconds["peer"], " s"),
            ratio(seconds["peer"], seconds[key]),
        ]
        for key, work in works.items()
    ]


def _training(bench: Bench) -> list[str]:
    def speed(*command: object) -> float:
        with tempfile.TemporaryDirectory(dir=bench.work) as out:
            return float(bench.output(*command, *TRAINING, out).split()[-1])

    dataset = bench.inputs.dataset
    rates = bench.interleaved(
        {
            "ours": partial(speed, sys.executable, Path(__file__).with_name("train_speed.py"), dataset),
            "peer": partial(
                speed, bench.peer_bin / "python", PEER_SCRIPTS / "train.py", dataset / "data.yaml"
            ),
        },
        rounds=min(bench.rounds, 3),
    )
    work = f"Training at {TRAINING[0]} pixels, images per second"
    return [work, spread(rates["ours"]), spread(rates["peer"]), ratio(rates["ours"], rates["peer"])]

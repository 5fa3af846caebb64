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
from benchmarks.inputs import CAMERA, LARGE, SMALL
from benchmarks.load import Endpoint

CLIENTS = 8
SAME_INPUT = "detect?image_size=640&tile=off"
LEAVES, PESTS = "`leaves`", "`pests`"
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
SIZES = (SMALL, LARGE, CAMERA)
SAHI = (640, 0.2, 2048)  # tile size, overlap, and the longest side at which `pests` sees a photo too
TRAINING = (320, 16, 3)  # image size, batch size, epochs


def serving(bench: Bench) -> str:
    with ExitStack() as servers:
        endpoints = {
            name: Endpoint(
                servers.enter_context(bench.leafscout_server(model)), f"/v1/models/{model}/{SAME_INPUT}"
            )
            for name, model in ((LEAVES, "leaves"), (PESTS, "pests"))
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
        for size in SIZES:
            rates[size] = measure(size, _throughput)
            memory[size] = {name: end.server.resident_megabytes() for name, end in endpoints.items()}
            time.sleep(1)
            waits[size] = measure(size, _latency)

    figures = [
        [name]
        + [spread(measured[size][name]) for measured in (rates, waits) for size in SIZES]
        + [" / ".join(f"{memory[size][name]:.0f}" for size in SIZES)]
        for name in endpoints
    ]
    leads = [
        [f"{ours}, throughput", peer, *(ratio(rates[size][ours], rates[size][peer]) for size in SIZES)]
        for ours, peer in [*((LEAVES, peer) for peer in PEERS), (PESTS, PYTORCH)]
    ]
    leads += [
        [f"{LEAVES}, latency", peer, *(ratio(waits[size][peer], waits[size][LEAVES]) for size in SIZES)]
        for peer in (PYTORCH, NANO)
    ]
    shares = [f"{memory[size][LEAVES] / memory[size][PYTORCH]:.2f} of it" for size in SIZES]
    leads.append([f"{LEAVES}, memory", PYTORCH, *shares])
    header = [
        "Server",
        *(f"{unit}, {size}" for unit in ("Requests/s", "Lone ms") for size in SIZES),
        "Memory, MB",
    ]
    return "\n".join(
        [
            table("Leafscout's lead over HTTP", ["Work", "Against", *SIZES], leads),
            table("HTTP, at 640 pixels without tiles", header, figures),
        ]
    )


def other_interfaces(bench: Bench) -> str:
    rows = [_tiny_objects(bench), *_command_line(bench), _training(bench)]
    return table("Tiny objects, command line and training", ["Work", "Leafscout", "Peer", "Lead"], rows)


def _throughput(bench: Bench, size: str, endpoint: Endpoint) -> float:
    return endpoint.load(bench.inputs.photos(size), CLIENTS, seconds=bench.seconds).per_second


def _latency(bench: Bench, size: str, endpoint: Endpoint) -> float:
    return endpoint.load(bench.inputs.photos(size), 1, seconds=bench.seconds / 3).median_ms


def _tiny_objects(bench: Bench) -> list[str]:
    photos = bench.inputs.photos(LARGE)
    with (
        bench.leafscout_server("pests") as server,
        bench.peer_server("tiled_server.py", "small.pt", *SAHI) as peer,
    ):
        ours = Endpoint(server, "/v1/models/pests/detect")
        ours.load(photos, 2, requests=4)
        tiles = json.loads(peer.post(photos[0]))["tiles"]
        rates = bench.interleaved(
            {
                "ours": lambda: ours.load(photos, 2, seconds=bench.seconds).per_second,
                "peer": lambda: peer.load(photos, 2, requests=4).per_second,
            }
        )
    work = f"`pests` at its defaults against SAHI in {tiles} tiles, {LARGE}, requests per second"
    return [work, spread(rates["ours"]), spread(rates["peer"]), ratio(rates["ours"], rates["peer"])]


def _command_line(bench: Bench) -> list[list[str]]:
    photo = bench.inputs.photos(SMALL)[0]
    ours = partial(bench.wall_seconds, LEAFSCOUT, "detect", "leaves", photo, "--image-size", 640)
    peer = (bench.peer_bin / "yolo", "predict", f"model={bench.peer_models / 'small.pt'}", f"source={photo}")

    def first_ever() -> float:
        bench.forget_compiled_graphs()
        return ours()

    seconds = bench.interleaved(
        {"first": first_ever, "later": ours, "peer": partial(bench.wall_seconds, *peer, "save=False")}
    )
    works = {
        "later": "`leafscout detect leaves` against `yolo predict`, start to exit",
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

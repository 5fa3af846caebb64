"""Measurements with no peer: default settings, other kinds of work, the processor's ceiling and memory."""

import json
import math
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from PIL import Image

from benchmarks.bench import LEAFSCOUT, Bench, spread, table
from benchmarks.inputs import CROWD, LARGE, SMALL
from benchmarks.load import Endpoint
from benchmarks.versus import CLIENTS
from leafscout_core.devices import usable_cores
from leafscout_core.inference.cpu_graph import build_graph
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.int8 import int8_layers
from leafscout_core.inference.openvino_import import ops, ov
from leafscout_core.inference.views import View
from leafscout_core.starters import STARTERS, starter_folder

SOAK_REQUESTS = 5000
_MATRIX_SIDE = 2048


def defaults(bench: Bench) -> str:
    """Each starter as it is shipped, with its accuracy through the same graph."""
    rows = []
    with bench.leafscout_server() as server:
        for name in STARTERS:
            endpoint = Endpoint(server, f"/v1/models/{name}/detect")
            detector = Detector.load(starter_folder(name), "cpu")
            assert detector.manifest.detector.cpu
            gate = ", ".join(
                f"{graph} {value:.3f}" for graph, value in detector.manifest.detector.cpu.val_map50.items()
            )
            row = [f"`{name}` at {detector.manifest.image_size}", detector.description, gate]
            for clients, figure in ((CLIENTS, "per_second"), (1, "median_ms")):
                for size in (SMALL, LARGE):
                    load = partial(
                        endpoint.load, bench.inputs.photos(size), clients, seconds=bench.seconds / 2
                    )
                    load()
                    row.append(spread([getattr(load(), figure) for _ in range(min(bench.rounds, 3))]))
            rows.append(row)
    speeds = [f"{unit}, {size}" for unit in ("Requests/s", "Lone ms") for size in (SMALL, LARGE)]
    return table("The starters' default settings", ["Model", "Graph", "mAP50 on `val`", *speeds], rows)


def other_work(bench: Bench) -> str:
    folder, large = bench.inputs.folder, bench.inputs.photos(LARGE)[0]
    crowded = "pests/detect?working_size=3200"
    requests = {
        f"`leaves`, {LARGE} HEIC": ("leaves/detect", folder / "large.heic"),
        f"`pests`, {LARGE} HEIC": ("pests/detect", folder / "large.heic"),
        f"`leaves`, {LARGE} PNG": ("leaves/detect", folder / "large.png"),
        f"`leaves`, {LARGE} JPEG, annotated": ("leaves/detect?format=annotated", large),
        f"`leaves`, {LARGE} JPEG, heatmap": ("leaves/detect?format=heatmap", large),
        f"`pests`, {CROWD:,} whiteflies at `working_size=3200`": (crowded, folder / "crowd.jpg"),
    }
    rows = []
    with bench.leafscout_server() as server:
        for work, (path, photo) in requests.items():
            endpoint = Endpoint(server, f"/v1/models/{path}")
            answer = endpoint.post(photo)
            found = f" ({len(json.loads(answer)['detections']):,} found)" if path == crowded else ""
            waits = [endpoint.load([photo], 1, requests=1).median_ms for _ in range(bench.rounds)]
            rows.append([work + found, spread(waits, " ms")])
    leaves = bench.data / "leaves"
    evaluation = (LEAFSCOUT, "evaluate", "leaves", leaves, "--split", "val", "--json")
    seconds = [bench.wall_seconds(*evaluation) for _ in range(min(bench.rounds, 3))]
    rows.append(["`leafscout evaluate` on the `val` split of `leaves`", spread(seconds, " s")])
    seconds = [bench.wall_seconds(LEAFSCOUT, "dataset", "check", leaves) for _ in range(min(bench.rounds, 3))]
    rows.append(["`leafscout dataset check` on all of `leaves`", spread(seconds, " s")])
    return table("Other work", ["Work", "Time"], rows)


def ceiling(bench: Bench) -> str:
    """The networks' operations per second as a share of one large int8 matrix product's."""
    core, view = ov.Core(), View.whole(640, 480, 640)
    image = Image.open(bench.inputs.photos(SMALL)[0]).convert("RGB")
    detectors = {name: Detector.load(starter_folder(name), "cpu") for name in STARTERS}
    threads = usable_cores()

    def per_second(work: partial[object]) -> float:
        def repeat(_: int) -> float:
            start, count = time.perf_counter(), 0
            while time.perf_counter() < start + bench.seconds / 3:
                work()
                count += 1
            return count / (time.perf_counter() - start)

        with ThreadPoolExecutor(threads) as pool:
            return sum(pool.map(repeat, range(threads)))

    product = _matrix_product(core, threads)
    idle = [product.create_infer_request() for _ in range(threads)]

    def multiply() -> None:
        request = idle.pop()
        request.infer(share_outputs=True)
        idle.append(request)

    works = {"product": partial(multiply)}
    works |= {name: partial(detector.runtime.run, image, [view], 1) for name, detector in detectors.items()}
    for work in works.values():
        per_second(work)
    rates = bench.interleaved({name: partial(per_second, work) for name, work in works.items()})
    peak = [rate * 2 * _MATRIX_SIDE**3 / 1e9 for rate in rates["product"]]
    rows = [[f"An int8 product of two {_MATRIX_SIDE}² matrices", "", spread(peak), "100%"]]
    for name, detector in detectors.items():
        graph = build_graph(core, starter_folder(name), detector.manifest.detector, view.input_hw, "float32")
        operations = sum(
            2 * math.prod(layer.get_output_shape(0)) * math.prod(list(layer.input(1).get_shape())[1:]) / 1e9
            for layer in int8_layers(graph)
        )
        reached = [rate * operations for rate in rates[name]]
        share = statistics.median(reached) / statistics.median(peak)
        rows.append(
            [
                f"`{name}` at {SMALL}, {detector.description}",
                f"{operations:.1f}",
                spread(reached),
                f"{share:.0%}",
            ]
        )
    return table("Share of the processor's ceiling", ["Work", "GOP a photo", "GOP/s", "Share"], rows)


def soak(bench: Bench) -> str:
    """Resident memory while photos of many sizes and shapes go through one server."""
    folder = bench.work / "mixed"
    folder.mkdir(exist_ok=True)
    chooser = random.Random(0)
    for index, path in enumerate(bench.inputs.photos(SMALL)):
        size = (chooser.randint(100, 1600), chooser.randint(100, 1600))
        Image.open(path).resize(size).save(folder / f"{index}.jpg", quality=90)
    photos = [*sorted(folder.iterdir()), *bench.inputs.photos(LARGE)[:2]]
    step = SOAK_REQUESTS // 10
    with bench.leafscout_server("leaves") as server:
        memory = []
        for _ in range(10):
            Endpoint(server, "/v1/models/leaves/detect").load(photos, CLIENTS, requests=step)
            memory.append(f"{server.resident_megabytes():.0f}")
    header = ["Requests", *(f"{count:,}" for count in range(step, SOAK_REQUESTS + 1, step))]
    return table("Memory over time", header, [["MB", *memory]])


def _matrix_product(core: ov.Core, threads: int) -> ov.CompiledModel:
    shape = (_MATRIX_SIDE, _MATRIX_SIDE)
    left = ops.parameter(shape, np.uint8)
    right = ops.constant(np.random.default_rng(0).integers(-63, 64, shape, np.int8))
    step, top = ops.constant(np.float32(0.01)), ops.constant(np.float32(2.55))
    zero = ops.constant(np.float32(0))
    bytes_in = ops.fake_quantize(ops.multiply(ops.convert(left, "f32"), step), zero, top, zero, top, 256)
    product = ops.matmul(bytes_in, ops.multiply(ops.convert(right, "f32"), step), False, True)
    graph = ov.Model([ops.fake_quantize(product, zero, top, zero, top, 256)], [left])
    config = {"NUM_STREAMS": threads, "INFERENCE_NUM_THREADS": threads, "INFERENCE_PRECISION_HINT": "f32"}
    return core.compile_model(graph, "CPU", config)

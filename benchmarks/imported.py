"""A YOLOv8n that Ultralytics trained on `leaves`, imported here: its accuracy and its speed.

    python -m benchmarks.imported DATA [--only accuracy|speed]

DATA is as for `benchmarks.run`. The first run installs the peer and trains it for a few minutes.
"""

import contextlib
import io
import json
import shutil
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from benchmarks.bench import LEAFSCOUT, PEER_SCRIPTS, Bench, ratio, spread, table
from benchmarks.inputs import SMALL
from benchmarks.isolation import give_peer_its_font
from benchmarks.load import Endpoint, running
from benchmarks.run import set_up
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.read import read_dataset
from leafscout_core.export.importing import import_onnx
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.manifest import MANIFEST_FILE

TRAINED_SIZE, EPOCHS, CLIENTS = 128, 6, 8
SIZES = (TRAINED_SIZE, 640)


def prepare(bench: Bench, leaves: Dataset) -> None:
    if not (bench.peer_models / "predictions.json").exists():
        bench.peer_models.mkdir(exist_ok=True)
        give_peer_its_font(Path(bench.environment["YOLO_CONFIG_DIR"]))
        copy = bench.work / "data" / "leaves"  # the peer writes beside the labels
        shutil.copytree(bench.data / "leaves", copy, dirs_exist_ok=True)
        arguments = (copy / "data.yaml", copy / "test" / "images", TRAINED_SIZE, EPOCHS)
        bench.output(
            bench.peer_bin / "python", PEER_SCRIPTS / "nano.py", *arguments, folder=bench.peer_models
        )
    for size in SIZES:
        if not (bench.work / f"imported-{size}" / MANIFEST_FILE).exists():
            source = bench.peer_models / f"trained-{size}.onnx"
            import_onnx(source, bench.work / f"imported-{size}", dataset=leaves)


def accuracy(bench: Bench, leaves: Dataset) -> str:
    samples = leaves.split("test")
    numbers = {sample.path.name: number for number, sample in enumerate(samples)}

    def row(number: int, class_id: int, box: list[float], **more: float) -> dict[str, object]:
        left, top, right, bottom = box
        size = [right - left, bottom - top]
        place = {"bbox": [left, top, *size], "area": size[0] * size[1]}
        return {"image_id": number, "category_id": class_id, **place, **more}

    labels = [
        row(number, class_id, box, iscrowd=0)
        for number, sample in enumerate(samples)
        for class_id, box in zip(sample.class_ids.tolist(), sample.boxes.tolist(), strict=True)
    ]
    truth = {
        "info": {},
        "images": [{"id": number} for number in numbers.values()],
        "categories": [{"id": number} for number in range(len(leaves.classes))],
        "annotations": [label | {"id": number + 1} for number, label in enumerate(labels)],
    }

    def map50(predictions: list[dict[str, object]]) -> str:
        with contextlib.redirect_stdout(io.StringIO()):
            coco = COCO()
            coco.dataset = truth
            coco.createIndex()
            scoring = COCOeval(coco, coco.loadRes(predictions), "bbox")
            for step in (scoring.evaluate, scoring.accumulate, scoring.summarize):
                step()
        return f"{scoring.stats[1]:.4f}"

    def predict(detector: Detector, options: DetectOptions) -> Iterator[dict[str, object]]:
        for number, sample in enumerate(samples):
            found = detector.detect(sample.path, options)
            columns = found.class_ids.tolist(), found.boxes.tolist(), found.scores.tolist()
            for class_id, box, score in zip(*columns, strict=True):
                yield row(number, class_id, box, score=score)

    peer = json.loads((bench.peer_models / "predictions.json").read_text())
    rows = [["Ultralytics, PyTorch", map50([one | {"image_id": numbers[one["image_id"]]} for one in peer])]]
    for name, precision in (("as it serves", None), ("without a dataset", "float32")):
        detector = Detector.load(bench.work / f"imported-{TRAINED_SIZE}", "cpu", precision=precision)
        predictions = list(predict(detector, DetectOptions(confidence=0.001)))
        rows.append([f"Leafscout {name} ({detector.description})", map50(predictions)])
    return table(f"On {len(samples)} `test` photos, by pycocotools", ["Predictions", "mAP50"], rows)


def speed(bench: Bench, _leaves: Dataset) -> str:
    photos = bench.inputs.photos(SMALL)
    rows = []
    with tempfile.TemporaryDirectory(dir=bench.work) as data_dir:
        for size in SIZES:
            model = bench.work / f"imported-{size}"
            bench.output(
                LEAFSCOUT, "models", "upload", f"nano{size}", model, "--promote", "--data-dir", data_dir
            )
        command = (LEAFSCOUT, "serve", "--port", "{port}", "--data-dir", data_dir)
        environment = {**bench.environment, "LEAFSCOUT_PRELOAD_MODELS": "none"}
        with (
            running(command, environment, bench.work / "leafscout.log") as server,
            bench.peer_server("server.py", "trained.pt") as peer,
        ):
            for size in SIZES:
                ends = {
                    "ours": Endpoint(server, f"/v1/models/nano{size}/detect"),
                    "peer": Endpoint(peer.server, f"{peer.path}?size={size}"),
                }

                def rate(end: Endpoint) -> float:
                    return end.load(photos, CLIENTS, seconds=bench.seconds).per_second

                for end in ends.values():
                    end.load(photos, CLIENTS, requests=2 * CLIENTS)
                rates = bench.interleaved({name: partial(rate, end) for name, end in ends.items()})
                graph = Detector.load(bench.work / f"imported-{size}", "cpu").description
                figures = spread(rates["ours"]), spread(rates["peer"]), ratio(rates["ours"], rates["peer"])
                rows.append([f"{size} pixels ({graph})", *figures])
    header = ["Input", "Leafscout", "Ultralytics, default PyTorch", "Lead"]
    return table(f"Requests per second, 640×480 photos from {CLIENTS} clients", header, rows)


def main() -> None:
    parts = {"accuracy": accuracy, "speed": speed}
    bench, chosen = set_up("benchmarks.imported", __doc__, parts)
    leaves = read_dataset(bench.data / "leaves")
    prepare(bench, leaves)
    for part in chosen:
        print(parts[part](bench, leaves), flush=True)


if __name__ == "__main__":
    main()

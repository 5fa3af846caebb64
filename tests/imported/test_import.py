import json
import pickle
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from leafscout.cli import main
from leafscout_core.datasets.read import read_dataset
from leafscout_core.detections import Detections
from leafscout_core.devices import FoundDevice
from leafscout_core.errors import InputError, ModelFormatError
from leafscout_core.export.importing import import_onnx
from leafscout_core.export.onnx import export_onnx
from leafscout_core.inference import proof
from leafscout_core.inference.cpu_network import fast_precisions
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.detector import CpuGraphs
from leafscout_core.model.files import file_sha256, verify_model, write_manifest
from leafscout_core.model.imported import ONNX_FILE, ImportedDetector
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.pipeline import make_model
from tests.imported.graphs import LAYOUTS, cells_photo, detector_graph
from tests.support.identifier import species_folders, use_tiny_dinov2
from tests.support.models import tiny_model
from tests.support.photos import disc_photo, encode
from tests.support.registry import assert_problem
from tests.support.service import app_client
from tests.support.spotter_models import pretrained_spotter
from tests.support.trainings import upload_dataset

# Twice the input's size and half as high, so that scale and padding both matter.
PHOTO = cells_photo(256, 128, [("red", 0, 64), ("blue", 128, 0)], side=64)
WANTED = {"red": [0, 64, 64, 128], "blue": [128, 0, 192, 64]}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with app_client(tmp_path_factory.mktemp("imported")) as client:
        yield client


@pytest.fixture(scope="module")
def cells(tmp_path_factory):
    root = tmp_path_factory.mktemp("data") / "cells"
    for split, places in (("train", range(8)), ("val", range(8, 16))):
        for kind in ("images", "labels"):
            (root / kind / split).mkdir(parents=True)
        for place in places:
            (row, column), label = divmod(place, 4), place % 2
            photo = cells_photo(128, 128, [(("red", "blue")[label], 32 * column, 32 * row)])
            photo.save(root / "images" / split / f"{place}.png")
            line = f"{label} {(column + 0.5) / 4} {(row + 0.5) / 4} 0.25 0.25"
            (root / "labels" / split / f"{place}.txt").write_text(line)
    (root / "data.yaml").write_text("train: images/train\nval: images/val\nnames: [red, blue]")
    return root


def imported(tmp_path, model, **options):
    onnx.save(model, tmp_path / "given.onnx")
    import_onnx(tmp_path / "given.onnx", tmp_path / "model", **options)
    return tmp_path / "model"


def boxes_of(detector, photo=PHOTO, **options):
    found = detector.detect(photo, DetectOptions(**options))
    named = {detector.manifest.classes[i]: box for i, box in zip(found.class_ids, found.boxes, strict=True)}
    assert len(named) == len(found)
    return {name: box.round().tolist() for name, box in named.items()}


def upload(http, name, content, **fields):
    content = content if isinstance(content, bytes) else content.SerializeToString()
    return http.post(f"/v1/models/{name}/versions", files={"file": ("best.onnx", content)}, data=fields)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_finds_the_same_boxes(tmp_path, layout):
    assert boxes_of(Detector.load(imported(tmp_path, detector_graph(layout)), "cpu")) == WANTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_class_is_not_mistaken_for_another_layout(tmp_path, layout):
    folder = imported(tmp_path, detector_graph(layout, classes=1, names="['red']"))
    assert boxes_of(Detector.load(folder, "cpu")) == {"red": WANTED["red"]}


def test_a_yolos_boxes_suppress_only_their_own_class(tmp_path):
    folder = imported(tmp_path, detector_graph())
    candidates = Detections(np.float32([[0, 0, 9, 9]] * 3), np.float32([0.9, 0.8, 0.7]), np.array([0, 0, 1]))
    runtime = SimpleNamespace(run=lambda *_: [candidates])
    detector = Detector(verify_model(folder), runtime)
    assert detector.detect(cells_photo(128, 128, [])).class_ids.tolist() == [0, 1]
    ours = detector.with_manifest(detector.manifest.with_detector(across_classes=True))
    assert ours.detect(cells_photo(128, 128, [])).class_ids.tolist() == [0]


def test_an_oblong_input_takes_photos_of_either_shape(tmp_path):
    detector = Detector.load(imported(tmp_path, detector_graph(input_hw=(64, 128))), "cpu")
    assert boxes_of(detector) == WANTED
    assert boxes_of(detector, cells_photo(256, 256, [("red", 128, 0)], 128)) == {"red": [128, 0, 256, 128]}
    with pytest.raises(InputError, match="takes only 128"):
        boxes_of(detector, image_size=256)


def test_a_graph_of_any_size_takes_its_size_from_its_metadata_or_the_caller(tmp_path):
    with pytest.raises(InputError, match="Give `image_size`"):
        imported(tmp_path, detector_graph(input_hw=None))
    assert verify_model(imported(tmp_path, detector_graph(input_hw=None), image_size=64)).image_size == 64
    detector = Detector.load(imported(tmp_path, detector_graph(input_hw=None, imgsz="[128, 128]")), "cpu")
    photo = cells_photo(256, 192, [("blue", 64, 128)], 64)
    assert boxes_of(detector, photo) == {"blue": [64, 128, 128, 192]}


def test_operations_may_come_in_any_order(tmp_path):
    model = detector_graph()
    model.graph.node.reverse()
    assert boxes_of(Detector.load(imported(tmp_path, model), "cpu")) == WANTED


def test_tiles_find_what_the_whole_view_misses(tmp_path):
    detector = Detector.load(imported(tmp_path, detector_graph()), "cpu")
    photo = cells_photo(512, 512, [("red", 224, 288)])
    assert boxes_of(detector, photo) == {}
    assert boxes_of(detector, photo, tile="on") == {"red": [224, 288, 256, 320]}


def test_our_own_export_comes_back_with_the_same_answers(tmp_path):
    manifest = import_onnx(export_onnx(tiny_model(), tmp_path / "ours.onnx"), tmp_path / "model")
    before, after = (
        Detector.load(one, "cpu", precision="float32") for one in (tiny_model(), tmp_path / "model")
    )
    assert (manifest.classes, manifest.confidence) == (before.manifest.classes, before.manifest.confidence)
    assert len(boxes_of(before, disc_photo(256, 256))) == 2
    assert boxes_of(after, disc_photo(256, 256)) == boxes_of(before, disc_photo(256, 256))


def test_a_dataset_chooses_the_confidence_and_int8(tmp_path, cells):
    detector = Detector.load(imported(tmp_path, detector_graph(), dataset=read_dataset(cells)), "cpu")
    (scores,) = detector.manifest.metrics
    assert (scores.split, scores.photos, scores.map50) == ("val", 8, pytest.approx(1))
    assert scores.confidence == detector.manifest.confidence != 0.25
    assert detector.description == ("cpu int8" if fast_precisions(ov.Core()) else "cpu float32")
    assert boxes_of(detector) == WANTED


@pytest.mark.parametrize(
    ("exact", "rounded", "proven"), [(0.6, 0.595, True), (0.6, 0.58, False), (0.012, 0.003, False)]
)
def test_int8_must_keep_the_accuracy_of_weak_models_too(exact, rounded, proven):
    cpu = CpuGraphs(sha256={}, parity_error=0, val_map50={"float32": exact, "int8": rounded})
    assert ImportedDetector(classes=("a",), image_size=32, sha256={}, cpu=cpu).int8_is_proven == proven


def test_a_gpu_machine_serves_it_on_the_cpu_and_says_why(tmp_path, monkeypatch):
    folder = imported(tmp_path, detector_graph())
    monkeypatch.setattr(proof, "find_device", lambda _: FoundDevice("cuda"))
    runtime = Detector.load(folder, "auto").runtime
    assert runtime.description == "cpu float32"
    assert "runs only on the CPU" in runtime.reason


@pytest.mark.slow
def test_it_takes_a_spotter_and_an_identifier(tmp_path, monkeypatch):
    use_tiny_dinov2(monkeypatch, tmp_path)
    pretrained_spotter(tmp_path / "spotting", start_from=imported(tmp_path, detector_graph()))
    trees = read_dataset(species_folders(tmp_path / "trees"))
    make_model([trees], tmp_path / "naming", TrainingOptions(), start_from=tmp_path / "spotting")
    detector = Detector.load(tmp_path / "naming" / "model", "cpu")
    assert list(detector.engines) == ["detector", "spotter", "identifier"]
    found = detector.detect(PHOTO, DetectOptions(tile="off"))
    assert sorted(found.boxes.round().tolist()) == sorted(WANTED.values())
    assert found.species


def changed(change, **options):
    model = detector_graph(**options)
    change(model.graph)
    return model


def with_masks(graph):
    graph.output.append(
        helper.make_tensor_value_info(graph.node[3].output[0], TensorProto.FLOAT, [1, 2, 4, 4])
    )


def with_external_weights(graph):
    graph.initializer[0].ClearField("raw_data")
    graph.initializer[0].data_location = TensorProto.EXTERNAL
    graph.initializer[0].external_data.add(key="location", value="weights.bin")


def with_a_huge_tensor(graph):
    graph.initializer.append(numpy_helper.from_array(np.array([10**5, 3, 128, 128]), "huge"))
    graph.node[0].input[0] = "one"
    graph.node.insert(0, helper.make_node("ReduceMean", ["many"], ["one"], axes=[0]))
    graph.node.insert(0, helper.make_node("Expand", ["images", "huge"], ["many"]))


@pytest.mark.parametrize(
    ("content", "fields", "cause"),
    [
        (detector_graph(task="segment"), {}, "segmentation"),
        (changed(with_masks), {}, "segmentation"),
        (detector_graph(task="pose"), {}, "pose"),
        (detector_graph(names="{0: 'person'}"), {}, "pose"),
        (detector_graph().SerializeToString()[:9000], {}, "truncated"),
        (b"", {}, "truncated"),
        (changed(with_external_weights), {}, "external data"),
        (changed(lambda graph: setattr(graph.node[4], "op_type", "Loop")), {}, "not allowed: Loop"),
        (changed(lambda graph: setattr(graph.node[4], "domain", "x")), {}, "not allowed: x.Sigmoid"),
        (changed(lambda graph: setattr(graph.node[4], "op_type", "Abs")), {}, "score above 1"),
        (detector_graph(names=None), {}, "Give `classes`"),
        (detector_graph(names="{0: 'red', 1: 'red'}"), {}, "its own name"),
        (detector_graph("yolo26"), {"classes": "a,b,c"}, "has 3 names"),
        (detector_graph(), {"image_size": 640}, "takes only 128"),
        (pickle.dumps({}), {}, "yolo export model=best.pt format=onnx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_serve_gets_422_with_the_cause(http, content, fields, cause):
    stored = http.services.storage.keys("models")
    assert_problem(upload(http, "bad", content, **fields), 422, cause)
    assert http.services.storage.keys("models") == stored


def test_a_graph_that_would_fill_the_memory_is_refused(http):
    assert_problem(upload(http, "bad", changed(with_a_huge_tensor)), 413, "tensor of shape")


def test_a_models_folder_cannot_bring_in_external_data(tmp_path):
    folder = imported(tmp_path, detector_graph())
    manifest = verify_model(folder)
    (folder / ONNX_FILE).write_bytes(changed(with_external_weights).SerializeToString())
    write_manifest(folder, manifest.with_detector(sha256={ONNX_FILE: file_sha256(folder / ONNX_FILE)}))
    for use in (verify_model, lambda folder: Detector.load(folder, "cpu").warm_up()):
        with pytest.raises(ModelFormatError, match="external data"):
            use(folder)


def test_an_upload_detects_downloads_and_cannot_be_fine_tuned(http, cells):
    dataset = upload_dataset(http, cells)
    assert_problem(upload(http, "cells", detector_graph(), dataset="nothing"), 404, "No dataset")
    model = upload(http, "cells", detector_graph("yolov5", names=None), classes="red, blue", dataset=dataset)
    assert (model.json()["architecture"], model.json()["classes"]) == ("onnx", ["red", "blue"])
    assert model.json()["metrics"][0]["map50"] == pytest.approx(1)
    assert upload(http, "cells", http.get("/v1/models/cells:1/download").content).status_code == 201
    assert http.post("/v1/models/cells:2/detect", content=encode(PHOTO)).json()["counts"] == {
        "red": 1,
        "blue": 1,
    }
    training = {"model": "tuned", "dataset": dataset, "start_from": "cells:1"}
    assert_problem(http.post("/v1/trainings", json=training), 422, "imported from ONNX")


@pytest.mark.slow
def test_the_command_line_imports_and_detects_without_torch(tmp_path, cells, capsys):
    onnx.save(detector_graph(), tmp_path / "best.onnx")
    PHOTO.save(tmp_path / "photo.png")
    arguments = [
        "models",
        "upload",
        "mine",
        tmp_path / "best.onnx",
        "--dataset",
        cells,
        "--data-dir",
        tmp_path,
    ]
    with pytest.raises(SystemExit):
        main(list(map(str, arguments)))
    assert "Added mine:1" in capsys.readouterr().out
    program = (
        "import sys; sys.modules['torch'] = None; from leafscout.cli import main;"
        "main(['detect', 'best.onnx', 'photo.png', '--device', 'cpu', '--json'])"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)
    assert json.loads(printed)["counts"] == {"red": 1, "blue": 1}

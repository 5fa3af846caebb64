import json
from dataclasses import replace

import numpy as np
import onnx
import onnxruntime
import pytest
import torch

from leafscout_core.errors import InferenceError
from leafscout_core.export import package
from leafscout_core.export.onnx import export_onnx
from leafscout_core.export.package import add_cpu_graphs
from leafscout_core.export.parity import check_parity, load_candidate_network
from leafscout_core.inference import cpu
from leafscout_core.inference.cpu_graph import build_graph
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.openvino_import import ov
from leafscout_core.inference.views import View
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.files import read_manifest, verify_model, write_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.network_config import DEFAULT_ANCHORS
from leafscout_core.model.topology import GRAPH_CONSTANTS_FILE, WEIGHTS_FILE
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network, save_weights
from tests.support.models import CLASSES, NETWORK, copy_tiny_model, disc_dataset, tiny_model
from tests.support.photos import disc_photo

needs_int8 = pytest.mark.skipif(
    "int8" not in cpu.fast_precisions(ov.Core()), reason="int8 serves on x86 only"
)


@pytest.fixture(scope="module")
def discs(tmp_path_factory):
    return disc_dataset(tmp_path_factory.mktemp("discs"), (("train", 8), ("val", 8)))


@pytest.fixture(scope="module")
def yolondd(tmp_path_factory, discs):
    """The tiny model's features under a random DyHead with large offsets, made without `val` photos."""
    folder = tmp_path_factory.mktemp("yolondd")
    torch.manual_seed(0)
    switches = {"activation": "hardswish", "dyhead_blocks": 1, "head": "decoupled", "head_channels": 32}
    config = NETWORK.model_copy(update=switches)
    network, (trained, _) = Network(config, len(CLASSES)), load_network(tiny_model())
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
    network.backbone, network.neck = trained.backbone, trained.neck
    torch.nn.init.normal_(network.dyhead.blocks[0].field.bias, std=3)
    network(torch.from_numpy(pixels_of(128, 128)[None]).permute(0, 3, 1, 2) / 255)
    manifest = Manifest(
        detector=TrainedDetector(
            architecture="yolondd",
            network=config,
            classes=CLASSES,
            anchors=DEFAULT_ANCHORS,
            image_size=128,
            weights_sha256=save_weights(network, folder / WEIGHTS_FILE),
        ),
    )
    write_manifest(folder, manifest)
    add_cpu_graphs(folder, [replace(discs, samples=tuple(discs.split("train")))])
    return folder


def pixels_of(height, width):
    return np.array(disc_photo(width, height))


def test_weights_are_stored_once():
    assert (tiny_model() / GRAPH_CONSTANTS_FILE).stat().st_size < 2000
    assert verify_model(tiny_model()).detector.cpu.parity_error < 1e-4


def test_deformable_graph_matches_torch_at_a_shape_it_was_not_traced_at(yolondd):
    core = ov.Core()
    graph = build_graph(core, yolondd, verify_model(yolondd).detector, (224, 160), "float32")
    assert check_parity(core, graph, load_candidate_network(yolondd), pixels_of(224, 160)) < 1e-4


@pytest.mark.parametrize("precision", ["int8", "bf16"])
def test_fast_deformable_graphs_stay_close_to_float32(yolondd, precision):
    view = View.whole(320, 240, 128)
    exact, fast = (
        Detector.load(yolondd, "cpu", precision=name).runtime.run(disc_photo(), [view], 0)[0]
        for name in ("float32", precision)
    )
    finest = 3 * 12 * 16  # slots of the finest level
    spread = np.log(exact.scores[:finest]).std()
    assert np.abs(np.log(fast.scores / exact.scores))[:finest].mean() < spread / 4


def test_parity_check_notices_a_different_network(yolondd):
    core, reference = ov.Core(), load_candidate_network(tiny_model())
    graph = build_graph(core, yolondd, read_manifest(yolondd).detector, (64, 64), "float32")
    with pytest.raises(InferenceError, match="differs from torch"):
        check_parity(core, graph, reference, pixels_of(64, 64))


def test_without_val_photos_only_float32_serves(yolondd):
    assert Detector.load(yolondd, "cpu").description == "cpu float32"


@needs_int8
def test_int8_serves_when_it_keeps_its_accuracy():
    detector = Detector.load(tiny_model(), "cpu")
    assert detector.manifest.detector.cpu.val_map50["int8"] > 0.95
    assert detector.description == "cpu int8"


@needs_int8
def test_int8_that_loses_accuracy_does_not_serve(tmp_path, discs, monkeypatch):
    calibrate = package.calibrate

    def coarse(*arguments):
        return {
            name: value * 200 if name.endswith("step") else value
            for name, value in calibrate(*arguments).items()
        }

    monkeypatch.setattr(package, "calibrate", coarse)
    folder = copy_tiny_model(tmp_path)
    measured = add_cpu_graphs(folder, [discs]).detector.cpu.val_map50
    assert measured["int8"] < measured["float32"] - 0.1
    detector = Detector.load(folder, "cpu")
    assert detector.description == ("cpu bf16" if "bf16" in measured else "cpu float32")
    assert len(detector.detect(disc_photo())) == 2
    monkeypatch.setattr(cpu, "fast_precisions", lambda core: ["int8"])  # a processor without bf16
    assert Detector.load(folder, "cpu").description == "cpu float32"


def test_onnx_names_its_classes_and_finds_the_discs(tmp_path):
    session = onnxruntime.InferenceSession(export_onnx(tiny_model(), tmp_path / "model.onnx"))
    classes = json.loads(session.get_modelmeta().custom_metadata_map["classes"])
    photo = disc_photo(128, 128, [("blue", 40, 80, 20)])
    boxes, scores, class_ids = session.run(
        ["boxes", "scores", "class_ids"], {"images": np.array(photo)[None]}
    )
    best = scores[0].argmax()
    assert classes[class_ids[0, best]] == "blue"
    assert boxes[0, best] == pytest.approx([20, 60, 60, 100], abs=3)


def test_deformable_onnx_uses_standard_operators_without_loops(yolondd, tmp_path):
    path = export_onnx(yolondd, tmp_path / "model.onnx")
    nodes = onnx.load(path).graph.node
    assert {node.domain for node in nodes} == {""}
    assert "Loop" not in {node.op_type for node in nodes}
    pixels = pixels_of(128, 128)[None]
    _, scores, _ = onnxruntime.InferenceSession(path).run(None, {"images": pixels})
    with torch.no_grad():
        assert scores == pytest.approx(
            load_candidate_network(yolondd)(torch.from_numpy(pixels))[1].numpy(), abs=1e-4
        )

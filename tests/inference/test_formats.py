"""Stored models keep loading as the manifest and the networks gain fields."""

import json
import subprocess
import sys

import pytest

from leafscout_core.errors import InputError, ModelFormatError
from leafscout_core.model.files import read_manifest
from leafscout_core.model.manifest import MANIFEST_FILE, Manifest
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.model.tensors import read_tensors
from leafscout_core.model.topology import GRAPH_FILE, WEIGHTS_FILE, check_topology
from leafscout_core.starters import STARTERS, starter_folder
from tests.support.models import tiny_model
from tests.support.photos import default_discs, disc_photo

FORMAT_1 = {
    "format_version": 1,
    "architecture": "yolondd",
    "network": {"dyhead_blocks": 2, "head": "decoupled"},
    "classes": ["aphid", "whitefly"],
    "anchors": [[[10, 13], [16, 30], [33, 23]]] * 3,
    "image_size": 352,
    "tiling": {"working_size": 2048, "overlap": 0.2, "classes": ["whitefly"]},
    "confidence": 0.31,
    "naming_confidence": 0.6,
    "card": {"summary": "Two pests."},
    "weights_sha256": "ab",
    "cpu": {"sha256": {"graph.xml": "cd"}, "parity_error": 0.0, "val_map50": {"float32": 0.6}},
}


def test_format_1_becomes_a_model_with_a_detector_alone():
    manifest = Manifest.model_validate_json(json.dumps(FORMAT_1))
    written = json.loads(manifest.model_dump_json(exclude_unset=True))

    assert (written["format_version"], list(manifest.parts)) == (2, ["detector"])
    flattened = written | written.pop("detector")
    assert {name: flattened[name] for name in FORMAT_1} == FORMAT_1 | {"format_version": 2}
    assert Manifest.model_validate_json(manifest.model_dump_json()) == manifest


def test_a_model_from_a_newer_release_or_with_no_part_is_refused(tmp_path):
    for document, cause in [
        ({"format_version": 3, "future": 1}, "newer Leafscout"),
        ({}, "needs a detector"),
    ]:
        (tmp_path / MANIFEST_FILE).write_text(json.dumps(document))
        with pytest.raises(ModelFormatError, match=cause):
            read_manifest(tmp_path)


def test_a_model_without_a_detector_says_that_it_cannot_be_fine_tuned():
    manifest = read_manifest(starter_folder("leaves")).model_copy(update={"detector": None})
    with pytest.raises(InputError, match="no network to fine-tune"):
        assert manifest.trained_detector


LATER_RELEASE = """
import sys
from pathlib import Path
from leafscout_core.model import network_config

class NetworkConfig(network_config.NetworkConfig):
    pooling: str = "max"

network_config.NetworkConfig = NetworkConfig

from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import verify_model

for folder in sys.argv[2:]:
    assert verify_model(Path(folder)).detector.network.pooling == "max"
print(len(Detector.load(folder, "cpu").detect(sys.argv[1])))
"""


@pytest.mark.slow
def test_stored_models_load_after_the_network_gains_a_field(tmp_path):
    disc_photo().save(tmp_path / "discs.png")
    arguments = [tmp_path / "discs.png", *map(starter_folder, STARTERS), tiny_model()]
    found = subprocess.check_output([sys.executable, "-c", LATER_RELEASE, *arguments])
    assert int(found) == len(default_discs(*disc_photo().size))


def test_a_graph_made_before_a_field_existed_fits_only_its_default():
    class Later(NetworkConfig):
        pooling: str = "max"

    part = read_manifest(tiny_model()).detector
    graph, weights = (tiny_model() / GRAPH_FILE).read_bytes(), read_tensors(tiny_model() / WEIGHTS_FILE)
    with pytest.raises(ModelFormatError, match="does not fit"):
        check_topology(graph, Later(**dict(part.network), pooling="mean"), len(part.classes), weights)

"""The reference program, on ONNX Runtime, against the detector that serves."""

import json
import subprocess
import sys
from collections import Counter

import numpy as np
import onnx
import pytest

from leafscout.cli import main
from leafscout_core.export import reference
from leafscout_core.export.importing import import_onnx
from leafscout_core.export.onnx import export_onnx
from leafscout_core.inference.detector import Detector
from leafscout_core.model.detector import Tiling
from leafscout_core.starters import starter_folder
from tests.imported.graphs import LAYOUTS, cells_photo, detector_graph
from tests.support.identifier import species_folders, species_photo, teach_model, use_tiny_dinov2
from tests.support.models import copy_tiny_model, tiny_model
from tests.support.photos import disc_photo, exif, scattered_discs
from tests.support.spotter_models import colonies, pretrained_spotter


def served_counts(detector, photo):
    return Counter(detector.manifest.classes[row] for row in detector.detect(photo).class_ids)


def assert_same_boxes(program, detector, photo, pixels):
    found, detections = detector.detect(photo), program.detect(photo)["detections"]
    assert len(detections) == len(found) > 0
    for one in detections:
        errors = np.abs(found.boxes - one["box"]).max(axis=1)
        assert errors.min() <= pixels
        assert one["label"] == detector.manifest.classes[found.class_ids[errors.argmin()]]


@pytest.mark.parametrize(("weights", "share"), [("float16", 0.65), ("int8", 0.45)])
def test_smaller_weights_find_the_same_in_a_turned_photo(tmp_path, weights, share):
    disc_photo().save(photo := tmp_path / "photo.jpg", exif=exif(orientation=6))
    whole = export_onnx(tiny_model(), tmp_path / "whole.onnx")
    small = export_onnx(tiny_model(), tmp_path / "small.onnx", weights)
    assert small.stat().st_size < share * whole.stat().st_size
    assert_same_boxes(reference.Model(small), Detector.load(tiny_model(), "cpu"), photo, pixels=4)


def test_a_model_that_tiles_is_run_in_tiles(tmp_path):
    folder = copy_tiny_model(tmp_path / "model", tiling=Tiling(working_size=512))
    discs = scattered_discs(np.random.default_rng(0), 512, 384, 40, (5, 8))
    disc_photo(512, 384, discs).save(photo := tmp_path / "photo.png")
    counts = reference.Model(export_onnx(folder, tmp_path / "model.onnx")).detect(photo)["counts"]
    assert counts.total() > 30
    assert counts == pytest.approx(served_counts(Detector.load(folder, "cpu"), photo), abs=1)


def test_a_spotter_alone_finds_the_same_across_its_pieces(tmp_path):
    folder = pretrained_spotter(tmp_path / "model")
    program = reference.Model(export_onnx(folder, tmp_path / "model.onnx"))
    detector = Detector.load(folder, "cpu", precision="float32")
    for sample in colonies(tmp_path / "mites", train=2, test=0).samples:
        assert_same_boxes(program, detector, sample.path, pixels=1)


def test_an_identifier_names_the_same_species(tmp_path, monkeypatch):
    use_tiny_dinov2(monkeypatch, tmp_path)
    teach_model(species_folders(tmp_path / "trees"), tmp_path / "model")
    program = reference.Model(export_onnx(tmp_path / "model", tmp_path / "model.onnx", "float16"))
    detector = Detector.load(tmp_path / "model", "cpu", precision="float32")
    photo, named = tmp_path / "photo.png", set()
    for picture in (*(species_photo(name, 9) for name in ("maple", "oak", "spruce", "ginkgo")), disc_photo()):
        picture.save(photo)
        result = program.detect(photo)
        assert result["species"] == detector.detect(photo).species.label
        named.add(result["species"])
    # Only the last has discs. In the others the detector's boxes are guesses, which any rounding changes.
    assert result["counts"] == served_counts(detector, photo) != {}
    assert named >= {"maple", "oak", "spruce"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_imported_detector_is_exported_in_our_layout(tmp_path, layout):
    onnx.save(detector_graph(layout, (64, 128)), tmp_path / "given.onnx")
    import_onnx(tmp_path / "given.onnx", tmp_path / "model")
    cells_photo(256, 128, [("red", 0, 64), ("blue", 128, 0)], 64).save(photo := tmp_path / "photo.png")
    program = reference.Model(export_onnx(tmp_path / "model", tmp_path / "model.onnx"))
    assert_same_boxes(program, Detector.load(tmp_path / "model", "cpu"), photo, pixels=0.01)


def test_the_written_program_counts_real_traps_and_close_ups_with_nothing_of_ours(tmp_path, real_data):
    with pytest.raises(SystemExit):
        main(["export", str(starter_folder("pests")), "--out", str(tmp_path / "pests.onnx")])
    traps = sorted((real_data / "traps" / "val").glob("*.jpg"))
    close_ups = sorted((real_data / "pests" / "JPEGImages").iterdir())[::100]
    alone = (
        "import runpy, sys;"
        "sys.modules.update(dict.fromkeys(['leafscout_core', 'torch', 'onnx', 'openvino']));"
        "runpy.run_path('leafscout_detect.py', run_name='__main__')"
    )
    detector = Detector.load(starter_folder("pests"), "cpu")
    for photos in (traps, close_ups):
        lines = subprocess.check_output([sys.executable, "-c", alone, "pests.onnx", *photos], cwd=tmp_path)
        counted = sum(len(json.loads(line)["detections"]) for line in lines.splitlines())
        assert 0 < counted == pytest.approx(sum(len(detector.detect(photo)) for photo in photos), rel=0.05)

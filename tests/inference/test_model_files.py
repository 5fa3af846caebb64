import json
import pickle
import shutil
import zipfile

import numpy as np
import pytest
import safetensors.numpy

from leafscout_core.errors import InferenceError, LimitExceeded, ModelFormatError
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import file_sha256, read_manifest, verify_model
from leafscout_core.model.manifest import MANIFEST_FILE
from leafscout_core.model.topology import GRAPH_FILE, WEIGHTS_FILE
from leafscout_core.model_files import pack_model, unpack_model
from tests.support.models import copy_tiny_model, tiny_model


@pytest.fixture
def folder(tmp_path):
    return copy_tiny_model(tmp_path / "model")


def edit_manifest(folder, **changes):
    """Change fields, and bring the checksums up to date as somebody editing a model would."""
    manifest = json.loads((folder / MANIFEST_FILE).read_text())
    detector = manifest["detector"]
    (detector if changes.keys() <= detector.keys() else manifest).update(changes)
    detector["weights_sha256"] = file_sha256(folder / WEIGHTS_FILE)
    detector["cpu"]["sha256"][GRAPH_FILE] = file_sha256(folder / GRAPH_FILE)
    (folder / MANIFEST_FILE).write_text(json.dumps(manifest))


def edit_weights(folder, suffix, change):
    weights = safetensors.numpy.load_file(folder / WEIGHTS_FILE)
    name = min(name for name in weights if name.endswith(suffix))
    safetensors.numpy.save_file(weights | {name: change(weights[name])}, folder / WEIGHTS_FILE)
    edit_manifest(folder)


def test_a_model_survives_its_zip_unchanged(tmp_path):
    first = pack_model(tiny_model(), tmp_path / "first.zip")
    assert unpack_model(first, tmp_path / "model") == read_manifest(tiny_model())
    assert pack_model(tmp_path / "model", tmp_path / "second.zip").read_bytes() == first.read_bytes()


def test_a_folder_zipped_by_hand_unpacks_without_its_strays(folder, tmp_path):
    archive = shutil.make_archive(tmp_path / "hand", "zip", tmp_path, "model")
    with zipfile.ZipFile(archive, "a") as extended:
        for name in ("__MACOSX/model/._manifest.json", "model/notes.txt"):
            extended.writestr(name, "stray")
    unpack_model(tmp_path / "hand.zip", tmp_path / "out")
    assert {path.name for path in (tmp_path / "out").iterdir()} == {path.name for path in folder.iterdir()}


def test_pickles_and_other_files_are_refused_with_the_cause(tmp_path):
    with zipfile.ZipFile(tmp_path / "best.pt", "w") as checkpoint:
        checkpoint.writestr("best/data.pkl", pickle.dumps({}))
    (tmp_path / "old.pt").write_bytes(pickle.dumps({}))
    (tmp_path / "cut.zip").write_bytes(pack_model(tiny_model(), tmp_path / "whole.zip").read_bytes()[:9000])
    zipfile.ZipFile(tmp_path / "empty.zip", "w").close()
    for name, cause in {
        "best.pt": "pickle",
        "old.pt": "pickle",
        "cut.zip": "corrupt",
        "empty.zip": "manifest",
    }.items():
        with pytest.raises(ModelFormatError, match=cause):
            unpack_model(tmp_path / name, tmp_path / "out")


def test_an_oversized_entry_is_refused_before_it_is_written(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST_FILE, bytes(5 * 2**20))
    with pytest.raises(LimitExceeded, match="4 MiB"):
        unpack_model(tmp_path / "big.zip", tmp_path / "out")
    assert not any((tmp_path / "out").iterdir())


@pytest.mark.parametrize("name", [WEIGHTS_FILE, GRAPH_FILE])
def test_a_changed_file_fails_its_checksum(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes() + b" ")
    with pytest.raises(ModelFormatError, match=f"{name} is corrupt"):
        Detector.load(folder, "cpu")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"classes": ["a", "b", "c"]}, "does not fit"),
        ({"classes": ["a", "a"]}, "own name"),
        ({"network": {}}, "does not fit"),
        ({"anchors": [[[1, 1]]]}, "anchors"),
        ({"format_version": 3}, "newer Leafscout"),
        ({"tiling": {"working_size": 10**6}}, "working_size"),
    ],
)
def test_a_manifest_that_does_not_fit_is_refused(folder, changes, cause):
    edit_manifest(folder, **changes)
    with pytest.raises(ModelFormatError, match=cause):
        verify_model(folder)


@pytest.mark.parametrize(
    ("change", "cause"), [(lambda value: value[1:], "shape"), (lambda value: value * np.nan, "NaN")]
)
def test_bad_weights_are_refused(folder, change, cause):
    edit_weights(folder, "conv.weight", change)
    with pytest.raises(ModelFormatError, match=cause):
        verify_model(folder)


@pytest.mark.parametrize("precision", ["float32", "int8"])
def test_nan_inside_the_network_is_an_error_not_an_empty_result(folder, precision):
    edit_weights(folder, "running_var", lambda value: -1 - value)
    with pytest.raises((InferenceError, ModelFormatError), match="NaN"):
        Detector.load(folder, "cpu", precision=precision).warm_up()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('type="Swish"', 'type="Loop"', "'Loop'"),
        ("</net>", "", "corrupt"),
        ('version="1.0"?>', 'version="1.0" encoding="bogus"?>', "corrupt"),
        ('version="1.0"?>', 'version="1.0" encoding="shift_jis"?>', "corrupt"),
        ('strides="2, 2"', 'strides="0, 0"', "cannot be built"),
        ('offset="0"', 'offset="99999999"', "cannot be built"),
    ],
)
def test_a_graph_that_was_tampered_with_is_refused(folder, old, new, cause):
    xml = (folder / GRAPH_FILE).read_text()
    assert old in xml
    (folder / GRAPH_FILE).write_text(xml.replace(old, new))
    edit_manifest(folder)
    with pytest.raises(ModelFormatError, match=cause):
        Detector.load(folder, "cpu").warm_up()

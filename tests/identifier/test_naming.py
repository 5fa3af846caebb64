import io
import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image
from safetensors.numpy import load_file, save_file

from leafscout_core.detections import Detections
from leafscout_core.errors import InferenceError, ModelFormatError
from leafscout_core.imaging.decode import Photo, decode_photo
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.identifier.naming import Identifier
from leafscout_core.inference.options import DetectOptions
from leafscout_core.model.files import file_sha256, read_manifest, verify_model
from leafscout_core.model.identifier import DINOV2_FILE, TAUGHT_FILE
from leafscout_core.model_files import pack_model, unpack_model
from tests.support.identifier import species_photo
from tests.support.models import tiny_model
from tests.support.photos import disc_photo


@pytest.fixture(scope="module")
def detector(model):
    return Detector.load(model, "cpu")


def test_new_photos_are_named_and_another_species_is_unknown(model, device):
    detector = Detector.load(model, device)
    for name in ("maple", "oak", "spruce"):
        species = detector.detect(species_photo(name, 20)).species
        assert species.label == species.candidates[0].label == name
        assert {candidate.label for candidate in species.candidates} == {"maple", "oak", "spruce"}
    stranger = detector.detect(species_photo("ginkgo", 20)).species
    assert stranger.label is None
    assert 0 < stranger.confidence < 0.5


def test_the_name_does_not_depend_on_which_boxes_are_asked_for(detector):
    photo = species_photo("oak", 21)
    species = detector.detect(photo).species
    nothing = detector.detect(photo, DetectOptions(confidence=1))
    assert (len(nothing), nothing.species) == (0, species)
    others = DetectOptions(confidence=0.001, classes=("maple",), max_detections=1, iou=0.1)
    assert detector.detect(photo, others).species == species


def test_the_detector_finds_the_same_boxes_and_the_identifier_names_them(detector):
    photo = disc_photo(320, 240, [("red", 80, 120, 60), ("blue", 240, 120, 60)])
    before, after = Detector.load(tiny_model(), "cpu").detect(photo), detector.detect(photo)
    np.testing.assert_array_equal(after.boxes, before.boxes)
    np.testing.assert_array_equal(after.scores, before.scores)
    assert before.species is None
    assert detector.manifest.classes == ("maple", "oak", "spruce", "unknown")
    assert after.class_ids[np.argsort(after.boxes[:, 0])].tolist() == [0, 2]
    assert {"maple", "spruce"} <= detector.heatmaps(photo).keys()


def test_each_box_has_its_own_species_in_a_photo_that_was_decoded_small(model):
    image = Image.new("RGB", (2400, 1200))
    for column, name in enumerate(("spruce", "ginkgo", "maple")):
        image.paste(species_photo(name, 22, (800, 1200)), (800 * column, 0))
    image.save(jpeg := io.BytesIO(), "JPEG")
    boxes = np.float32([[left + 150, 200, left + 650, 1000] for left in (0, 800, 1600)])
    identifier = Identifier.load(model, read_manifest(model).identifier, "cpu")
    found = Detections(boxes, np.float32([0.9, 0.8, 0.7]), np.zeros(3, np.int64))
    named = identifier.name(decode_photo(jpeg.getvalue(), longest_side=448), found)
    assert [identifier.part.box_classes[each] for each in named.class_ids] == ["spruce", "unknown", "maple"]


@pytest.mark.parametrize("size", [(1, 1), (4000, 200), (3, 900)])
def test_photos_and_boxes_of_any_shape_are_named(model, size):
    identifier = Identifier.load(model, read_manifest(model).identifier, "cpu")
    photo = Photo.from_image(Image.new("RGB", size, (40, 200, 50)))
    corner = np.float32([[size[0] - 0.01, 0, size[0], 0.01]])
    for found in Detections.empty(), Detections(corner, np.float32([0.9]), np.zeros(1, np.int64)):
        assert identifier.name(photo, found).species.candidates[0].label == "oak"


def test_many_threads_get_their_own_answers(detector):
    names = ["maple", "oak", "spruce"] * 6
    with ThreadPoolExecutor(6) as pool:
        found = pool.map(detector.detect, [species_photo(name, seed) for seed, name in enumerate(names)])
    assert [each.species.label for each in found] == names


@pytest.mark.slow
def test_the_zip_serves_without_torch_or_the_hub(model, tmp_path):
    unpack_model(pack_model(model, tmp_path / "model.zip"), tmp_path / "model")
    species_photo("oak", 23).save(tmp_path / "photo.png")
    script = (
        "import sys; from leafscout_core.inference.detector import Detector;"
        "print(Detector.load('model', 'cpu').detect('photo.png').species.label,"
        "{'torch', 'huggingface_hub'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output == "oak set()\n"


def altered(model, folder, file, change, **fields):
    """A copy whose checksums are right, as a careless or hostile tool would write it."""
    shutil.copytree(model, folder)
    tensors = load_file(folder / file)
    save_file(tensors | change(tensors), folder / file)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["identifier"]["sha256"][file] = file_sha256(folder / file)
    manifest["identifier"] |= fields
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize(
    ("file", "change", "fields", "cause"),
    [
        (DINOV2_FILE, lambda t: {"encoder.layer.1.norm1.weight": t["layernorm.bias"]}, {}, "layer.1.norm1"),
        (DINOV2_FILE, lambda t: {"layernorm.bias": t["layernorm.bias"][:5]}, {}, "layernorm.bias"),
        (DINOV2_FILE, lambda t: {"layernorm.bias": t["layernorm.bias"] * np.nan}, {}, "NaN"),
        (DINOV2_FILE, lambda t: {}, {"dinov2": {"depth": 900}}, "depth"),
        (TAUGHT_FILE, lambda t: {"coefficients": t["coefficients"][:, :2].copy()}, {}, "coefficients"),
        (TAUGHT_FILE, lambda t: {"descriptors": t["descriptors"] * 100}, {}, "unit length"),
        (TAUGHT_FILE, lambda t: {}, {"photos": [6, 6]}, "a count for each class"),
        (TAUGHT_FILE, lambda t: {}, {"classes": ["maple", "Unknown", "oak"]}, "no species may be called"),
    ],
)
def test_files_that_do_not_fit_the_manifest_are_refused(model, tmp_path, file, change, fields, cause):
    with pytest.raises(ModelFormatError, match=cause):
        verify_model(altered(model, tmp_path / "model", file, change, **fields))


def test_weights_that_overflow_give_an_error_and_not_a_name(model, tmp_path):
    huge = altered(model, tmp_path / "model", TAUGHT_FILE, lambda t: {"coefficients": np.full((12, 3), 3e38)})
    with pytest.raises(InferenceError, match="Teach it again"):
        Detector.load(huge, "cpu").detect(species_photo("oak", 0))

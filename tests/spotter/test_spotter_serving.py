"""A spotter as it serves: its graph, its pieces, its scale, and its place beside a detector."""

import io
import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from safetensors.numpy import load_file, save_file
from scipy import ndimage
from scipy.special import expit

from leafscout_core.errors import InferenceError, ModelFormatError
from leafscout_core.evaluation.metrics import score
from leafscout_core.imaging.decode import Photo
from leafscout_core.inference import spotter as running
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.options import DetectOptions
from leafscout_core.inference.spotter_cpu import CpuEngine
from leafscout_core.inference.spotter_cuda import TorchEngine
from leafscout_core.inference.spotter_join import join_parts
from leafscout_core.inference.spotter_peaks import find_peaks
from leafscout_core.inference.spotter_pieces import MAX_SIDE, cut_pieces, spans
from leafscout_core.inference.spotter_scores import in_context
from leafscout_core.model.files import file_sha256, read_manifest, verify_model
from leafscout_core.model.spotter import SPOTTER_FILE, SpotterOutput
from leafscout_core.model.spotter_layout import STRIDE
from leafscout_core.training.spotter.saving import starting_weights
from tests.support.models import tiny_model
from tests.support.photos import disc_photo, encode
from tests.support.registry import add_model, detect
from tests.support.scoring import detected
from tests.support.service import app_client
from tests.support.spotter_models import colonies, leaf, pretrained_spotter


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return pretrained_spotter(tmp_path_factory.mktemp("spotter"))


@pytest.fixture(scope="module")
def detector(folder):
    return Detector.load(folder, "cpu")


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return colonies(tmp_path_factory.mktemp("colonies"), train=0).samples[0]


@pytest.fixture(scope="module")
def image(sample):
    return Image.open(sample.path)


def test_the_cpu_graph_gives_what_torch_gives(image, device):
    weights, pixels = starting_weights(["mite", "aphid"], None), np.array(image)
    assert CpuEngine(weights, exact=True)(pixels) == pytest.approx(
        TorchEngine(weights, device)(pixels), abs=0.03
    )


def test_touching_insects_are_found_one_by_one(detector, sample):
    found = detector.detect(sample.path)
    assert len(found) == pytest.approx(len(sample.boxes), rel=0.15)
    assert score([sample], [found], ["mite"]).map50 > 0.7


@given(st.integers(0, 2**32 - 1))
def test_peaks_are_the_local_maxima_that_scipy_finds(seed):
    maps = np.zeros((6, 9, 13), np.float32)
    maps[:2] = np.random.default_rng(seed).normal(size=(2, 9, 13))
    best = maps[:2].max(axis=0)
    rows, columns = np.nonzero((best == ndimage.maximum_filter(best, 3)) & (best >= 0))
    found = find_peaks(maps, 0.5)
    assert (found.boxes[:, :2] + found.boxes[:, 2:]) / 2 == pytest.approx(np.c_[columns, rows] * 4 + 2)
    assert found.class_ids.tolist() == maps[:2, rows, columns].argmax(axis=0).tolist()


def test_two_equal_cells_are_one_peak():
    maps = np.zeros((5, 4, 4), np.float32)
    maps[0, 1:3, 1:3] = 2
    assert len(find_peaks(maps, 0.6)) == 1


@given(st.one_of(st.integers(1, 3000), st.integers(1, 70_000)))
def test_every_cell_belongs_to_one_piece_of_bounded_size(length):
    cells = [
        span.start // STRIDE + cell
        for span in spans(length)
        for cell in range(span.side // STRIDE)[span.own_cells]
    ]
    assert cells == list(range(-(-length // STRIDE)))
    assert all(span.stop - span.start <= span.side <= MAX_SIDE for span in spans(length))


def test_seams_between_pieces_change_nothing(folder, image, monkeypatch):
    spotter = running.Spotter.load(folder, read_manifest(folder).spotter, "cpu", "float32")

    def spots():
        boxes = spotter.candidates(Photo.from_image(image), DetectOptions(), 0.3, 0.3).boxes
        return boxes[np.argsort(boxes[:, 0])]

    whole = spots()
    monkeypatch.setattr(running, "cut_pieces", lambda image, scale: cut_pieces(image, scale, max_side=160))
    assert len(whole) > 30
    assert spots() == pytest.approx(whole, abs=0.05)


@pytest.mark.parametrize("factor", [1.2, 3, 8])
def test_the_same_view_in_more_pixels_gives_the_same_count(detector, image, factor):
    copy = image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.BICUBIC)
    assert len(detector.detect(encode(copy))) == pytest.approx(len(detector.detect(image)), rel=0.15)


def test_the_same_view_in_fewer_pixels_is_enlarged(tmp_path, detector, image):
    taught_on_larger = Detector.load(pretrained_spotter(tmp_path, scale=1.2, tries_both_scales=False), "cpu")
    assert len(taught_on_larger.detect(image)) == len(detector.detect(image))


def test_a_wider_view_in_the_same_pixels_is_counted_in_full(detector, image):
    mosaic = Image.fromarray(np.tile(np.asarray(image), (4, 4, 1)))
    assert len(detector.detect(mosaic)) == pytest.approx(16 * len(detector.detect(image)), rel=0.05)


def test_an_image_that_was_opened_but_not_yet_read_is_spotted_whole(detector, image):
    content = encode(Image.fromarray(np.tile(np.asarray(image), (4, 4, 1))))
    opened = Image.open(io.BytesIO(content))
    assert len(detector.detect(opened)) == len(detector.detect(content))


def test_a_crop_is_not_enlarged_to_the_size_of_a_whole_photo(tmp_path, detector, image):
    taught_on_large = Detector.load(pretrained_spotter(tmp_path, working_size=1600), "cpu")
    assert len(taught_on_large.detect(image)) == len(detector.detect(image))


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (700, 500)])
def test_a_bare_leaf_of_any_shape_has_nothing(detector, size):
    assert len(detector.detect(leaf(*size))) == 0


def test_the_count_does_not_depend_on_the_models_confidence(detector, image):
    stricter = detector.with_manifest(detector.manifest.model_copy(update={"confidence": 0.8}))
    found = stricter.detect(image)
    assert len(found) == len(detector.detect(image)) and found.scores.min() >= 0.8


def test_a_higher_confidence_gives_a_subset(detector, image):
    low, high = (detector.detect(image, DetectOptions(confidence=value)) for value in (0.01, 0.5))
    assert 0 < len(high) < len(low)
    assert high.boxes.tolist() == low.boxes[low.scores >= 0.5].tolist()


def test_fewer_than_an_outputs_least_count_are_not_reported(detector, image):
    count, (network,) = len(detector.detect(image)), detector.manifest.spotter.networks
    for least_count, reported in ((count, count), (100, 0)):
        outputs = (network.outputs[0].model_copy(update={"least_count": least_count}),)
        part = detector.manifest.spotter.model_copy(
            update={"networks": (network.model_copy(update={"outputs": outputs}),)}
        )
        spotter = running.Spotter(part, detector.spotter.engines)
        assert len(spotter.candidates(Photo.from_image(image), DetectOptions(), 0.25, 0.25)) == reported


@pytest.mark.parametrize("fading", [0.1, 0.3])
def test_a_threshold_that_follows_the_photo_keeps_the_count_when_all_scores_fade(fading):
    output = SpotterOutput(label="a", threshold=0.5, usual_clarity=0.4)

    def count(margins):
        found = detected([[0, 0, 9, 9]] * len(margins), expit(margins))
        return (in_context(found, [output], 0.5).scores >= 0.5).sum()

    usual = np.linspace(-0.5, 0.5, 100)
    assert count(usual) == 50
    assert count(usual - fading) == pytest.approx(50 - 20 * fading, abs=1)  # and not 50 - 100 * fading
    assert count(np.full(9, -0.05)) == 0, "a few specks on an empty card are not lifted"


SPOTS = [[10, 10, 20, 20], [30, 10, 40, 20], [50, 10, 60, 20]]


@pytest.mark.parametrize(
    ("box", "box_score", "box_class", "spots", "kept"),
    [
        pytest.param([0, 0, 90, 90], 0.9, 0, 2, [0.9], id="specks on a close-up are parts of it"),
        pytest.param([0, 0, 90, 90], 0.9, 0, 3, [0.6] * 3, id="a colony is counted by its insects"),
        pytest.param([5, 5, 25, 25], 0.9, 0, 1, [0.6], id="a small insect that both find is one"),
        pytest.param([0, 0, 90, 90], 0.9, 1, 2, [0.9, 0.6, 0.6], id="insects on a leaf stay"),
        pytest.param([0, 0, 90, 90], 0.1, 0, 1, [0.1, 0.6], id="a weak box drops nothing"),
        pytest.param([0, 50, 90, 90], 0.9, 0, 1, [0.9, 0.6], id="insects apart both stay"),
    ],
)
def test_an_object_that_both_parts_find_is_reported_once(box, box_score, box_class, spots, kept):
    joined = join_parts(
        detected([box], [box_score], [box_class]), detected(SPOTS[:spots], [0.6] * spots), 0.3
    )
    assert joined.scores.tolist() == pytest.approx(kept)


def test_a_spotter_adds_its_class_to_a_detectors(tmp_path, image):
    both = Detector.load(pretrained_spotter(tmp_path, start_from=tiny_model()), "cpu")
    alone, mite = Detector.load(tiny_model(), "cpu"), both.manifest.classes.index("mite")
    discs = both.detect(disc_photo(), DetectOptions(classes=alone.manifest.classes))
    assert len(discs) and discs.boxes == pytest.approx(alone.detect(disc_photo()).boxes)
    assert (both.detect(image).class_ids == mite).sum() > 30
    assert mite not in both.detect(image, DetectOptions(tile="off")).class_ids
    assert both.heatmaps(image)["mite"].max() > 0.3


def with_weights(folder, change):
    tensors = load_file(pretrained_spotter(folder) / SPOTTER_FILE)
    save_file(tensors | change(tensors), folder / SPOTTER_FILE)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["spotter"]["sha256"] = file_sha256(folder / SPOTTER_FILE)
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: {"0.head.bias": np.zeros(9, np.float32)}, "does not fit"),
        (lambda _: {"1.head.bias": np.zeros(5, np.float32)}, "does not fit"),
        (lambda tensors: {"0.head.bias": tensors["0.head.bias"] * np.nan}, "NaN"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, change, cause):
    with pytest.raises(ModelFormatError, match=cause):
        verify_model(with_weights(tmp_path, change))


def test_weights_that_overflow_are_an_error_and_not_a_count_of_zero(tmp_path, image):
    folder = with_weights(
        tmp_path, lambda tensors: {"0.head.weight": np.full_like(tensors["0.head.weight"], 3e38)}
    )
    with pytest.raises(InferenceError, match="NaN or infinity"):
        Detector.load(folder, "cpu").detect(image)


@pytest.mark.slow
def test_an_uploaded_spotter_serves_what_the_library_finds(tmp_path, folder, detector, sample):
    with app_client(tmp_path) as http:
        add_model(http, "mites", folder)
        result = detect(http, "mites", sample.path.read_bytes()).json()
    assert result["counts"] == {"mite": len(detector.detect(sample.path))}


@pytest.mark.slow
def test_serving_on_a_cpu_never_imports_torch(folder, sample):
    code = (
        "import sys; from leafscout_core.inference.detector import Detector;"
        "print(len(Detector.load(sys.argv[1], 'cpu').detect(sys.argv[2])) > 0, 'torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, folder, sample.path]).split() == [
        b"True",
        b"False",
    ]

import io
import itertools
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pycocotools.coco import COCO

from leafscout_core.archives import Archive, stream_zip
from leafscout_core.datasets.dataset import FORMATS
from leafscout_core.datasets.formats.write import LabelledPhoto, dataset_files, write_dataset, write_files
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import InputError
from tests.datasets.files import encode
from tests.support.datasets import make_dataset

JPEG = encode(Image.new("RGB", (3000, 20)))


def photo(name, boxes=((1, 2, 9, 12),), class_ids=(0,), **more):
    boxes = np.array(boxes, np.float32).reshape(-1, 4)
    return LabelledPhoto(name, 3000, 20, boxes, np.array(class_ids, np.int64), [JPEG], **more)


def assert_same_labels(found, truth):
    by_name = {sample.path.name: sample for sample in found.samples}
    assert (found.classes, len(by_name)) == (truth.classes, len(truth.samples))
    for expected in truth.samples:
        sample = by_name[expected.path.name]
        assert (sample.split, sample.class_ids.tolist()) == (expected.split, expected.class_ids.tolist())
        assert np.abs(sample.boxes - expected.boxes).max(initial=0) <= 0.51


@pytest.mark.parametrize(("source", "target"), list(itertools.permutations(FORMATS, 2)))
def test_conversion_keeps_classes_splits_and_boxes(tmp_path, source, target):
    truth = make_dataset(tmp_path / "a", source, count=12, size=(131, 77), classes=("z", "a:b", "# <é> & no"))
    write_dataset(read_dataset(tmp_path / "a"), target, tmp_path / "b")
    converted = read_dataset(tmp_path / "b")
    assert (converted.format, converted.problems) == (target, ())
    assert_same_labels(converted, truth)


@given(
    st.sampled_from(FORMATS), st.floats(0, 2999), st.floats(0, 19), st.floats(0.5, 3000), st.floats(0.5, 20)
)
def test_no_box_moves_by_more_than_a_pixel(format, x, y, width, height):
    box = [x, y, min(x + width, 3000), min(y + height, 20)]
    with tempfile.TemporaryDirectory() as folder:
        write_files(dataset_files(format, ["a"], [photo("a.jpg", [box], split="val")]), Path(folder))
        [[found]] = [sample.boxes for sample in read_dataset(Path(folder)).samples]
    assert np.abs(found - box).max() <= 1


@pytest.mark.parametrize("format", FORMATS)
def test_streamed_export_keeps_photos_with_clashing_names_apart(tmp_path, format):
    names = [
        "a.jpg",
        "a.png",
        "A.JPG",
        "a-2.jpg",
        "north/a.jpg",
        "classes.jpg",
        "no suffix",
        "b.jpg.jpg",
        "b.jpg",
    ]
    photos = (photo(name, [[index, 0, 20, 20]], split="val") for index, name in enumerate(names))
    with Archive(io.BytesIO(b"".join(stream_zip(dataset_files(format, ["aphid"], photos))))) as archive:
        archive.extract(tmp_path)
    dataset = read_dataset(tmp_path)
    assert sorted(round(float(sample.boxes[0, 0])) for sample in dataset.samples) == list(range(len(names)))
    assert (dataset.problems, len(dataset.split("val"))) == ((), len(names))


def test_pycocotools_reads_what_is_written(tmp_path):
    crowd = photo("b.jpg", class_ids=[1], ignored=np.array([True]), scores=np.array([0.5], np.float32))
    write_files(dataset_files("coco", ["aphid", "thrips"], [photo("a.jpg", [], []), crowd]), tmp_path)
    document = COCO(tmp_path / "annotations/instances_default.json")
    [annotation] = document.anns.values()
    assert document.imgs[annotation["image_id"]]["file_name"] == "b.jpg"
    assert document.cats[annotation["category_id"]]["name"] == "thrips"
    assert [annotation[key] for key in ("bbox", "area", "iscrowd", "score")] == [[1, 2, 8, 10], 80, 1, 0.5]


def test_writing_replaces_nothing_and_leaves_nothing_half_done(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(InputError, match="not empty"):
        write_files(dataset_files("voc", ["a"], [photo("a.jpg")]), tmp_path)
    with pytest.raises(InputError, match="outside"):
        write_files(dataset_files("voc", ["a"], [photo("a.jpg"), photo("../../b.jpg")]), tmp_path / "new")
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


@pytest.mark.parametrize("name", ["leaves", "pests", "traps", "labelimg-voc"])
def test_real_dataset_survives_every_format(real_data, tmp_path, name):
    truth = dataset = read_dataset(real_data / name)
    for format in sorted(FORMATS, key=lambda format: format == truth.format):
        write_dataset(dataset, format, tmp_path / format)
        dataset = read_dataset(tmp_path / format)
        assert_same_labels(dataset, truth)

import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw

from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.dataset import PASTED_MARK
from leafscout_core.datasets.formats.write import write_dataset
from leafscout_core.datasets.paste.compose import PasteOptions, paste_dataset
from leafscout_core.datasets.paste.cutout import cut_out
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DatasetError
from leafscout_core.imaging.decode import decode_photo
from tests.datasets.files import encode, write
from tests.support.datasets import make_dataset

GREEN, BROWN = (40, 170, 40), (150, 70, 20)


def leaf_photo(paper="white", stalk=True, blade=((100, 60, 200, 240),)):
    """A shadowed blade of 101×181 pixels, with a stalk of 100 more, under uneven light."""
    image = Image.new("RGB", (300, 400), paper)
    draw = ImageDraw.Draw(image)
    draw.ellipse((112, 72, 212, 252), tuple(int(value * 0.7) for value in image.getpixel((0, 0))))
    if stalk:
        draw.line((150, 230, 165, 340), BROWN, 5)
    for corners in blade:
        draw.ellipse(corners, GREEN)
    return Image.fromarray((np.asarray(image) * np.linspace(0.8, 1, 400)[:, None, None]).astype(np.uint8))


def blade_size(cutout):
    return [np.ptp(cutout.outline.real) + 1, np.ptp(cutout.outline.imag) + 1]


@pytest.fixture
def inputs(tmp_path):
    leaves = {"oak/1.png": encode(leaf_photo(), "PNG"), "lime/1.png": encode(leaf_photo("hotpink"), "PNG")}
    leaves["lime/blank.jpg"] = encode(Image.new("RGB", (99, 99), "white"))
    scenes = {"wall.png": encode(Image.new("RGB", (320, 240), (90, 90, 200)), "PNG"), "broken.jpg": b"x"}
    scenes["val/scored.png"] = encode(Image.new("RGB", (320, 240), GREEN), "PNG")
    return write(tmp_path / "leaves", leaves), write(tmp_path / "scenes", scenes)


@pytest.mark.parametrize("paper", ["white", "hotpink", "grey", "black", "royalblue"])
@pytest.mark.parametrize("stalk", [True, False])
def test_blade_leaves_out_stalk_and_shadow(paper, stalk):
    cutout = cut_out(leaf_photo(paper, stalk))
    assert blade_size(cutout) == pytest.approx([101, 181], abs=4)
    assert cutout.image.height == pytest.approx(285 if stalk else 185, abs=5)


def test_busy_background_is_refused():
    noise = np.random.default_rng(0).integers(255, size=(200, 200, 3), dtype=np.uint8)
    with pytest.raises(DatasetError, match="not plain"):
        cut_out(Image.fromarray(noise))


def test_boxes_fit_the_pasted_blades(tmp_path, inputs):
    result = paste_dataset(*inputs, tmp_path / "out", PasteOptions(count=16, max_leaves=1, image_size=480))
    assert result.cutouts == {"lime": 1, "oak": 1}
    assert ["blank.jpg" in result.skipped[0], "broken.jpg" in result.skipped[1]] == [True, True]
    dataset = read_dataset(tmp_path / "out")
    assert np.bincount([sample.class_ids[0] for sample in dataset.samples]).tolist() == [8, 8]
    brightness = []
    for sample in dataset.samples:
        red, green, blue = np.moveaxis(np.asarray(Image.open(sample.path), int), -1, 0)
        blade = (green > red + 25) & (green > blue)
        assert sample.boxes[0].tolist() == pytest.approx(Image.fromarray(blade).getbbox(), abs=4)
        brightness.append(np.median(green[blade]))
    assert np.ptp(brightness) > 40


def test_same_seed_gives_the_same_images(tmp_path, inputs):
    def images(name, seed):
        paste_dataset(*inputs, tmp_path / name, PasteOptions(count=3, image_size=96, seed=seed))
        return [path.read_bytes() for path in sorted((tmp_path / name).rglob("*.jpg"))]

    assert images("a", 0) == images("b", 0) != images("c", 1)


@pytest.mark.parametrize("change", ["renamed", "saved again"])
@pytest.mark.parametrize("splits", [True, False])
def test_pasted_images_never_enter_val_or_test(tmp_path, inputs, change, splits):
    paste_dataset(*inputs, tmp_path / "out", PasteOptions(count=8, image_size=96))
    write_dataset(read_dataset(tmp_path / "out"), "voc", tmp_path / "voc")
    make_dataset(tmp_path / "mixed", "voc", count=12, splits=splits)
    folder = tmp_path / "mixed" / ("val" if splits else "more")
    folder.mkdir()
    for path in (tmp_path / "voc/JPEGImages").iterdir():
        if change == "renamed":
            target = shutil.copy(path, folder / path.name.replace(PASTED_MARK, "leaf"))
        else:
            decode_photo(path).image.save(target := folder / f"0c1f-{path.stem}_jpg.rf.77.png")
        shutil.copy(tmp_path / f"voc/Annotations/{path.stem}.xml", target.with_suffix(".xml"))
    checked = check_dataset(tmp_path / "mixed")
    assert [sample.split for sample in checked.dataset.samples if sample.path.parent == folder] == [
        "train"
    ] * 8
    assert checked.report.pasted == 8
    assert checked.report.problem_counts.get("pasted_outside_train", 0) == 8 * splits
    assert checked.report.splits["val"].images >= 2


@pytest.mark.parametrize("species", ["Acer palmatum", "Aesculus californica", "Populus nigra"])
def test_long_stalks_of_real_leaves_are_left_out(real_data, species):
    cutout = cut_out(decode_photo(min((real_data / "cutouts" / species).iterdir())).image)
    width, height = blade_size(cutout)
    assert width > 0.95 * cutout.image.width
    assert 0.5 < height / cutout.image.height < 0.8

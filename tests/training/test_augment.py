"""Boxes are checked against the pixels: every object is a white disc on black."""

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.inference.finder import BoxFinder
from leafscout_core.training.data.augment import compose_images, compose_targets
from leafscout_core.training.data.layout import LayoutSampler, sampling_weights
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.data.views import background_view
from leafscout_core.training.setup import set_up_run

SIZE = 128
NO_COLOUR = {"hue": 0, "saturation": 0, "brightness": 0}


def discs(folder, photos, name="discs"):
    """`photos` are (width, height, boxes); each is in both train and val."""
    samples = []
    for index, (width, height, boxes) in enumerate(photos):
        image = Image.new("RGB", (width, height))
        for left, top, right, bottom in boxes:
            ImageDraw.Draw(image).ellipse((left, top, right - 1, bottom - 1), fill="white")
        image.save(path := folder / f"{name}-{index}.png")
        labels = np.float32(boxes), np.zeros(len(boxes), np.int64), np.zeros(len(boxes), bool)
        samples += [Sample(path, width, height, *labels, split) for split in ("train", "val")]
    return Dataset(name, ("disc",), tuple(samples))


def compose(store, layout):
    layout = layout.to(store.device)
    images, _ = compose_images(store.pictures.take(layout.views), layout)
    targets = compose_targets(store.targets(layout.views), layout, SIZE, 0.0, 64)
    boxes = [boxes[present].cpu() for boxes, present in zip(targets.boxes, targets.present, strict=True)]
    return images.cpu(), boxes


def assert_boxes_fit_discs(image, boxes, tolerance):
    white = image[0] > 0.6
    unexplained = white.clone()
    for left, top, right, bottom in boxes.tolist():
        rows = slice(max(0, round(top) - tolerance), round(bottom) + tolerance)
        unexplained[rows, max(0, round(left) - tolerance) : round(right) + tolerance] = False
        if min(left, top) > 0 and max(right, bottom) < SIZE:
            inside = image[0, round(top) : round(bottom), round(left) : round(right)]
            assert inside.mean() == pytest.approx(np.pi / 4, abs=0.2)
    assert not unexplained[2:-2, 2:-2].any()  # slivers of two pixels at the edge get no box


@pytest.mark.parametrize("mosaic", [0, 1])
def test_boxes_follow_their_objects(tmp_path, tiny_options, device, mosaic):
    photos = [(160, 120, [(20, 30, 90, 70)]), (90, 180, [(10, 90, 60, 170), (30, 10, 80, 60)])]
    changes = {"mosaic": mosaic, "rotate_degrees": 40, "quarter_turns": 0.5, **NO_COLOUR}
    setup = set_up_run([discs(tmp_path, photos)], tiny_options(changes, image_size=SIZE), None, [], device)
    store = ViewStore(setup.training, SIZE, tmp_path, torch.device(device), lambda _: None)
    images, boxes = compose(
        store, LayoutSampler(setup.config, store.views, store.extents).epoch(0, 40, plain=False)
    )
    assert sum(map(len, boxes)) > 40 * (1 + 2 * mosaic)
    for image, found in zip(images, boxes, strict=True):
        assert_boxes_fit_discs(image, found, tolerance=2)


def test_blended_samples_carry_both_photos_boxes(tmp_path, tiny_options):
    options = tiny_options({"mosaic": 0, "mixup": 1}, image_size=SIZE)
    setup = set_up_run([discs(tmp_path, [(128, 128, [(50, 50, 80, 80)])])], options, None, [], "cpu")
    store = ViewStore(setup.training, SIZE, tmp_path, torch.device("cpu"), lambda _: None)
    sampler = LayoutSampler(setup.config, store.views, store.extents)
    assert [len(boxes) for boxes in compose(store, sampler.epoch(0, 4, plain=False))[1]] == [2] * 4
    assert [len(boxes) for boxes in compose(store, sampler.epoch(0, 4, plain=True))[1]] == [1] * 4


def assert_boxes_lie_on_discs(store):
    rows = torch.arange(len(store.views))
    pictures, labels = store.pictures.take(rows), store.targets(rows)
    for picture, boxes, present in zip(pictures, labels.boxes, labels.present, strict=True):
        for left, top, right, bottom in ((boxes[present] + 0.5) * SIZE).round().int().tolist():
            assert picture[top:bottom, left:right].float().mean() > 0.6 * 255


def test_tiny_objects_in_small_photos_train_enlarged_on_the_tiles_that_serve_them(tmp_path, tiny_options):
    boxes = [(x, y, x + 8, y + 8) for x in range(3, 110, 23) for y in range(5, 80, 23)]
    setup = set_up_run([discs(tmp_path, [(120, 90, boxes)])], tiny_options(image_size=SIZE), None, [], "cpu")
    crops = [view for view in setup.training if view.kind == "crop"]
    assert {view.photo_to_input for view in crops} == {3}
    served = BoxFinder(setup.config.detector(""), None, 0.5).views(120, 90)
    regions = {(v.left, v.top, v.left + v.labels.width, v.top + v.labels.height) for v in crops}
    assert regions <= {view.region for view in served}
    assert_boxes_lie_on_discs(ViewStore(crops, SIZE, tmp_path, torch.device("cpu"), lambda _: None))


def test_tiny_objects_in_large_photos_train_on_crops_that_hold_each_of_them(tmp_path, tiny_options):
    boxes = [(x, y, x + 20, y + 20) for x in range(15, 580, 70) for y in range(5, 380, 70)]
    dataset = discs(tmp_path, [(600, 400, boxes)])
    setup = set_up_run([dataset], tiny_options(image_size=SIZE), None, [], "cpu")
    assert (setup.config.tiling.working_size, setup.config.tiling.classes) == (608, ("disc",))
    crops = [view for view in setup.training if view.kind == "crop"]
    seen = {tuple(box + [view.left, view.top] * 2) for view in crops for box in view.labels.boxes}
    assert seen >= set(boxes)
    store = ViewStore(crops, SIZE, tmp_path, torch.device("cpu"), lambda _: None)
    assert_boxes_lie_on_discs(store)

    assert (
        set_up_run([dataset], tiny_options(image_size=SIZE, tile="off"), None, [], "cpu").config.tiling
        is None
    )


def test_backgrounds_get_their_share_whatever_their_number(tmp_path, tiny_options):
    dataset = discs(tmp_path, [(64, 64, [(5, 5, 40, 40)])] * 3)
    views = set_up_run([dataset], tiny_options(), None, [], "cpu").training
    weights = sampling_weights(views + [background_view(dataset.samples[0].path, 64)] * 50, 0.5, 0.1)
    assert (weights[:3].tolist(), weights[3:].sum()) == (pytest.approx([0.3] * 3), pytest.approx(0.1))

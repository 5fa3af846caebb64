import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.copies.groups import Groups, join_by_name
from leafscout_core.datasets.copies.neighbours import similar_rows
from leafscout_core.datasets.dataset import Sample
from leafscout_core.datasets.read import read_dataset
from leafscout_core.datasets.split import SHARES, choose_splits
from tests.datasets.files import PHOTO, ROW, encode, problems_of, write, xml
from tests.support.datasets import draw_background, make_dataset

AUGMENTATIONS = {
    "same": lambda image: image,
    "mirrored": ImageOps.mirror,
    "quarter": lambda image: image.rotate(90, expand=True),
    "darker": lambda image: ImageEnhance.Brightness(ImageOps.flip(image)).enhance(0.7),
    "grey": lambda image: image.convert("L"),
    "blurred": lambda image: image.filter(ImageFilter.GaussianBlur(1.5)).resize((150, 200)),
    "tilted": lambda image: image.rotate(13, Image.Resampling.BILINEAR),
    "cropped": lambda image: ImageOps.mirror(image).crop((30, 10, 240, 220)),
}


def scene(seed):
    return draw_background(np.random.default_rng(seed), (256, 256))


def yolo_files(photos):
    files = {f"{name}.jpg": encode(image) for name, image in photos.items()}
    return files | {f"{name}.txt": f"0 {ROW}" for name in photos} | {"classes.txt": "aphid"}


def test_augmented_copies_in_another_split_are_leaks(tmp_path):
    photos = {f"train/{seed}": scene(seed) for seed in range(30)}
    photos |= {f"val/other{seed}": scene(seed) for seed in range(30, 40)}
    photos |= {
        f"val/{name}": change(scene(seed)) for seed, (name, change) in enumerate(AUGMENTATIONS.items())
    }
    problems = check_dataset(write(tmp_path, yolo_files(photos))).report.problems
    leaks = {problem.file: problem.message for problem in problems if problem.kind == "leak"}
    assert set(leaks) == {f"val/{name}.jpg" for name in AUGMENTATIONS}
    for seed, name in enumerate(AUGMENTATIONS):
        assert f"train/{seed}.jpg" in leaks[f"val/{name}.jpg"]


def test_plain_photos_of_like_objects_are_not_leaks(tmp_path):
    rng, photos = np.random.default_rng(0), {}
    for index in range(150):
        image = photos[f"{('train', 'val')[index % 2]}/{index}"] = Image.new("RGB", (160, 160), "khaki")
        for x, y, width, height in rng.integers([0, 0, 12, 12], [110, 110, 50, 50], (2, 4)).tolist():
            ImageDraw.Draw(image).ellipse((x, y, x + width, y + height), "darkgreen")
    photos |= {"train/red": Image.new("RGB", (9, 9), "red"), "val/blue": Image.new("RGB", (9, 9), "blue")}
    assert check_dataset(write(tmp_path, yolo_files(photos))).report.problems == ()


@pytest.mark.parametrize("seed", range(2))
def test_own_splits_keep_copies_together(tmp_path, seed):
    photos = {
        f"{name}{source}": change(scene(source))
        for source in range(10)
        for name, change in AUGMENTATIONS.items()
    }
    dataset = read_dataset(write(tmp_path, yolo_files(photos)), seed=seed)
    placed = {(sample.path.stem[-1], sample.split) for sample in dataset.samples}
    assert Counter(split for _, split in placed) == {"train": 7, "val": 2, "test": 1}


def test_overlapping_frames_still_give_a_val_split_and_are_reported(tmp_path):
    field = Image.fromarray(np.random.default_rng(0).integers(255, size=(24, 72), dtype=np.uint8))
    field = field.resize((768, 256), Image.Resampling.BICUBIC)
    photos = {f"frame{step}": field.crop((step * 40, 0, step * 40 + 256, 256)) for step in range(10)}
    report = check_dataset(write(tmp_path, yolo_files(photos))).report
    assert report.splits["val"].images == 2
    assert report.problem_counts == {"leak": 3}


@pytest.mark.parametrize(
    ("stems", "leaders"),
    [
        (["a_jpg.rf.01", "a_JPG.rf.f2", "b_jpg.rf.01"], [0, 0, 2]),
        (["a", "a_flip", "a-crop_rot90", "a - Copy", "ab"], [0, 0, 0, 0, 4]),
        (["IMG_0001", "IMG_0001"], [0, 1]),
        (["black_rot_1", "black_rot_2", "tomato_crop_1", "tomato_crop_2"], [0, 1, 2, 3]),
    ],
)
def test_names_that_show_a_source_photo(stems, leaders):
    groups = Groups(len(stems))
    join_by_name(groups, stems)
    assert groups.leaders() == leaders


def test_neighbour_search_finds_planted_pairs_among_many_buckets():
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(3000, 40))
    vectors = np.concatenate([vectors, vectors + rng.normal(scale=0.15, size=vectors.shape)])
    codes = np.rint(127 * vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.int8)
    pairs = similar_rows(codes, np.arange(6000), 0.9, 4, lambda: None)
    assert (pairs[:, 1] - pairs[:, 0] == 3000).all()
    assert len(pairs) > 0.97 * 3000


def sample(index, class_ids, pasted=False):
    count = len(class_ids)
    labels = (np.zeros((count, 4), np.float32), np.array(class_ids, np.int64), np.zeros(count, bool))
    return Sample(Path(f"{index}.jpg"), 9, 9, *labels, "train", pasted)


def test_split_is_stratified_and_seeded():
    samples = [sample(index, [0, 1] if index < 10 else [0] if index < 200 else []) for index in range(230)]
    splits = choose_splits(samples, range(230), SHARES, 0)
    assert Counter(splits[:10]) == {"train": 7, "val": 2, "test": 1}
    assert Counter(splits[:200]) == {"train": 140, "val": 40, "test": 20}
    assert Counter(splits[200:]) == {"train": 21, "val": 6, "test": 3}
    assert choose_splits(samples[::-1], range(230), SHARES, 0)[::-1] == splits
    assert choose_splits(samples, range(230), SHARES, 1) != splits


@given(
    st.lists(
        st.tuples(st.lists(st.integers(0, 3), max_size=3), st.integers(0, 9), st.booleans()), max_size=30
    )
)
def test_split_never_parts_a_group_or_holds_out_a_pasted_image(photos):
    samples = [sample(index, class_ids, pasted) for index, (class_ids, _, pasted) in enumerate(photos)]
    groups = [group for _, group, _ in photos]
    splits = choose_splits(samples, groups, SHARES, 0)
    assert len(set(zip(groups, splits, strict=True))) == len(set(groups))
    assert all(split == "train" for split, sample in zip(splits, samples, strict=True) if sample.pasted)


def test_val_is_taken_from_train_and_a_given_test_is_kept(tmp_path):
    truth = make_dataset(tmp_path, "yolo", count=36)
    for folder in ("images", "labels"):
        shutil.rmtree(tmp_path / folder / "val")
    dataset = read_dataset(tmp_path)
    assert [sample.path for sample in dataset.split("test")] == [
        sample.path for sample in truth.split("test")
    ]
    assert 3 <= len(dataset.split("val")) <= 7


def test_photo_listed_in_two_splits_is_only_trained_on(tmp_path):
    files = {
        f"{name}.{kind}": PHOTO if kind == "jpg" else xml("aphid") for name in "ab" for kind in ("jpg", "xml")
    }
    dataset = read_dataset(write(tmp_path, files | {"train.txt": "a", "val.txt": "a\nb"}))
    assert [sample.split for sample in dataset.samples] == ["train", "val"]
    assert problems_of(dataset) == [("several_splits", "a.jpg")]

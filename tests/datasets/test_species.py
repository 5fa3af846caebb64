import shutil
from dataclasses import replace

import pytest

from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.digest import content_digest
from leafscout_core.datasets.formats.write import write_dataset
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DatasetError
from tests.datasets.files import PHOTO, ROW, problems_of, write, xml
from tests.support.datasets import make_dataset


def photos(*folders, count=3):
    return {f"{folder}/{number}.jpg": PHOTO for folder in folders for number in range(count)}


@pytest.mark.parametrize(
    "folders",
    [
        ("ginkgo", "oak"),
        ("my trees/ginkgo", "my trees/oak"),
        ("test/ginkgo", "test/oak"),
        ("train/images/ginkgo", "train/images/oak"),
        ("ginkgo/tree 1", "oak/park/tree 7"),
    ],
)
def test_each_folder_is_a_species(tmp_path, folders):
    checked = check_dataset(write(tmp_path, photos(*folders) | {"README.txt": "Trees", "sites.csv": "a"}))
    report = checked.report
    assert (report.format, report.boxes, report.backgrounds, report.problems) == ("species", 0, 0, ())
    assert {name: row.splits["train"].images for name, row in report.classes.items()} == {
        "ginkgo": 3,
        "oak": 3,
    }
    assert all(sample.species in sample.path.parts for sample in checked.dataset.samples)


@pytest.mark.parametrize("layout", ["{split}/{name}", "{name}/{split}"])
def test_split_folders_are_kept(tmp_path, layout):
    folders = [
        layout.format(split=split, name=name) for split in ("train", "test") for name in ("ash", "elm")
    ]
    report = check_dataset(write(tmp_path, photos(*folders))).report
    assert (list(report.classes), report.splits["test"].images, report.problems) == (["ash", "elm"], 6, ())


def test_check_reports_few_photos_copies_and_a_photo_filed_twice(tmp_path):
    write(tmp_path, photos("ash", "elm") | photos("oak", count=1) | {"cover.jpg": PHOTO, "ash/cut.jpg": b""})
    shutil.copy(tmp_path / "ash/0.jpg", tmp_path / "ash/again.jpg")
    shutil.copy(tmp_path / "ash/1.jpg", tmp_path / "elm/stray.jpg")
    checked = check_dataset(tmp_path)
    assert problems_of(checked.report) == [
        ("copy", "ash/again.jpg"),
        ("few_photos", ""),
        ("misfiled", "elm/stray.jpg"),
        ("no_species", "cover.jpg"),
        ("unreadable_image", "ash/cut.jpg"),
    ]
    assert len({sample.copy_group for sample in checked.dataset.samples}) == 7


def test_one_species_can_be_read_to_add_it_to_a_model(tmp_path):
    report = check_dataset(write(tmp_path, photos("new/ginkgo"))).report
    assert (list(report.classes), problems_of(report)) == (["ginkgo"], [("one_species", "")])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (photos("train/images", "val/images"), "No label files.*folder for each species"),
        (photos("june", "july") | {"june/0.json": {"shapes": []}}, "another format"),
        (photos("june", "july") | {"annotations.xml": "<annotations/>"}, "another format"),
        (photos("june", "july") | {"june/lost.xml": xml("aphid")}, "same name"),
    ],
)
def test_photos_whose_labels_went_astray_are_not_species(tmp_path, files, cause):
    with pytest.raises(DatasetError, match=cause):
        read_dataset(write(tmp_path, files))


def test_three_marked_photos_among_unmarked_ones_are_the_dataset(tmp_path):
    labels = {f"traps/{number}.txt": f"0 {ROW}" for number in range(3)} | {"classes.txt": "whitefly"}
    checked = check_dataset(write(tmp_path, photos("traps", count=9) | labels))
    assert sorted(sample.split for sample in checked.dataset.samples) == ["train", "train", "val"]
    assert (checked.report.backgrounds, checked.report.problem_counts) == (0, {"missing_label": 6})


def test_digest_follows_content_and_not_names_or_format(tmp_path):
    def digest(dataset):
        return content_digest(dataset.samples, dataset.classes)

    dataset = make_dataset(tmp_path / "a", "voc", count=6)
    write_dataset(replace(dataset, samples=dataset.samples[::-1]), "yolo", tmp_path / "b")
    assert digest(read_dataset(tmp_path / "b")) == digest(dataset)

    first, second, *others = dataset.samples
    changes = [{"boxes": first.boxes + 1}, {"path": second.path}, {"split": "val"}, {"species": "disc"}]
    changed = [replace(dataset, samples=(replace(first, **change), second, *others)) for change in changes]
    renamed = replace(dataset, classes=dataset.classes[::-1])
    assert len({digest(each) for each in (dataset, renamed, *changed)}) == 6

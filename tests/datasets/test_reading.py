import unicodedata

import numpy as np
import pytest
from PIL import Image, ImageDraw

from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DatasetError
from leafscout_core.imaging.decode import decode_photo
from tests.datasets.files import BOX, PHOTO, ROW, coco, encode, labels_of, problems_of, write, xml

APHID = ["aphid", *BOX]


def read(root, files):
    dataset = read_dataset(write(root, files))
    return labels_of(dataset, root), problems_of(dataset)


@pytest.mark.parametrize("size", [(0, 0), (640, 480), (100, 200)])
def test_voc_size_comes_from_the_photo(tmp_path, size):
    dataset = read_dataset(write(tmp_path, {"a.jpg": PHOTO, "a.xml": xml("aphid", size=size)}))
    assert (dataset.samples[0].width, dataset.samples[0].height) == (200, 100)
    assert labels_of(dataset, tmp_path) == {"a.jpg": [APHID]}
    assert problems_of(dataset) == [("wrong_size", "a.xml")]


def test_voc_decimals_parts_and_difficult(tmp_path):
    part = "<part><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>2</xmax><ymax>2</ymax></bndbox></part>"
    label = xml(("aphid", ["20.5", "10,25", " 60 ", "5e1"], part), ("aphid", BOX, "<difficult>1</difficult>"))
    [sample] = read_dataset(write(tmp_path, {"a.jpg": PHOTO, "a.xml": label})).samples
    assert sample.boxes.tolist() == [[20.5, 10.25, 60, 50], BOX]
    assert sample.ignored.tolist() == [False, True]


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff0 {ROW}\r\n\r\n",
        "\n0,0.2,0.3,0.2,0.4\n,,,,",
        "0, 0.2, 0.3, 0.2, 0.4",
        "0 0,2 0,3 0,2 0,4",
        "0;0,2;0,3;0,2;0,4",
        "0.0\t2e-1\t.3\t0.2\t0.4 ",
        f"0 {ROW} 0.93",
        "0 0.1 0.1 0.3 0.2 0.2 0.5",
        "0 0.1,0.1 0.3,0.1 0.3,0.5 0.1,0.5",
    ],
)
def test_yolo_rows_however_written(tmp_path, text):
    assert read(tmp_path, {"a.jpg": PHOTO, "a.txt": text, "classes.txt": "\ufeffaphid\r\n"}) == (
        {"a.jpg": [APHID]},
        [],
    )


def test_each_yolo_row_is_read_by_itself(tmp_path):
    rows = [
        f"0 {ROW}",
        "0 0.5 0.5 0.9 0.5 0.7 0.9",
        "aphid 0 0 1 1",
        f"7 {ROW}",
        "0 20 10 60 50",
        "0 nan 0 1 1",
        "0 1",
    ]
    dataset = read_dataset(write(tmp_path, {"a.jpg": PHOTO, "a.txt": "\n".join(rows), "obj.names": "aphid"}))
    assert labels_of(dataset, tmp_path) == {"a.jpg": [APHID, ["aphid", 100, 50, 180, 90]]}
    assert [problem.message[:6] for problem in dataset.problems] == [f"Line {n}" for n in range(3, 8)]


def test_yolo_names_stay_as_typed_and_unused_ones_keep_their_place(tmp_path):
    files = {"a.jpg": PHOTO, "a.txt": f"2 {ROW}", "data.yaml": 'names: [no, 007, "caf\\u00e9"]'}
    checked = check_dataset(write(tmp_path, files))
    assert checked.dataset.classes == ("no", "007", "café")
    assert checked.report.problem_counts["unused_class"] == 2


def test_yolo_without_names_is_reported(tmp_path):
    dataset = read_dataset(write(tmp_path, {"a.jpg": PHOTO, "a.txt": f"10 {ROW}\n9 {ROW}"}))
    assert (dataset.classes, problems_of(dataset)) == (("9", "10"), [("unnamed_classes", "")])


def test_coco_ids_crowds_polygons_and_a_parent_named_like_its_child(tmp_path):
    categories = [
        {"id": 0, "name": "aphid", "supercategory": "none"},
        {"id": 40, "name": "thrips", "supercategory": "aphid"},
        {"id": 7, "name": "aphid", "supercategory": "aphid"},
        {"id": 9, "name": "mite", "supercategory": "mite"},
    ]
    document = coco({"a.jpg": 7}, categories)
    document["annotations"] += [
        {"image_id": "0", "category_id": 40.0, "segmentation": [[1, 2, 9, 2, 5, 8]], "iscrowd": 1},
        {"image_id": 0, "category_id": 3, "bbox": [1, 1, 5, 5]},
    ]
    dataset = read_dataset(write(tmp_path, {"a.jpg": PHOTO, "labels.json": document}))
    assert dataset.classes == ("thrips", "aphid", "mite")
    assert labels_of(dataset, tmp_path) == {"a.jpg": [APHID, ["thrips", 1, 2, 9, 8]]}
    assert dataset.samples[0].ignored.tolist() == [False, True]
    assert problems_of(dataset) == [("bad_box", "a.jpg")]


@pytest.mark.parametrize("label", ["xml", "json"])
def test_litter_is_skipped_and_unicode_forms_are_paired(tmp_path, label):
    photo, stem = unicodedata.normalize("NFD", "Žluťoučký.JPG"), "Žluťoučký"
    files = {photo: PHOTO, f"{stem}.{label}": xml("aphid") if label == "xml" else coco({f"{stem}.jpg": 1})}
    litter = [
        f"__MACOSX/._{photo}",
        f"._{stem}.{label}",
        ".DS_Store",
        "Thumbs.db",
        ".ipynb_checkpoints/a.jpg",
    ]
    assert read(tmp_path, files | dict.fromkeys(litter, b"\0\5\26\7")) == ({photo: [APHID]}, [])


def test_empty_and_missing_labels_are_background_but_unreadable_ones_are_not(tmp_path):
    files = {f"{name}.jpg": PHOTO for name in ("good", "empty", "missing", "broken")}
    files |= {
        "good.xml": xml("aphid"),
        "empty.xml": xml(),
        "broken.xml": xml("aphid")[:90],
        "lost.xml": xml("aphid"),
    }
    assert read(tmp_path, files) == (
        {"good.jpg": [APHID], "empty.jpg": [], "missing.jpg": []},
        [
            ("label_without_image", "lost.xml"),
            ("missing_label", "missing.jpg"),
            ("unreadable_label", "broken.xml"),
        ],
    )


def test_damaged_photos_are_left_out(tmp_path):
    write(tmp_path, {f"{split}/{name}.txt": f"0 {ROW}" for split in ("train", "val") for name in "ab"})
    write(tmp_path, {"train/a.jpg": PHOTO, "val/a.jpg": PHOTO, "val/b.jpg": b"", "classes.txt": "aphid"})
    write(tmp_path, {"train/b.jpg": (tmp_path / "train/a.jpg").read_bytes()[:-900]})
    report = check_dataset(tmp_path).report
    assert (report.images, report.boxes) == (2, 2)
    assert problems_of(report) == [("unreadable_image", "train/b.jpg"), ("unreadable_image", "val/b.jpg")]


def test_boxes_are_clipped_or_dropped_and_spellings_merged(tmp_path):
    label = xml(
        "aphid",
        "aphid",
        ("Aphid", [-20, 10, 260, 50]),
        ("aphid ", [300, 10, 340, 50]),
        ("aphid", [20, 10, 20, 50]),
        ("aphid", [20, 10, "inf", 50]),
        ("aphid", [0, 0, 201, 101]),
    )
    labels, problems = read(tmp_path, {"a.jpg": PHOTO, "a.xml": label})
    assert labels == {"a.jpg": [APHID, ["aphid", 0, 10, 200, 50], ["aphid", 0, 0, 200, 100]]}
    kinds = ["box_clipped", *["box_dropped"] * 3, *["class_spelling"] * 2, "duplicate_box"]
    assert problems == [(kind, "a.xml") for kind in kinds]


@pytest.mark.parametrize("frame", ["upright", "stored"])
@pytest.mark.parametrize("orientation", [5, 6, 7, 8])
def test_labels_are_upright_unless_the_declared_size_shows_otherwise(tmp_path, orientation, frame):
    stored = Image.new("RGB", (200, 100))
    ImageDraw.Draw(stored).rectangle((20, 10, 59, 49), "white")
    exif = Image.Exif()
    exif[0x0112] = orientation
    photo = encode(stored, "PNG", exif=exif)
    expected = list(decode_photo(photo).image.getbbox())
    label = xml(("aphid", expected), size=(100, 200)) if frame == "upright" else xml("aphid")
    labels, problems = read(tmp_path, {"a.png": photo, "a.xml": label})
    assert labels == {"a.png": [["aphid", *expected]]}
    assert problems == [("rotated_labels", "a.xml")] * (frame == "stored")


@pytest.mark.parametrize(
    "labels",
    [
        {"train/labels/1.xml": xml("aphid"), "train/labels/2.xml": xml("thrips")},
        {"train/labels/1.txt": f"0 {ROW}", "train/labels/2.txt": f"1 {ROW}", "obj.names": "aphid\nthrips"},
        {"train/_annotations.coco.json": coco({"1.jpg": 1, "2.jpg": 2})},
        {"annotations/instances_train.json": coco({"1.jpg": 1, "2.jpg": 2})},
    ],
)
def test_label_of_a_lost_photo_does_not_go_to_a_namesake(tmp_path, labels):
    found, problems = read(tmp_path, {"train/images/1.jpg": PHOTO, "val/images/2.jpg": PHOTO} | labels)
    assert found == {"train/images/1.jpg": [APHID], "val/images/2.jpg": []}
    assert [kind for kind, _ in problems] == ["label_without_image", "missing_label"]


def test_label_studio_boxes_are_upright_despite_its_declared_size(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    document = coco({"a.jpg": 1}) | {"info": {"contributor": "Label Studio"}}
    files = {"a.jpg": encode(Image.new("RGB", (200, 100)), exif=exif), "result.json": document}
    assert read(tmp_path, files) == ({"a.jpg": [APHID]}, [])


def test_paths_in_a_dataset_never_lead_out_of_it(tmp_path):
    outside = write(
        tmp_path / "outside", {"images/x.jpg": PHOTO, "labels/x.txt": f"0 {ROW}", "names": "secret"}
    )
    files = {
        "a.jpg": PHOTO,
        "a.txt": f"0 {ROW}",
        "data.yaml": f"path: {outside}\ntrain: images\nval: ../outside/images\nnames: {outside}/names\n",
        "test.txt": f"{outside}/images/x.jpg\n../outside/images/x.jpg\n",
        "x.xml": xml("aphid", head=f"<filename>../outside/images/x.jpg</filename><path>{outside}</path>"),
        "result.json": coco({f"{outside}/images/x.jpg": 1, "../outside/images/x.jpg": 1}),
        "e.xml": f'<!DOCTYPE a [<!ENTITY e SYSTEM "file://{outside}/names">]>' + xml("&e;"),
        "e.jpg": PHOTO,
    }
    assert read(tmp_path / "inside", files)[0] == {"a.jpg": [["0", *BOX]]}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.xml": xml("aphid")}, "no photos.*export with images"),
        ({"inner.zip": b"PK"}, "inner.zip. Unpack"),
        ({"a.jpg": PHOTO}, "No label files"),
        ({"a.jpg": PHOTO, "a.txt": ""}, "all empty"),
        ({"a.jpg": PHOTO, "b.xml": xml("aphid")}, "b.xml.*same name"),
        ({"images/a.jpg": PHOTO, "labels/b.txt": f"0 {ROW}"}, "b.txt.*same name"),
        ({"a.jpg": PHOTO, "a.txt": "0 20 10 60 50"}, "a.txt.*not fractions"),
        ({"a.jpg": PHOTO, "a.txt": f"0 {ROW} # é".encode("cp1252")}, "a.txt.*Save it as UTF-8"),
        ({"a.jpg": PHOTO, "annotations.xml": "<annotations><image/></annotations>"}, "another format"),
        ({"a.jpg": PHOTO, "a.json": {"shapes": []}}, "a.json is in another format"),
        ({"a.jpg": PHOTO, "x.json": '{"images": [{"id"'}, "x.json is not valid JSON"),
        ({"a.jpg": PHOTO, "x.json": {"images": [3], "annotations": []}}, "x.json is not valid COCO"),
        ({"a.jpg": PHOTO, "a.txt": f"0 {ROW}", "data.yaml": "names: [a"}, "data.yaml is not valid YAML"),
        (
            {"a.jpg": PHOTO, "a.txt": f"0 {ROW}", "classes.txt": "蚜虫".encode("gbk")},
            "classes.txt is not UTF-8",
        ),
    ],
)
def test_unusable_dataset_is_refused_with_its_cause(tmp_path, files, cause):
    with pytest.raises(DatasetError, match=cause):
        read_dataset(write(tmp_path, files))


def test_report_counts_by_class_and_split(tmp_path):
    files = {f"{name}.jpg": PHOTO for name in ("train/a", "train/b", "val/c", "loose")}
    files |= {"train/a.xml": xml("aphid", ("aphid", [0, 0, 10, 10]), "thrips"), "train/b.xml": xml()}
    files |= {"val/c.xml": xml(("aphid", [0, 0, 20, 45])), "loose.xml": xml()}
    report = check_dataset(write(tmp_path, files)).report
    assert (report.images, report.boxes, report.backgrounds) == (4, 4, 2)
    aphid = report.classes["aphid"]
    assert (aphid.images, aphid.boxes, aphid.splits["train"].boxes, aphid.splits["val"].boxes) == (2, 3, 2, 1)
    assert np.allclose([aphid.box_size.min, aphid.box_size.median, aphid.box_size.max], [10, 30, 40])
    assert problems_of(report) == [("class_not_in_split", ""), ("no_split", "loose.jpg")]

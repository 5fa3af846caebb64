"""Labels as CVAT, Label Studio, trackers and people's editors write them."""

import json

import pytest
import yaml

from leafscout_core.datasets.check import check_dataset
from leafscout_core.datasets.formats.write import dataset_files
from leafscout_core.datasets.read import read_dataset
from leafscout_core.errors import DatasetError
from tests.datasets.files import BOX, PHOTO, ROW, coco, write, xml
from tests.datasets.test_reading import APHID, read
from tests.datasets.test_writing import photo

YOLO = {"a.jpg": PHOTO, "a.txt": f"0 {ROW}"}


def coco_box(bbox, **more):
    document = coco({"a.jpg": 1})
    document["annotations"][0] |= {"bbox": bbox, **more}
    return {"a.json": document}


def cvat_turn(degrees):
    return f"<attributes><attribute><name>rotation</name><value>{degrees}</value></attribute></attributes>"


@pytest.mark.parametrize(
    ("degrees", "expected"),
    [(0, [60, 45, 140, 55]), (90, [95, 10, 105, 90]), (210, [62.86, 25.67, 137.14, 74.33])],
)
@pytest.mark.parametrize("format", ["coco", "voc"])
def test_a_turned_box_gives_its_enclosing_box(tmp_path, format, degrees, expected):
    voc = {"a.xml": xml(("aphid", [60, 45, 140, 55], cvat_turn(degrees)))}
    labels = voc if format == "voc" else coco_box([60, 45, 80, 10], attributes={"rotation": degrees})
    assert read(tmp_path, {"a.jpg": PHOTO, **labels}) == ({"a.jpg": [["aphid", *expected]]}, [])


@pytest.mark.parametrize(
    "labels",
    [
        coco_box([60, 50, -40, -40]),
        {"a.xml": xml(("aphid", [60, 10, 20, 50]))},
        {"a.txt": "0 0.2 0.3 -0.2 0.4"},
        {"a.txt": f"0 {ROW} 0.83 12"},
        {"a.txt": f"0 {ROW} 12 0.83"},
        {"a.txt": f"0 {ROW} 12"},
        {"a.txt": "0 0.1 0.1 0.3 0.1 0.3 0.5 0.1 0.5 0.83 12"},
        {"a.txt": f"0 {ROW} 0.2 0.2 2 0 0 0"},
        {"a.txt": f"0 {ROW}\r".encode("utf-16")},
        {"a.xml": xml("aphid").upper().replace("APHID", "aphid")},
        {"a.jpg.txt": f"0 {ROW}"},
    ],
)
def test_boxes_however_drawn_and_whatever_follows_them(tmp_path, labels):
    assert read(tmp_path, {"a.jpg": PHOTO, "classes.txt": "aphid", **labels}) == ({"a.jpg": [APHID]}, [])


@pytest.mark.parametrize(
    ("other_row", "box", "is_reported"),
    [
        ("", BOX, True),
        ("0 0.7 0.7 0.1 0.1 0.9 2", BOX, False),
        ("0 0.7 0.7 0.1 0.1", [40, 30, 166, 100], True),
        ("0 0.7 0.7 0.8 0.7 0.8 0.8 0.7 0.8", [40, 30, 166, 100], False),
    ],
)
def test_other_rows_tell_track_1_from_a_triangle(tmp_path, other_row, box, is_reported):
    labels, problems = read(tmp_path, YOLO | {"a.txt": f"0 {ROW} 0.83 1\n{other_row}", "obj.names": "aphid"})
    assert (labels["a.jpg"][0], problems) == (["aphid", *box], [("ambiguous_box", "a.txt")] * is_reported)


@pytest.mark.parametrize(
    "stem", ["p%C3%AAcher%201", "pe%CC%82cher%201", "0a1b2c3d-p%C3%AAcher%201", "0a1b2c3d__pêcher 1"]
)
@pytest.mark.parametrize("format", ["yolo", "coco"])
def test_label_studios_names_are_paired(tmp_path, format, stem):
    labels = (
        {f"labels/{stem}.txt": f"0 {ROW}"} if format == "yolo" else {"result.json": coco({f"{stem}.png": 1})}
    )
    files = {"images/pêcher 1.png": PHOTO, "classes.txt": "aphid", **labels}
    assert read(tmp_path, files) == ({"images/pêcher 1.png": [APHID]}, [])


def test_an_escaped_name_does_not_take_another_labels_photo(tmp_path):
    files = {"a b.jpg": PHOTO, "a b.txt": f"0 {ROW}", "a%20b.txt": "0 .5 .5 1 1", "classes.txt": "aphid"}
    assert read(tmp_path, files) == ({"a b.jpg": [APHID]}, [("label_without_image", "a%20b.txt")])


@pytest.mark.parametrize(
    ("declared", "encoding"), [("gb2312", "gbk"), ("Big5", "big5"), ("gb2312", "utf-8"), ("UTF-16", "utf-16")]
)
def test_xml_is_read_in_the_encoding_that_it_declares(tmp_path, declared, encoding):
    label = f'<?xml version="1.0" encoding="{declared}"?>{xml("粉虱")}'.encode(encoding)
    assert read(tmp_path, {"a.jpg": PHOTO, "a.xml": label}) == ({"a.jpg": [["粉虱", *BOX]]}, [])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (YOLO | {"data.yaml": "names:\n  0:aphid\n  1:thrips"}, "Line 2 .*space after its colon"),
        (YOLO | {"data.yaml": "names:\n  0: aphid\n  1:thrips"}, "Line 3 .*space after its colon"),
        (YOLO | {"data.yaml": "train: .\nnames:\n0: aphid"}, "Line 3 .*two spaces"),
        (YOLO | {"data.yaml": "names:\n\t0: aphid"}, "Line 2 .*tab"),
        (YOLO | {"data.yaml": "names: aphid, thrips"}, r"list such as `\[aphid"),
        (YOLO | {"data.yaml": "names:\naphid\nthrips"}, "near line .*indented"),
        ({"a.jpg": PHOTO, "a.xml": xml("蚜虫").encode("gbk")}, "not UTF-8"),
        ({"a.jpg": PHOTO, "a.xml": xml("aphid & ant")}, "line 1.*& or <"),
        ({"a.jpg": PHOTO, **coco_box([1, 1, 9, 9], iscrowd=1)}, "Every box is marked `iscrowd`"),
        ({"a.jpg": PHOTO, "a.json": '{"images": ["é"]}'.encode("cp1252")}, "not UTF-8"),
        (
            {"a.jpg": PHOTO, "a.json": json.dumps({"images": [{"id": 1}], "annotations": []})},
            "no `file_name`",
        ),
        ({"a.dng": b"II*"}, "RAW"),
    ],
)
def test_a_refusal_names_the_real_cause(tmp_path, files, cause):
    with pytest.raises(DatasetError, match=cause):
        read_dataset(write(tmp_path, files))


@pytest.mark.parametrize(
    ("train", "val", "kind"), [("", f"0 {ROW}", "no_training"), (f"0 {ROW}", "", "no_validation")]
)
def test_the_check_says_what_training_would(tmp_path, train, val, kind):
    files = {
        "train/a.jpg": PHOTO,
        "train/a.txt": train,
        "val/b.jpg": PHOTO,
        "val/b.txt": val,
        "obj.names": "a",
    }
    assert check_dataset(write(tmp_path, files)).report.problem_counts[kind] == 1


@pytest.mark.parametrize("splits", [[None], ["train"], ["train", "val", "test"]])
def test_yolo_export_has_what_cvat_reads_as_subsets(splits):
    """CVAT takes each key but `names` for a subset, whose photos lie in `images/SUBSET`."""
    files = dict(dataset_files("yolo", ["aphid"], [photo(f"{split}.jpg", split=split) for split in splits]))
    config = yaml.safe_load(b"".join(files["data.yaml"]))
    assert config.pop("names") == ["aphid"]
    assert config == {split or "train": f"images/{split or 'train'}" for split in splits}
    assert sorted(config.values()) == sorted(
        name.rpartition("/")[0] for name in files if name.endswith(".jpg")
    )


def test_a_photo_whose_boxes_cannot_be_read_is_not_background(tmp_path):
    files = YOLO | {"b.jpg": PHOTO, "b.txt": "0 20 10 60 50", "classes.txt": "aphid"}
    assert read(tmp_path, files) == ({"a.jpg": [APHID]}, [("bad_box", "b.txt"), ("photo_left_out", "b.jpg")])

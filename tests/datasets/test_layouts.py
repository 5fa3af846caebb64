"""Every layout holds an aphid photo for training and a thrips photo for validation."""

import pytest

from leafscout_core.datasets.read import read_dataset
from tests.datasets.files import BOX, PHOTO, ROW, coco, labels_of, write, xml

APHID, THRIPS, NAMES = f"0 {ROW}\n", f"1 {ROW}\n", "aphid\nthrips\n"
YAML_NAMES = "names: [aphid, thrips]\n"
ROBOFLOW_SOURCE = "<source><database>roboflow.com</database></source>"
ROBOFLOW_CATEGORIES = [
    {"id": 0, "name": "pests", "supercategory": "none"},
    {"id": 1, "name": "aphid", "supercategory": "pests"},
    {"id": 2, "name": "thrips", "supercategory": "pests"},
]
FROM_ZERO = [{"id": 0, "name": "aphid"}, {"id": 1, "name": "thrips"}]

UNSPLIT = {
    "voc LabelImg, beside": {"a.jpg": PHOTO, "a.xml": xml("aphid"), "b.JPG": PHOTO, "b.xml": xml("thrips")},
    "voc LabelImg, own folders": {
        "june/a.png": PHOTO,
        "june/b.jpg": PHOTO,
        "saved/a.xml": xml("aphid", head=r"<filename>b.jpg</filename><path>C:\old\b.jpg</path>"),
        "saved/b.xml": xml("thrips"),
    },
    "voc renamed labels": {
        "a.jpg": PHOTO,
        "b.jpg": PHOTO,
        "a.jpg.xml": xml("aphid"),
        "0002.xml": xml("thrips", head="<filename>b.jpg</filename>"),
    },
    "voc LabelImg, format switched midway": {
        "a.jpg": PHOTO,
        "a.xml": xml("aphid"),
        "b.jpg": PHOTO,
        "b.txt": THRIPS,
        "classes.txt": NAMES,
    },
    "yolo LabelImg": {"a.jpg": PHOTO, "a.txt": APHID, "b.jpg": PHOTO, "b.txt": THRIPS, "classes.txt": NAMES},
    "yolo LabelImg, a class list in each folder": {
        "north/1.jpg": PHOTO,
        "north/1.txt": APHID,
        "north/classes.txt": NAMES,
        "south/1.jpg": PHOTO,
        "south/1.txt": APHID,
        "south/classes.txt": "thrips\naphid\n",
    },
    "yolo Label Studio": {
        "images/0c1f-a.jpg": PHOTO,
        "images/77be-b.jpg": PHOTO,
        "labels/0c1f-a.txt": APHID,
        "labels/77be-b.txt": THRIPS,
        "classes.txt": NAMES,
        "notes.json": {"categories": FROM_ZERO, "info": {"contributor": "Label Studio"}},
    },
    "coco Label Studio": {
        "images/0c1f-a.jpg": PHOTO,
        "images/77be-b é.jpg": PHOTO,
        "result.json": coco(
            {"images\\3/0c1f-a.jpg": 0, "../../media/upload/3/77be-b%20%C3%A9.jpg": 1}, FROM_ZERO
        ),
    },
    "voc Label Studio": {
        "images/0c1f-a.jpg": PHOTO,
        "images/77be-b.jpg": PHOTO,
        "Annotations/0c1f-a.xml": '<?xml version="1.0" encoding="utf-8"?>\n' + xml("aphid"),
        "Annotations/77be-b.xml": xml("thrips"),
    },
    "voc CVAT, one task": {
        "JPEGImages/north/1.jpg": PHOTO,
        "JPEGImages/south/1.jpg": PHOTO,
        "SegmentationClass/north/1.png": PHOTO,
        "Annotations/north/1.xml": xml("aphid"),
        "Annotations/south/1.xml": xml("thrips"),
        "ImageSets/Main/default.txt": "north/1\nsouth/1\n",
        "labelmap.txt": "# label:color_rgb:parts:actions\naphid:1,2,3::\nbackground:0,0,0::\nthrips:::\n",
    },
    "yolo CVAT, one task": {
        "obj_train_data/a.jpg": PHOTO,
        "obj_train_data/a.txt": APHID,
        "obj_train_data/b.jpg": PHOTO,
        "obj_train_data/b.txt": THRIPS,
        "train.txt": "data/obj_train_data/a.jpg\ndata/obj_train_data/b.jpg\n",
        "obj.names": NAMES,
        "obj.data": "classes = 2\ntrain = data/train.txt\nnames = data/obj.names\n",
    },
    "coco CVAT, one task": {
        "images/default/a.jpg": PHOTO,
        "images/default/b.jpg": PHOTO,
        "annotations/instances_default.json": coco({"a.jpg": 1, "b.jpg": 2}),
    },
}

SPLIT = {
    "voc CVAT project": {
        "JPEGImages/a 1.jpg": PHOTO,
        "JPEGImages/b.jpg": PHOTO,
        "Annotations/a 1.xml": xml("aphid"),
        "Annotations/b.xml": xml("thrips"),
        "ImageSets/Main/Train.txt": "a 1\r\n",
        "ImageSets/Main/Validation.txt": "b\r\n",
        "ImageSets/Main/aphid_Train.txt": "a 1  1\n",
        "ImageSets/Layout/Train.txt": "b\n",
    },
    "yolo CVAT project": {
        "obj_Train_data/1.jpg": PHOTO,
        "obj_Train_data/1.txt": APHID,
        "obj_Validation_data/1.jpg": PHOTO,
        "obj_Validation_data/1.txt": THRIPS,
        "Train.txt": "data/obj_Train_data/1.jpg\n",
        "Validation.txt": "data/obj_Validation_data/1.jpg\n",
        "obj.names": NAMES,
    },
    "yolo CVAT, Ultralytics": {
        "images/first/1.jpg": PHOTO,
        "labels/first/1.txt": APHID,
        "images/second/1.jpg": PHOTO,
        "labels/second/1.txt": THRIPS,
        "first.txt": "data/images/first/1.jpg\n",
        "second.txt": "./images/second/1.jpg\n",
        "data.yaml": "path: .\ntrain: first.txt\nval: second.txt\nnames:\n  1: thrips\n  0: aphid\n",
    },
    "coco CVAT project": {
        "images/Train/1.jpg": PHOTO,
        "images/Validation/1.jpg": PHOTO,
        "annotations/instances_Train.json": coco({"1.jpg": 1}),
        "annotations/instances_Validation.json": coco({"1.jpg": 2}),
    },
    "coco 2017": {
        "train2017/1.jpg": PHOTO,
        "val2017/1.jpg": PHOTO,
        "annotations/instances_train2017.json": coco({"1.jpg": 1}),
        "annotations/instances_val2017.json": coco({"1.jpg": 2}),
        "annotations/captions_val2017.json": {"images": [], "annotations": [{"caption": "a leaf"}]},
    },
    "coco, one folder of photos": {
        "images/a.jpg": PHOTO,
        "images/b.jpg": PHOTO,
        "train.json": coco({"a.jpg": 1}),
        "val.json": coco({"b.jpg": 90}, [{"id": 90, "name": "thrips"}, {"id": 1, "name": "aphid"}]),
        "camera.json": {"images": ["a.jpg"]},
    },
    "yolo Roboflow": {
        "train/images/a_jpg.rf.01.jpg": PHOTO,
        "train/labels/a_jpg.rf.01.txt": APHID,
        "valid/images/b_jpg.rf.02.jpg": PHOTO,
        "valid/labels/b_jpg.rf.02.txt": THRIPS,
        "README.roboflow.txt": "Exported via roboflow.com",
        "data.yaml": "train: ../train/images\nval: ../valid/images\ntest: ../test/images\nnc: 2\n"
        + YAML_NAMES,
    },
    "yolo Roboflow, Darknet": {
        "train/a.jpg": PHOTO,
        "train/a.txt": APHID,
        "train/_darknet.labels": NAMES,
        "valid/b.jpg": PHOTO,
        "valid/b.txt": THRIPS,
        "valid/_darknet.labels": NAMES,
    },
    "voc Roboflow": {
        "train/a.jpg": PHOTO,
        "train/a.xml": xml(("aphid", [21, 11, 61, 51]), head=ROBOFLOW_SOURCE),
        "valid/b.jpg": PHOTO,
        "valid/b.xml": xml(("thrips", [21, 11, 61, 51]), head=ROBOFLOW_SOURCE),
    },
    "coco Roboflow": {
        "train/1.jpg": PHOTO,
        "train/_annotations.coco.json": coco({"1.jpg": 1}, ROBOFLOW_CATEGORIES),
        "valid/1.jpg": PHOTO,
        "valid/_annotations.coco.json": coco({"1.jpg": 2}, ROBOFLOW_CATEGORIES),
    },
    "yolo stale Windows paths": {
        "images/june/1.jpg": PHOTO,
        "labels/june/1.txt": APHID,
        "images/july/1.jpg": PHOTO,
        "labels/july/1.txt": THRIPS,
        "pests.yml": 'path: "C:\\Users\\me"\ntrain: "D:\\x\\images\\june"\nval: [images\\july]\n'
        + YAML_NAMES,
    },
}


@pytest.mark.parametrize("wrapper", ["", "export/test/"])
@pytest.mark.parametrize("layout", [*UNSPLIT, *SPLIT])
def test_layout_is_recognised(tmp_path, layout, wrapper):
    files = (UNSPLIT | SPLIT)[layout]
    dataset = read_dataset(write(tmp_path, {wrapper + name: content for name, content in files.items()}))

    first, second = [wrapper + name for name, content in files.items() if content is PHOTO][:2]
    assert labels_of(dataset, tmp_path) == {first: [["aphid", *BOX]], second: [["thrips", *BOX]]}
    assert (dataset.format, dataset.classes, dataset.problems) == (
        layout.split()[0].strip(","),
        ("aphid", "thrips"),
        (),
    )
    splits = {dataset.classes[sample.class_ids[0]]: sample.split for sample in dataset.samples}
    assert sorted(splits.values()) == ["train", "val"]
    if layout in SPLIT:
        assert splits == {"aphid": "train", "thrips": "val"}

"""Writes datasets file by file, as other tools do, without the product's writers."""

import io
import json
import zlib

import numpy as np

from tests.support.datasets import draw_background

SIZE = (200, 100)
BOX = [20, 10, 60, 50]
ROW = "0.2 0.3 0.2 0.4"  # BOX, for YOLO
PHOTO = object()


def encode(image, format="JPEG", **options):
    buffer = io.BytesIO()
    image.save(buffer, format, **options)
    return buffer.getvalue()


def write(root, files):
    """PHOTO stands for a photo unlike any other, and a dict or list for JSON."""
    for name, content in files.items():
        if content is PHOTO:
            content = encode(draw_background(np.random.default_rng(zlib.crc32(name.encode())), SIZE))
        elif isinstance(content, dict | list):
            content = json.dumps(content)
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def xml(*objects, size=SIZE, head=""):
    """Each object is a name, or (name, box), or (name, box, further tags)."""
    parts = []
    for item in objects:
        name, box, more = (item, BOX, "") if isinstance(item, str) else (*item, "")[:3]
        corners = "".join(
            f"<{t}>{v}</{t}>" for t, v in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True)
        )
        parts.append(f"<object><name>{name}</name>{more}<bndbox>{corners}</bndbox></object>")
    sizes = f"<size><width>{size[0]}</width><height>{size[1]}</height><depth>3</depth></size>"
    return f"<annotation>{head}{sizes}{''.join(parts)}</annotation>"


def coco(images, categories=None):
    """`images` maps a file name to the category id of its one box."""
    return {
        "images": [
            {"id": n, "file_name": name, "width": 200, "height": 100} for n, name in enumerate(images)
        ],
        "categories": categories or [{"id": 1, "name": "aphid"}, {"id": 2, "name": "thrips"}],
        "annotations": [
            {"id": n, "image_id": n, "category_id": category, "bbox": [20, 10, 40, 40], "iscrowd": 0}
            for n, category in enumerate(images.values())
        ],
    }


def labels_of(dataset, root):
    """Each photo's boxes, as `[name, x1, y1, x2, y2]`, by its path."""
    return {
        sample.path.relative_to(root).as_posix(): [
            [dataset.classes[class_id], *(round(value, 2) for value in box)]
            for class_id, box in zip(sample.class_ids, sample.boxes.tolist(), strict=True)
        ]
        for sample in dataset.samples
    }


def problems_of(dataset):
    return sorted((problem.kind, problem.file) for problem in dataset.problems)

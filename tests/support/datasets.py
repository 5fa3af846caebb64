"""Small generated datasets that a tiny network can learn: each class has its own shape and colour."""

import io
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.formats.write import dataset_files, labelled_photos, write_files

CLASSES = ("disc", "square", "triangle")
COLOURS = ((235, 40, 40), (40, 70, 235), (245, 225, 40), (240, 240, 240), (220, 50, 220), (40, 220, 220))
SPLIT_CYCLE = ("train",) * 4 + ("val", "test")


def draw_background(rng, size):
    """A green texture that differs from photo to photo, so that no two pass for copies."""
    patches = rng.integers(-30, 30, (24, 24, 1)) + np.array([60, 110, 60])
    return Image.fromarray(patches.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)


def draw_shapes(rng, size=(64, 64), class_count=3, first_class=None):
    """A photo with one to three shapes, each in its own quarter. Returns the photo, boxes and class ids."""
    image = draw_background(rng, size)
    draw = ImageDraw.Draw(image)
    half_width, half_height = size[0] // 2, size[1] // 2
    quarters = rng.permutation(4)[: rng.integers(1, 4)]
    class_ids = rng.integers(class_count, size=len(quarters))
    if first_class is not None:
        class_ids[0] = first_class
    boxes = []
    for quarter, class_id in zip(quarters, class_ids, strict=True):
        side = int(min(half_width, half_height) * rng.uniform(0.5, 0.9))
        x = int(quarter % 2 * half_width + rng.integers(half_width - side))
        y = int(quarter // 2 * half_height + rng.integers(half_height - side))
        right, bottom, colour = x + side - 1, y + side - 1, COLOURS[class_id % len(COLOURS)]
        if class_id % 3 == 0:
            draw.ellipse((x, y, right, bottom), colour)
        elif class_id % 3 == 1:
            draw.rectangle((x, y, right, bottom), colour)
        else:
            draw.polygon([(x, bottom), (right, bottom), (x + side // 2, y)], colour)
        boxes.append((x, y, x + side, y + side))
    return image, np.array(boxes, np.float32), class_ids


def make_dataset(root, format="yolo", *, count=24, size=(64, 64), classes=CLASSES, splits=True, seed=0):
    """Writes a dataset under `root` and returns its truth. Without `splits`, the truth says `train`."""
    rng = np.random.default_rng(seed)
    root = Path(root)
    with tempfile.TemporaryDirectory() as scratch:
        samples = []
        for index in range(count):
            first_class = (index + index // len(SPLIT_CYCLE)) % len(classes)
            image, boxes, class_ids = draw_shapes(rng, size, len(classes), first_class)
            path = Path(scratch, f"photo-{index:05}.jpg")
            image.save(path, quality=92)
            split = SPLIT_CYCLE[index % len(SPLIT_CYCLE)] if splits else "train"
            samples.append(Sample(path, *size, boxes, class_ids, np.zeros(len(boxes), bool), split))
        truth = Dataset(root.name, tuple(classes), tuple(samples), format)
        photos = (photo if splits else replace(photo, split=None) for photo in labelled_photos(truth))
        write_files(dataset_files(format, classes, photos), root)
    written = {path.name: path for path in root.rglob("*.jpg")}
    return replace(truth, samples=tuple(replace(s, path=written[s.path.name]) for s in samples))


def zip_folder(root):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted(Path(root).rglob("*")):
            archive.write(path, path.relative_to(root))
    return buffer.getvalue()

"""The benchmark's photos and training set, made from the real datasets' `train` splits."""

import math
import random
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pillow_heif
import yaml
from PIL import Image

from leafscout_core.boxes import box_centres, box_sizes, scale_boxes
from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.datasets.read import read_dataset

SMALL, LARGE, CAMERA = "640×480", "12 MP", "Camera files"
TRAINING_PHOTOS = 160
CROWD = 2000
_LEAST_CAMERA_PIXELS = 8_000_000


@dataclass(frozen=True)
class Inputs:
    folder: Path

    def photos(self, size: str) -> list[Path]:
        return sorted((self.folder / {SMALL: "small", LARGE: "large", CAMERA: "camera"}[size]).iterdir())

    @property
    def dataset(self) -> Path:
        return self.folder / "dataset"


def make_inputs(data: Path, folder: Path) -> Inputs:
    """Large photos are mosaics: an enlarged photo would lack detail, and so decode too easily."""
    inputs = Inputs(folder)
    if (folder / "complete").exists():
        return inputs
    shutil.rmtree(folder, ignore_errors=True)
    for kind in ("small", "large", "camera"):
        (folder / kind).mkdir(parents=True)
    for path in (data / "photos").rglob("*.[jJ][pP][gG]"):
        if math.prod(Image.open(path).size) >= _LEAST_CAMERA_PIXELS:
            shutil.copyfile(path, folder / "camera" / path.name)
    leaves = read_dataset(data / "leaves")
    samples = leaves.split("train")
    chooser = random.Random(0)
    for index, sample in enumerate(chooser.sample(samples, 48)):
        Image.open(sample.path).resize((640, 480)).save(folder / "small" / f"{index:02}.jpg", quality=90)
    for index in range(8):
        mosaic = _mosaic([Image.open(sample.path) for sample in chooser.sample(samples, 48)], 8, 504)
        mosaic.save(folder / "large" / f"{index:02}.jpg", quality=90)
    pillow_heif.register_heif_opener()
    mosaic.save(folder / "large.png")
    mosaic.save(folder / "large.heic", quality=50, tile_size=512, enc_params={"preset": "ultrafast"})
    _crowd(read_dataset(data / "traps").split("train")).save(folder / "crowd.jpg", quality=95)
    _write_dataset(leaves, chooser.sample(samples, TRAINING_PHOTOS + 2), inputs.dataset)
    (folder / "complete").touch()
    return inputs


def _mosaic(pieces: Sequence[Image.Image], columns: int, side: int) -> Image.Image:
    mosaic = Image.new("RGB", (columns * side, len(pieces) // columns * side))
    for index, piece in enumerate(pieces):
        mosaic.paste(piece.resize((side, side)), (index % columns * side, index // columns * side))
    return mosaic


def _crowd(traps: Sequence[Sample], side: int = 64) -> Image.Image:
    """Labelled whiteflies at their own scale, side by side."""
    pieces = []
    for sample in traps:
        photo = Image.open(sample.path)
        corners = (box_centres(sample.boxes) - side / 2).round().tolist()
        pieces += [photo.crop((left, top, left + side, top + side)) for left, top in corners]
    return _mosaic([pieces[index % len(pieces)] for index in range(CROWD)], 50, side)


def _write_dataset(source: Dataset, samples: Sequence[Sample], folder: Path) -> None:
    """Both trainers read this one folder. Its `val` is two photos, as validation is not under test."""
    for index, sample in enumerate(samples):
        split = "train" if index < TRAINING_PHOTOS else "val"
        for kind in ("images", "labels"):
            (folder / kind / split).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sample.path, folder / "images" / split / f"{index}.jpg")
        corners = scale_boxes(sample.boxes, 1 / sample.width, 1 / sample.height)
        boxes = np.hstack([box_centres(corners), box_sizes(corners)])
        rows = [" ".join(map(str, (label, *box))) for label, box in zip(sample.class_ids, boxes, strict=True)]
        (folder / "labels" / split / f"{index}.txt").write_text("\n".join(rows))
    described = {"train": "images/train", "val": "images/val", "names": list(source.classes)}
    (folder / "data.yaml").write_text(yaml.safe_dump(described))

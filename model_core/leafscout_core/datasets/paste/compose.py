"""Makes training images by pasting cut-out leaves on backgrounds, as the SinL-YOLOv5 paper does."""

import io
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageEnhance, ImageOps
from pydantic import Field

from leafscout_core.boxes import Boxes, as_boxes, box_areas, box_intersections, clip_boxes, shift_boxes
from leafscout_core.datasets.classes import tidy
from leafscout_core.datasets.dataset import PASTED_MARK, Format
from leafscout_core.datasets.files import split_named
from leafscout_core.datasets.formats.write import (
    LabelledPhoto,
    dataset_files,
    require_new_folder,
    write_files,
)
from leafscout_core.datasets.paste.cutout import WORKING_SIDE, Cutout, cut_out
from leafscout_core.datasets.scan import photo_threads
from leafscout_core.errors import DatasetError, InputError
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.imaging.finding import find_photos
from leafscout_core.records import Record

_LEAF_SIZES = (0.15, 0.5)  # a blade's length, as a share of the image's shorter side
_BRIGHTNESS = (0.7, 1.35)
_MOST_HIDDEN = 0.2  # of either box
_TRIES = 12


class PasteOptions(Record):
    count: int = Field(500, ge=1, le=1_000_000, description="Images to make.")
    image_size: int = Field(640, ge=64, le=4096, description="Their longest side.")
    max_leaves: int = Field(6, ge=1, le=100, description="In one image.")
    format: Format = "yolo"
    seed: int = Field(0, ge=0)


@dataclass(frozen=True)
class PasteResult:
    cutouts: dict[str, int]
    boxes: int
    skipped: list[str]


def paste_dataset(
    leaves: Path,
    backgrounds: Path,
    out: Path,
    options: PasteOptions,
    on_progress: Callable[[str, int, int], None] = lambda _stage, _done, _total: None,
) -> PasteResult:
    """`leaves` has a folder for each class. Every image that is written is in `train`, and marked so."""
    require_new_folder(out)
    scenes = _training_photos(backgrounds)
    skipped: list[str] = []
    cutouts = _cut_all(leaves, skipped, on_progress)
    pools = list(cutouts.values())
    box_count = 0

    def photos() -> Iterator[LabelledPhoto]:
        nonlocal box_count
        for index in range(options.count):
            rng = np.random.default_rng([options.seed, index])
            image = _background(scenes, options.image_size, rng, skipped)
            # The first leaf always finds room, so taking turns at it gives every class its share.
            wanted = [index % len(pools), *rng.integers(len(pools), size=rng.integers(options.max_leaves))]
            boxes, class_ids = as_boxes([]), []
            for class_id in wanted:
                box = _paste(image, pools[class_id][rng.integers(len(pools[class_id]))], boxes, rng)
                if box is not None:
                    boxes = np.concatenate([boxes, box])
                    class_ids.append(class_id)
            box_count += len(boxes)
            name = f"{PASTED_MARK}-{options.seed}-{index:06}.jpg"
            ids = np.array(class_ids, np.int64)
            yield LabelledPhoto(name, *image.size, boxes, ids, [_encode(image)], split="train")
            on_progress("pasting", index + 1, options.count)

    write_files(dataset_files(options.format, list(cutouts), photos()), out)
    return PasteResult({name: len(pool) for name, pool in cutouts.items()}, box_count, skipped)


def _training_photos(folder: Path) -> list[Path]:
    """A photo that a model is scored on must not reach its training by way of a pasted image."""
    paths = [
        path
        for path in map(folder.joinpath, find_photos(folder).photos if folder.is_dir() else ())
        if not {"val", "test"} & set(map(split_named, path.relative_to(folder).parts[:-1]))
    ]
    if not paths:
        raise DatasetError(f"{folder} is not a folder with photos, outside any `val` and `test` folders.")
    return paths


def _cut_all(
    folder: Path, skipped: list[str], on_progress: Callable[[str, int, int], None]
) -> dict[str, list[Cutout]]:
    def cut(path: Path) -> Cutout | str:
        try:
            return cut_out(decode_photo(path, longest_side=WORKING_SIDE).image)
        except InputError as error:
            return f"{path}: {error}"

    paths = _training_photos(folder)
    cutouts = defaultdict(list)
    with photo_threads() as pool:
        for done, (path, cutout) in enumerate(zip(paths, pool.map(cut, paths), strict=True), start=1):
            on_progress("cutting out", done, len(paths))
            if isinstance(cutout, str):
                skipped.append(cutout)
            else:
                names = [name for name in path.relative_to(folder).parts[:-1] if not split_named(name)]
                cutouts[tidy(names[0] if names else folder.resolve().name)].append(cutout)
    if not cutouts:
        raise DatasetError(f"No leaf could be cut out. Photograph each alone on plain paper. {skipped[0]}")
    return dict(sorted(cutouts.items()))


def _background(scenes: list[Path], size: int, rng: np.random.Generator, skipped: list[str]) -> Image.Image:
    """A random part of a random photo. A photo that cannot be read leaves the list."""
    while scenes:
        index = rng.integers(len(scenes))
        try:
            scene = decode_photo(scenes[index], longest_side=size).image
        except InputError as error:
            skipped.append(f"{scenes.pop(index)}: {error}")
            continue
        whole = np.array(scene.size)
        part = np.minimum(whole, 2 * whole.min()) * rng.uniform(0.7, 1)
        left, top = (whole - part) * rng.random(2)
        width, height = np.rint(part * size / part.max()).astype(int).tolist()
        region = (left, top, left + part[0], top + part[1])
        image = scene.resize((width, height), Image.Resampling.BILINEAR, region)
        return ImageOps.mirror(image) if rng.random() < 0.5 else image
    raise DatasetError(f"No background could be read. {skipped[-1]}")


def _paste(image: Image.Image, cutout: Cutout, taken: Boxes, rng: np.random.Generator) -> Boxes | None:
    """Pastes the leaf with its whole blade in view. Returns the blade's box, or None for lack of room."""
    mirrored, degrees = rng.random() < 0.5, rng.uniform(0, 360)
    outline = (-cutout.outline.conj() if mirrored else cutout.outline) * np.exp(-1j * np.radians(degrees))
    low = np.array([outline.real.min(), outline.imag.min()]) - 0.5
    high = np.array([outline.real.max(), outline.imag.max()]) + 0.5
    scale = np.exp(rng.uniform(*np.log(_LEAF_SIZES))) * min(image.size) / (high - low).max()
    for _ in range(_TRIES):
        centre = rng.uniform(-low * scale, image.size - high * scale)
        box = as_boxes([centre + low * scale, centre + high * scale])
        hidden = box_intersections(box, taken)[0] / np.minimum(box_areas(box), box_areas(taken))
        if hidden.sum() <= _MOST_HIDDEN:
            break
    else:
        return None
    width, height = (max(round(side * scale), 1) for side in cutout.image.size)
    leaf = cutout.image.resize((width, height), Image.Resampling.BILINEAR)
    leaf = ImageEnhance.Brightness(ImageOps.mirror(leaf) if mirrored else leaf).enhance(
        rng.uniform(*_BRIGHTNESS)
    )
    leaf = leaf.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    exact = centre - np.array(leaf.size) / 2
    corner = np.rint(exact)
    image.paste(leaf, (int(corner[0]), int(corner[1])), leaf)
    return clip_boxes(shift_boxes(box, *(corner - exact)), *image.size)


def _encode(image: Image.Image) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Software] = PASTED_MARK
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=92, exif=exif)
    return buffer.getvalue()

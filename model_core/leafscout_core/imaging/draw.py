"""Annotated pictures and heatmaps. They are new images, so they carry no GPS or other metadata."""

import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

from leafscout_core.boxes import as_boxes, box_areas, scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.imaging.decode import Photo

# Decode with this `longest_side` for a picture: a 12-megapixel JPEG then decodes at half its size.
PICTURE_SIZE = 1600

Colour = tuple[int, int, int]
Place = tuple[float, float, float, float]  # left, top, right, bottom

_MAX_CAPTIONS = 15  # in a crowd, captions would hide what they name; the legend still does
_MAX_LEGEND_ROWS = 20
_MAX_NAME_LENGTH = 40
_MOST_HIDDEN = 0.15  # of a box's area, by a caption
# No yellow or green, which traps and leaves have. The page has the same colours and the same rule.
_PALETTE = (
    *("#8c9eff", "#ff7a1a", "#b14cff", "#ff9ecb", "#00d5ff", "#ff2b2b", "#00708f", "#9c1c5b"),
    *("#a0522d", "#5b2bd6", "#ff2bd6", "#ffb38a", "#2b6bff", "#ffffff", "#d9b3ff"),
)


def class_colours(classes: Sequence[str]) -> list[Colour]:
    """A class's name decides its colour, so that it keeps it from one version of a model to the next.

    Where two names ask for one colour, the later in the alphabet takes the next that is free.
    """
    slots: dict[str, int] = {}
    taken: set[int] = set()
    for name in sorted(classes):
        if len(taken) == len(_PALETTE):
            taken.clear()
        slot = zlib.crc32(name.encode()) % len(_PALETTE)
        while slot in taken:
            slot = (slot + 1) % len(_PALETTE)
        slots[name] = slot
        taken.add(slot)
    return [ImageColor.getrgb(_PALETTE[slots[name]])[:3] for name in classes]


def draw_boxes(photo: Photo, detections: Detections, classes: Sequence[str]) -> Image.Image:
    """The photo at its decoded size, with boxes alone. Their lines lie outside the objects."""
    picture, colours = photo.image.copy(), class_colours(classes)
    draw = ImageDraw.Draw(picture)
    line = max(2, round(max(picture.size) / 400))
    # The most confident is drawn last, to lie on top.
    rows = zip(_scaled(photo, detections).tolist()[::-1], detections.class_ids.tolist()[::-1], strict=True)
    for (left, top, right, bottom), class_id in rows:
        width = max(1, min(line, round(min(right - left, bottom - top) / 12)))
        left, top = max(left - width, 0), max(top - width, 0)
        right = max(left, min(right + width, picture.width) - 1)
        bottom = max(top, min(bottom + width, picture.height) - 1)
        # A dark edge shows any colour on any background.
        draw.rectangle((left - 1, top - 1, right + 1, bottom + 1), outline="black")
        draw.rectangle((left, top, right, bottom), outline=colours[class_id], width=width)
    return picture


def draw_detections(photo: Photo, detections: Detections, classes: Sequence[str]) -> Image.Image:
    """The photo at its decoded size, with boxes, a legend of counts, and the captions that have room."""
    picture, colours = draw_boxes(photo, detections, classes), class_colours(classes)
    boxes = _scaled(photo, detections)
    counts = np.bincount(detections.class_ids)
    more = "+" if detections.truncated else ""
    values = {class_id: f"{count}{more}" for class_id, count in enumerate(counts) if count}
    covered = [_legend(picture, classes, values, boxes)]
    if species := detections.species:
        name = species.label or f"unknown, nearest {species.candidates[0].label}"
        title = f"{name[: 2 * _MAX_NAME_LENGTH]} {species.confidence:.2f}"
        width, height = _tag_width(picture, title), _tag_height(picture)
        top = picture.height - height if covered[0][1] == 0 else 0  # away from the legend
        _tag(picture, title, 0, top, (255, 255, 255))
        covered.append((0, top, width, top + height))
    if len(detections) > _MAX_CAPTIONS:
        return picture
    for box, score, class_id in zip(boxes, detections.scores, detections.class_ids, strict=True):
        caption = f"{classes[class_id][:_MAX_NAME_LENGTH]} {score:.2f}"
        for place in _places_around(picture, box, _tag_width(picture, caption)):
            if _hidden(place, boxes).max() <= _MOST_HIDDEN and not _hidden(place, as_boxes(covered)).any():
                _tag(picture, caption, place[0], place[1], colours[class_id])
                covered.append(place)
                break
    return picture


def draw_heatmaps(
    photo: Photo, heatmaps: Mapping[str, NDArray[np.float32]], classes: Sequence[str]
) -> Image.Image:
    """The photo in dim grey, with each place glowing in the colour of the class seen there most."""
    picture = photo.image.convert("L").point(lambda level: level * 0.7).convert("RGB")
    if not heatmaps:
        return picture
    class_ids = [classes.index(name) for name in heatmaps]
    stacked = np.stack(list(heatmaps.values()))
    colours = np.array(class_colours(classes), np.uint8)[class_ids][stacked.argmax(axis=0)]
    opacity = (np.sqrt(stacked.max(axis=0)) * 220).astype(np.uint8)
    glow = Image.fromarray(np.dstack([colours, opacity])).resize(picture.size, Image.Resampling.BILINEAR)
    picture.paste(glow, mask=glow)
    peaks = sorted(zip(stacked.max(axis=(1, 2)).tolist(), class_ids, strict=True), reverse=True)
    _legend(picture, classes, {class_id: f"up to {peak:.2f}" for peak, class_id in peaks}, as_boxes([]))
    return picture


def encode_jpeg(picture: Image.Image) -> bytes:
    output = io.BytesIO()
    picture.save(output, "JPEG", quality=88)
    return output.getvalue()


def _scaled(photo: Photo, found: Detections) -> NDArray[np.float32]:
    return scale_boxes(found.boxes, photo.image.width / photo.width, photo.image.height / photo.height)


def _hidden(place: Place, boxes: NDArray[np.float32]) -> NDArray[np.float32]:
    """The share of each box that lies under a place."""
    sides = (np.minimum(boxes[:, 2:], place[2:]) - np.maximum(boxes[:, :2], place[:2])).clip(0)
    return np.asarray(sides.prod(axis=1) / np.maximum(box_areas(boxes), 1), np.float32)


def _places_around(picture: Image.Image, box: NDArray[np.float32], width: float) -> Iterator[Place]:
    """Above, below, beside and lastly inside a box, moved into the picture where they would stick out."""
    height = _tag_height(picture)
    left, top, right, bottom = box.tolist()
    for x, y in ((left, top - height), (left, bottom), (right, top), (left - width, top), (left, top)):
        x, y = max(0, min(x, picture.width - width)), max(0, min(y, picture.height - height))
        yield x, y, x + width, y + height


def _legend(
    picture: Image.Image, classes: Sequence[str], values: Mapping[int, str], boxes: NDArray[np.float32]
) -> Place:
    """Draws it in the corner where it hides least, and says where."""
    shown = list(values.items())[:_MAX_LEGEND_ROWS]
    rows = {class_id: f"{classes[class_id][:_MAX_NAME_LENGTH]}: {value}" for class_id, value in shown}
    width = max((_tag_width(picture, text) for text in rows.values()), default=0)
    height = len(rows) * _tag_height(picture)
    corners = [
        (x, y, x + width, y + height)
        for y in (picture.height - height, 0)
        for x in (0, max(picture.width - width, 0))
    ]
    place = min(corners, key=lambda corner: float(_hidden(corner, boxes).sum()))
    colours = class_colours(classes)
    for index, (class_id, text) in enumerate(rows.items()):
        _tag(picture, text, place[0], place[1] + index * _tag_height(picture), colours[class_id])
    return place


def _tag_height(picture: Image.Image) -> int:
    return max(15, max(picture.size) // 50)


def _tag_width(picture: Image.Image, text: str) -> float:
    height = _tag_height(picture)
    return _font(height * 3 // 4).getlength(text) + height / 3


def _tag(picture: Image.Image, text: str, left: float, top: float, colour: Colour) -> None:
    height, width = _tag_height(picture), _tag_width(picture, text)
    font = _font(height * 3 // 4)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((left, top, left + width, top + height), fill=colour)
    ink = "black" if np.dot(colour, (0.3, 0.59, 0.11)) > 120 else "white"
    draw.text((left + height / 6, top + height / 2), text, fill=ink, font=font, anchor="lm")


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    """Matplotlib's DejaVu Sans. Pillow's own font has no accents, Greek or Cyrillic."""
    package = find_spec("matplotlib")
    assert package and package.origin
    return ImageFont.truetype(Path(package.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf", size)

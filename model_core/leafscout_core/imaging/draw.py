"""Annotated pictures and heatmaps. They are new images, so they carry no GPS or other metadata."""

import colorsys
import io
from collections.abc import Mapping, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from leafscout_core.boxes import scale_boxes
from leafscout_core.detections import Detections
from leafscout_core.imaging.decode import Photo

# Decode with this `longest_side` for a picture: a 12-megapixel JPEG then decodes at half its size.
PICTURE_SIZE = 1600

Colour = tuple[int, int, int]

_MAX_CAPTIONS = 40  # in a crowd, captions would hide what they name; the legend still does
_MAX_LEGEND_ROWS = 20
_MAX_NAME_LENGTH = 40
_GOLDEN_TURN = 0.618034


def class_colour(class_id: int) -> Colour:
    """Bright and far from its neighbours' colours. The first is magenta, which foliage lacks."""
    red, green, blue = colorsys.hsv_to_rgb((0.88 + class_id * _GOLDEN_TURN) % 1, 0.8, 1)
    return round(red * 255), round(green * 255), round(blue * 255)


def draw_boxes(photo: Photo, detections: Detections) -> Image.Image:
    """The photo at its decoded size, with boxes alone."""
    picture = photo.image.copy()
    draw = ImageDraw.Draw(picture)
    line = max(2, round(max(picture.size) / 400))
    for (left, top, right, bottom), _, class_id in _rows(photo, detections):
        width = max(1, min(line, round(min(right - left, bottom - top) / 12)))
        # A dark edge shows any colour on any background, such as lime on a yellow trap.
        draw.rectangle((left - 1, top - 1, right + 1, bottom + 1), outline="black")
        draw.rectangle((left, top, right, bottom), outline=class_colour(class_id), width=width)
    return picture


def draw_detections(photo: Photo, detections: Detections, classes: Sequence[str]) -> Image.Image:
    """The photo at its decoded size, with boxes, captions and a legend of counts."""
    picture = draw_boxes(photo, detections)
    if len(detections) <= _MAX_CAPTIONS:
        for (left, top, _, _), score, class_id in _rows(photo, detections):
            caption = f"{classes[class_id][:_MAX_NAME_LENGTH]} {score:.2f}"
            _tag(picture, caption, left, top - _tag_height(picture), class_colour(class_id))
    counts = np.bincount(detections.class_ids)
    more = "+" if detections.truncated else ""
    _legend(picture, classes, {class_id: f"{count}{more}" for class_id, count in enumerate(counts) if count})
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
    colours = np.array([class_colour(class_id) for class_id in class_ids], np.uint8)[stacked.argmax(axis=0)]
    opacity = (np.sqrt(stacked.max(axis=0)) * 220).astype(np.uint8)
    glow = Image.fromarray(np.dstack([colours, opacity])).resize(picture.size, Image.Resampling.BILINEAR)
    picture.paste(glow, mask=glow)
    peaks = sorted(zip(stacked.max(axis=(1, 2)).tolist(), class_ids, strict=True), reverse=True)
    _legend(picture, classes, {class_id: f"up to {peak:.2f}" for peak, class_id in peaks})
    return picture


def encode_jpeg(picture: Image.Image) -> bytes:
    output = io.BytesIO()
    picture.save(output, "JPEG", quality=88)
    return output.getvalue()


def _rows(photo: Photo, found: Detections) -> list[tuple[list[float], float, int]]:
    """Each box in the decoded image, with its score and class. The most confident is last, to lie on top."""
    boxes = scale_boxes(found.boxes, photo.image.width / photo.width, photo.image.height / photo.height)
    return list(zip(boxes.tolist(), found.scores.tolist(), found.class_ids.tolist(), strict=True))[::-1]


def _legend(picture: Image.Image, classes: Sequence[str], values: Mapping[int, str]) -> None:
    rows = list(values.items())[:_MAX_LEGEND_ROWS]
    for index, (class_id, value) in enumerate(rows):
        top = picture.height - (len(rows) - index) * _tag_height(picture)
        _tag(picture, f"{classes[class_id][:_MAX_NAME_LENGTH]}: {value}", 0, top, class_colour(class_id))


def _tag_height(picture: Image.Image) -> int:
    return max(15, max(picture.size) // 50)


def _tag(picture: Image.Image, text: str, left: float, top: float, colour: Colour) -> None:
    height = _tag_height(picture)
    font = _font(height * 3 // 4)
    width = font.getlength(text) + height / 3
    left, top = max(0, min(left, picture.width - width)), max(0, top)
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

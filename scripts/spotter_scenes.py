"""Generated scenes of tiny insects, which the shipped spotters learn from."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

from leafscout_core.boxes import Boxes, as_boxes, box_sizes
from leafscout_core.datasets.dataset import Dataset

Random = np.random.Generator
SIDE = 224
_SPRITE = 40
YELLOWS = ((235, 205, 20), (225, 205, 90), (180, 175, 30), (250, 235, 110))
_CARD_COLOURS = (*YELLOWS, (60, 130, 210), (225, 225, 215))


def cut_insects(pests: Dataset, name: str) -> list[Image.Image]:
    """The insects of `train` that are large in their photo and stand out from what surrounds them."""
    insects = []
    for sample in pests.split("train"):
        chosen = (sample.class_ids == pests.classes.index(name)) & (box_sizes(sample.boxes).min(axis=1) >= 20)
        for box in sample.boxes[chosen]:
            margin = np.tile(box[2:] - box[:2], 2) * [-0.12, -0.12, 0.12, 0.12]
            region = np.clip(box + margin, 0, [sample.width, sample.height] * 2)
            crop = Image.open(sample.path).convert("RGB").crop(tuple(region))
            crop.thumbnail((_SPRITE, _SPRITE))
            if (mask := _insect_mask(np.asarray(crop, float), pale=name == "whitefly")) is not None:
                crop.putalpha(Image.fromarray(mask).convert("L").filter(ImageFilter.GaussianBlur(0.5)))
                insects.append(crop.crop(crop.getbbox()))
    return insects


def _insect_mask(pixels: NDArray[np.float64], *, pale: bool) -> NDArray[np.bool_] | None:
    rim = np.ones(pixels.shape[:2], bool)
    rim[2:-2, 2:-2] = False
    if pale:
        unlike = pixels.min(axis=2) - np.median(pixels[rim].min(axis=1))
    else:
        unlike = np.linalg.norm(pixels - np.median(pixels[rim], axis=0), axis=2)
    parts, count = ndimage.label(ndimage.binary_opening(unlike > max(25, 0.45 * np.quantile(unlike, 0.9))))
    if not count:
        return None
    mask = ndimage.binary_fill_holes(parts == 1 + np.bincount(parts.ravel())[1:].argmax())
    is_clean = 0.15 < mask.mean() < 0.6 and mask[rim].mean() < 0.06
    is_white = pixels[mask].min(axis=1).mean() > 130
    return np.asarray(mask) if is_clean and (is_white or not pale) else None


def drawn_insect(random: Random, colour: NDArray[np.float64], *, legs: bool) -> Image.Image:
    """A shaded, tapering body with a head of another tone."""
    y, x = np.mgrid[-1 : 1 : _SPRITE * 1j, -1 : 1 : _SPRITE * 1j]
    width = random.uniform(0.3, 0.65) * (1 + random.uniform(0, 0.45) * x)
    depth = 1 - np.abs(x / 0.95) ** random.uniform(2, 3.5) - (y / width) ** 2
    shade = 1 - random.uniform(0, 0.35) * (1 - depth.clip(0, 1)) + random.normal(0, 0.1) * y
    head = (x < random.uniform(-0.9, -0.4))[..., None]
    head_tone = random.uniform(0.4, 1.1) if legs else [1, random.uniform(0.85, 1), random.uniform(0.5, 1)]
    pixels = colour * shade[..., None] * np.where(head, head_tone, 1)
    insect = Image.fromarray(np.dstack([pixels, 1500 * depth]).clip(0, 255).astype(np.uint8))
    if legs and random.random() < 0.4:
        under = Image.new("RGBA", insect.size)
        for end in random.uniform(3, _SPRITE - 3, (6, 2)):
            ImageDraw.Draw(under).line([_SPRITE / 2, _SPRITE / 2, *end], (*(colour / 2).astype(int), 200))
        insect = Image.alpha_composite(under, insect)
    return insect.crop(insect.getbbox())


def card(random: Random, colours: Sequence[tuple[int, int, int]] = _CARD_COLOURS) -> Image.Image:
    """A sticky card: uneven light, grain, dust, glints and perhaps a printed grid."""
    colour = np.array(colours[random.integers(len(colours))]) + random.normal(0, 10, 3)
    light = np.asarray(Image.fromarray(random.normal(0.9, 0.08, (3, 3))).resize((SIDE, SIDE)))
    grain = ndimage.gaussian_filter(random.normal(0, random.uniform(0, 0.12), (SIDE, SIDE)), 1)
    image = Image.fromarray((colour * (light + grain)[..., None]).clip(0, 255).astype(np.uint8))
    draw = ImageDraw.Draw(image, "RGBA")
    for x, y in random.uniform(0, SIDE, (int(2 ** random.uniform(0, 8)), 2)):
        tone = (255, 255, 255) if random.random() < 0.15 else (50, 40, 20)
        draw.ellipse(
            [x, y, *(random.uniform(0, 1.8, 2) + np.array([x, y]))], (*tone, int(random.uniform(40, 220)))
        )
    if random.random() < 0.3:
        ink = (*[255 if random.random() < 0.2 else 30] * 3, int(random.uniform(80, 255)))
        tilt, width = random.normal(0, 8), int(random.integers(1, 4))
        for along in np.arange(random.uniform(0, 80), SIDE, random.uniform(60, 200)):
            draw.line([along, 0, along + tilt, SIDE], ink, width)
            draw.line([0, along, SIDE, along - tilt], ink, width)
    return image


def window(random: Random, photo: Image.Image, zoom: float) -> Image.Image:
    side = min(SIDE / zoom, *photo.size)
    left, top = (random.uniform(0, length - side) for length in photo.size)
    return photo.resize((SIDE, SIDE), Image.Resampling.BICUBIC, (left, top, left + side, top + side))


def paste_insects(
    random: Random,
    ground: Image.Image,
    insects: Sequence[Image.Image],
    length: float,
    *,
    colony: float,
    taken: Boxes,
    opacity: float = 1,
    where: NDArray[np.bool_] | None = None,
) -> Boxes:
    """Paste those that find room, clear of `taken`. A share `colony` of them settle against another."""
    centres, first = list((taken[:, :2] + taken[:, 2:]) / 2), len(taken)
    boxes, shadow, fall = [], random.uniform(0, 0.5), random.integers(-1, 2, 2)
    for insect in insects:
        own_length = length * random.lognormal(0, 0.16)
        centre = random.uniform(0, ground.size)
        if boxes and random.random() < colony:
            angle = random.uniform(0, 2 * np.pi)
            step = length * random.uniform(0.7, 1.3) * np.array([np.cos(angle), np.sin(angle)])
            centre = centres[random.integers(first, len(centres))] + step
        is_outside = (centre < 0).any() or (centre >= ground.size).any()
        if is_outside or (centres and np.hypot(*(centres - centre).T).min() < max(6, 0.65 * length)):
            continue
        if where is not None and not where[int(centre[1]), int(centre[0])]:
            continue
        turned = insect.rotate(random.uniform(0, 360), Image.Resampling.BILINEAR, expand=True)
        turned = turned.crop(turned.getchannel("A").point([0] * 100 + [255] * 156).getbbox())
        size = np.maximum(2, np.round(np.array(turned.size) * own_length / max(insect.size))).astype(int)
        pixels = np.asarray(turned.resize(tuple(size), Image.Resampling.BILINEAR), np.float32)
        corner = np.round(centre - size / 2).astype(int)
        ground.paste(
            (0, 0, 0), tuple(corner + fall), Image.fromarray((pixels[..., 3] * shadow).astype(np.uint8))
        )
        pixels = pixels * [*[random.uniform(0.85, 1.1)] * 3, opacity * random.uniform(0.85, 1.15)]
        small = Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
        ground.paste(small, tuple(corner), small)
        centres.append(corner + size / 2)
        boxes.append([*corner, *(corner + size)])
    return as_boxes(boxes)


def photographed(random: Random, image: Image.Image, most_enlarged: float) -> Image.Image:
    """Blurred and compressed as one, so that no sharp edge gives the pasted insects away."""
    size = np.round(np.array(image.size) / most_enlarged ** random.random()).astype(int)
    small = image.resize(tuple(size), Image.Resampling.BICUBIC)
    small.save(jpeg := io.BytesIO(), "JPEG", quality=int(random.integers(65, 98)))
    return Image.open(jpeg).resize(image.size, Image.Resampling.BILINEAR)

"""Write the pictures with no leaf and no pest that the starters learn to stay silent on.

pip install scikit-image
python scripts/make_backgrounds.py backgrounds
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter
from skimage import data

SIZE = 416
# Those of scikit-image's sample photos that are CC0 or in the public domain.
PHOTOS = (
    "astronaut",
    "brick",
    "camera",
    "chelsea",
    "clock",
    "coffee",
    "gravel",
    "hubble_deep_field",
    "rocket",
    "text",
)


def photo_crop(random: np.random.Generator) -> Image.Image:
    photo = Image.fromarray(getattr(data, random.choice(PHOTOS))()).convert("RGB")
    side = min(photo.size) * random.uniform(0.4, 1)
    left, top = (random.uniform(0, length - side) for length in photo.size)
    return photo.resize((SIZE, SIZE), box=(left, top, left + side, top + side))


def noise(random: np.random.Generator) -> NDArray[np.float64]:
    """Like cloud, water or soil, by how fast its spectrum falls and how far it is stretched."""
    frequencies = np.fft.fftfreq(SIZE)
    radii = np.hypot(frequencies[:, None], frequencies * random.uniform(1, 5)) + 1 / SIZE
    field = np.fft.ifft2(
        np.fft.fft2(random.standard_normal((SIZE, SIZE))) / radii ** random.uniform(0.6, 2.2)
    ).real
    return np.asarray((field - field.mean()) / field.std())


def landscape(random: np.random.Generator) -> Image.Image:
    """Two textures that meet at a horizon, which may lie outside the picture."""
    upper, lower = (
        random.uniform(40, 220)
        + random.normal(0, 35, 3)
        + noise(random)[..., None] * (random.uniform(0, 45) + random.normal(0, 6, 3))
        for _ in range(2)
    )
    above = np.linspace(0, 1, SIZE)[:, None] + noise(random) * random.uniform(0, 0.03) < random.uniform(
        -0.3, 1.3
    )
    return Image.fromarray(np.where(above[..., None], upper, lower).clip(0, 255).astype(np.uint8))


def clutter(random: np.random.Generator) -> Image.Image:
    """Blocks, discs and lines, as in a street or a room."""
    picture = landscape(random)
    draw = ImageDraw.Draw(picture)
    for _ in range(int(2 ** random.uniform(0, 7))):
        corner = random.uniform(-40, SIZE, 2)
        box = [*corner, *(corner + 2 ** random.uniform(3, 8, 2))]
        colour = tuple((random.uniform(0, 255) + random.normal(0, 45, 3)).clip(0, 255).astype(int).tolist())
        (draw.rectangle, draw.rectangle, draw.ellipse, draw.line)[random.integers(4)](box, fill=colour)
    return picture.filter(ImageFilter.GaussianBlur(random.uniform(0.3, 1.5)))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    generator = np.random.default_rng(0)
    for make in (photo_crop, landscape, clutter):
        for index in range(60):
            make(generator).save(folder / f"{make.__name__}-{index}.jpg", quality=85)

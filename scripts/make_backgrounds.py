"""Write the pictures with no leaf and no pest that the starters learn to stay silent on.

pip install scikit-image
apt-get download endless-sky-data && dpkg-deb -x endless-sky-data_0.9.8*.deb game
python scripts/make_backgrounds.py backgrounds game/usr/share/games/endless-sky/images/land
"""

import re
import sys
from collections.abc import Iterator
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
# By that package's copyright file, its landscapes are in the public domain unless named like this.
SHARE_ALIKE = re.compile("-|bwerner|dmottl|mfield|myrabella|lava5")


def scenery(folder: Path) -> Iterator[Image.Image]:
    """The square at each end of every photo of sea, sky, land or city."""
    for path in sorted(folder.glob("*.jpg")):
        if not SHARE_ALIKE.search(path.stem):
            photo = Image.open(path).convert("RGB")
            for left in (0, photo.width - photo.height):
                yield photo.crop((left, 0, left + photo.height, photo.height))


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
    for index, square in enumerate(scenery(Path(sys.argv[2]))):
        square.save(folder / f"scenery-{index}.jpg", quality=92)

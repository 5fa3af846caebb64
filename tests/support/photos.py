"""Generated photos: red and blue discs on green, which the tiny model finds."""

import io

import numpy as np
from PIL import Image, ImageDraw
from PIL.ExifTags import GPS, IFD, Base

COLOURS = {"red": (220, 40, 40), "blue": (40, 60, 220)}
BACKGROUND = (70, 140, 60)


def disc_photo(width=320, height=240, discs=None, background=BACKGROUND):
    """`discs` are `(class, x, y, radius)`. The default is one red and one blue disc."""
    photo = Image.new("RGB", (width, height), background)
    draw = ImageDraw.Draw(photo)
    for name, x, y, radius in default_discs(width, height) if discs is None else discs:
        draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=COLOURS[name])
    return photo


def default_discs(width=320, height=240):
    radius = min(width, height) / 7
    return [("red", width * 0.25, height * 0.3, radius), ("blue", width * 0.7, height * 0.65, radius)]


def disc_boxes(discs):
    boxes = [(x - radius, y - radius, x + radius, y + radius) for _, x, y, radius in discs]
    return np.array(boxes, np.float32).reshape(-1, 4)


def scattered_discs(rng, width, height, count, radii):
    """Up to `count` discs that do not touch, with radii spread evenly on a log scale."""
    discs = []
    for radius in sorted(np.exp(rng.uniform(*np.log(radii), count)).tolist(), reverse=True):
        radius = min(radius, min(width, height) / 2)
        x, y = rng.uniform(radius, width - radius), rng.uniform(radius, height - radius)
        if all(np.hypot(x - u, y - v) > radius + other + 2 for _, u, v, other in discs):
            discs.append((list(COLOURS)[rng.integers(len(COLOURS))], x, y, radius))
    return discs


def exif(*, orientation=None, taken_at=None, location=None):
    """`taken_at` is a datetime, and `location` is `(latitude, longitude)`."""
    tags = Image.Exif()
    if orientation:
        tags[Base.Orientation] = orientation
    if taken_at:
        tags.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = f"{taken_at:%Y:%m:%d %H:%M:%S}"
    if location:
        latitude, longitude = location
        tags.get_ifd(IFD.GPSInfo).update(
            {
                GPS.GPSLatitudeRef: "S" if latitude < 0 else "N",
                GPS.GPSLatitude: _sexagesimal(latitude),
                GPS.GPSLongitudeRef: "W" if longitude < 0 else "E",
                GPS.GPSLongitude: _sexagesimal(longitude),
            }
        )
    return tags


def encode(image, format="JPEG", **options):
    """For metadata, pass `exif=exif(...)`."""
    if format == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener()
    output = io.BytesIO()
    image.save(output, format, **{"quality": 92, **options} if format == "JPEG" else options)
    return output.getvalue()


def _sexagesimal(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return (*divmod(minutes, 60), round(seconds, 4))

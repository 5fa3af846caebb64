"""Counts how many augmented copies of real photos the check finds, by kind of augmentation.

python -m benchmarks.dataset_copies FOLDER_OF_PHOTOS [--copies 100] [--phash]

`--phash` compares with the ImageHash library, which must be installed for it.
"""

import argparse
import random
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from leafscout_core.datasets.copies.fingerprints import DECODED_SIDE, take_fingerprint
from leafscout_core.datasets.copies.groups import find_copies
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.imaging.finding import find_photos

PHASH_BITS = 10  # the usual threshold
rng = random.Random(0)


def crop(image, least, most):
    share = rng.uniform(least, most)
    x, y = (rng.uniform(0, 1 - share) * side for side in image.size)
    return image.crop((x, y, x + share * image.width, y + share * image.height))


def relight(image):
    return ImageEnhance.Brightness(image).enhance(rng.choice([0.75, 1.25]))


def turn(image, degrees):
    return image.rotate(rng.uniform(-degrees, degrees), Image.Resampling.BILINEAR)


def speckle(image):
    pixels = np.array(image)
    lots = np.random.default_rng(rng.getrandbits(32)).random(pixels.shape[:2])
    pixels[lots < 0.02], pixels[lots > 0.98] = 0, 255
    return Image.fromarray(pixels)


AUGMENTATIONS = {
    "flipped": ImageOps.mirror,
    "turned by a quarter and relit": lambda image: relight(image.rotate(90, expand=True)),
    "blurred and stretched": lambda image: image.filter(ImageFilter.GaussianBlur(2)).resize((256, 200)),
    "4% noise": speckle,
    "turned by any angle": lambda image: turn(image, 180),
    "cropped to 80-100% a side": lambda image: crop(image, 0.8, 1),
    "cropped to 60-80% a side": lambda image: crop(image, 0.6, 0.8),
    "flipped, cropped, tilted, relit": lambda image: relight(turn(crop(ImageOps.mirror(image), 0.8, 1), 15)),
}


def fingerprint(source):
    return take_fingerprint(decode_photo(source, longest_side=DECODED_SIDE).image)


def phash_distance(photo, copy):
    """Bits of 64 in which their perceptual hashes differ, in the best of a square's eight poses."""
    import imagehash

    photo, copy = (decode_photo(source, longest_side=DECODED_SIDE).image for source in (photo, copy))
    wanted = imagehash.phash(photo)
    return min(imagehash.phash(pose) - wanted for pose in (copy, *map(copy.transpose, Image.Transpose)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--copies", type=int, default=100, help="Of each kind.")
    parser.add_argument("--phash", action="store_true")
    options = parser.parse_args()
    paths = [options.folder / file for file in find_photos(options.folder).photos]
    prints = [fingerprint(path) for path in paths]
    pairs = {name: [] for name in AUGMENTATIONS}
    by_phash = dict.fromkeys(AUGMENTATIONS, 0)
    sources = iter(rng.sample(range(len(paths)), options.copies * len(pairs)))
    for name, augment in AUGMENTATIONS.items():
        for _ in range(options.copies):
            source, buffer = next(sources), BytesIO()
            augment(decode_photo(paths[source], longest_side=512).image).save(buffer, "JPEG", quality=75)
            pairs[name].append((source, len(prints)))
            prints.append(fingerprint(buffer.getvalue()))
            if options.phash:
                by_phash[name] += phash_distance(paths[source], buffer.getvalue()) <= PHASH_BITS
    groups = find_copies(prints, [str(index) for index in range(len(prints))], lambda: None).same_look
    for name, planted in pairs.items():
        found = sum(groups[source] == groups[copy] for source, copy in planted)
        print(f"{name:34}{found} of {len(planted)}" + f", by pHash {by_phash[name]}" * options.phash)


if __name__ == "__main__":
    main()

"""What a model loses on the preview inside a HEIC photo: python -m benchmarks.heic_previews DATASET

Each `val` photo is scored as it is, and as a HEVC picture of the model's input size, as a preview would be.
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from leafscout_core.datasets.read import read_dataset
from leafscout_core.evaluation.evaluate import evaluate_model
from leafscout_core.imaging.decode import decode_photo
from leafscout_core.inference.detector import Detector
from leafscout_core.starters import starter_folder

SIDE, QUALITY = 320, 30  # closer to the full photo than the preview of an iPhone 13 Pro Max is


def main() -> None:
    dataset, detector = read_dataset(Path(sys.argv[1])), Detector.load(starter_folder("leaves"))
    with tempfile.TemporaryDirectory() as folder:
        previews = []
        for number, sample in enumerate(dataset.split("val")):
            image, path = decode_photo(sample.path).image, Path(folder, f"{number}.heic")
            image.thumbnail((SIDE, SIDE))
            image.save(path, quality=QUALITY, enc_params={"preset": "ultrafast"})
            boxes = sample.boxes * (image.width / sample.width)
            previews.append(replace(sample, path=path, width=image.width, height=image.height, boxes=boxes))
        for name, photos in (("photos", dataset), ("previews", replace(dataset, samples=tuple(previews)))):
            print(name, f"mAP50 {evaluate_model(detector, photos, 'val').map50:.3f}")


if __name__ == "__main__":
    main()

"""Print SinL-YOLOv5's training speed. Usage: train_speed.py DATASET IMAGE_SIZE BATCH EPOCHS OUT

The whole run is timed: reading and decoding the photos, set-up, checkpoints and validation.
"""

import sys
import time
from pathlib import Path

from leafscout_core.datasets.read import read_dataset
from leafscout_core.training.loop import train
from leafscout_core.training.options import TrainingOptions

if __name__ == "__main__":
    image_size, batch, epochs = map(int, sys.argv[2:5])
    options = TrainingOptions(
        architecture="sinl-yolov5",
        image_size=image_size,
        batch_size=batch,
        epochs=epochs,
        tile="off",
        overrides={"teacher": None},
    )
    start = time.perf_counter()
    dataset = read_dataset(Path(sys.argv[1]))
    train([dataset], Path(sys.argv[5]), options, device="cpu")
    print(epochs * len(dataset.split("train")) / (time.perf_counter() - start))

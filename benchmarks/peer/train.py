"""Print Ultralytics' training speed on all cores. Usage: train.py DATA_YAML IMAGE_SIZE BATCH EPOCHS OUT

Only its epochs are timed: not its set-up, checkpoints or validation.
"""

import os
import sys
import time

import torch
from ultralytics import YOLO

data, out = sys.argv[1], sys.argv[5]
image_size, batch, epochs = map(int, sys.argv[2:5])
starts, ends = [], []


def start_epoch(_trainer: object) -> None:
    if not torch.cuda.is_available():
        torch.set_num_threads(len(os.sched_getaffinity(0)))  # its default leaves a core idle
    starts.append(time.perf_counter())


model = YOLO("yolov5s.yaml")
model.add_callback("on_train_epoch_start", start_epoch)
model.add_callback("on_train_epoch_end", lambda _: ends.append(time.perf_counter()))
model.train(data=data, imgsz=image_size, batch=batch, epochs=epochs, project=out, val=False, plots=False)
if torch.cuda.is_available():  # its first epoch also chooses kernels
    starts, ends = starts[1:], ends[1:]
print(len(ends) * len(model.trainer.train_loader.dataset) / (sum(ends) - sum(starts)))

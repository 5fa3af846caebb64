"""Build the peer's models from its own configurations, with random weights, and export them.

Usage: prepare.py DATA_YAML PHOTO_FOLDER CLASS_COUNT, in the folder that is to hold them.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel


def random_weights(config: str, photos: Path, class_count: int, out: str) -> str:
    """BatchNorm is fitted to real photos, so that activations have realistic sizes instead of vanishing.

    The output layers are damped, so that the peer finds nothing and pays nothing for suppression.
    """
    torch.manual_seed(0)
    network = DetectionModel(config, nc=class_count, verbose=False).train()
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
            torch.nn.init.constant_(module.weight, 0.3)
        elif isinstance(module, torch.nn.Conv2d) and module.bias is not None:
            module.weight.data *= 1e-4
    pixels = np.stack([np.asarray(Image.open(path)) for path in sorted(photos.iterdir())[:8]])
    with torch.no_grad():
        network(torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255)
    torch.save({"model": network.eval(), "train_args": {"task": "detect"}}, out)
    return out


if __name__ == "__main__":
    data, photos, class_count = sys.argv[1], Path(sys.argv[2]), int(sys.argv[3])
    small = random_weights("yolov5s.yaml", photos, class_count, "small.pt")
    nano = random_weights("yolo26n.yaml", photos, class_count, "nano.pt")
    YOLO(small).export(format="openvino", imgsz=640)
    for weights in (small, nano):
        YOLO(weights).export(format="openvino", imgsz=(480, 640), quantize=8, data=data, split="train")

"""Train a YOLOv8n briefly, export it, and write its own predictions on `test` in COCO's format.

Usage: nano.py DATA_YAML TEST_PHOTOS IMAGE_SIZE EPOCHS, in the folder that is to hold the results.
"""

import json
import shutil
import sys
from pathlib import Path

from ultralytics import YOLO

data, photos, image_size, epochs = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
if not Path("trained.pt").exists():
    # Without warm-up, accumulation and strong augmentation, a few epochs are enough to learn something.
    quick = {"nbs": 16, "warmup_epochs": 0.3, "mosaic": 0, "scale": 0.1, "hsv_s": 0.1, "hsv_v": 0.1}
    learner = YOLO("yolov8n.yaml")
    learner.train(
        data=data,
        imgsz=image_size,
        epochs=epochs,
        project=Path("runs").resolve(),
        optimizer="AdamW",
        lr0=0.003,
        lrf=0.1,
        cache="ram",
        val=False,
        plots=False,
        **quick,
    )
    shutil.copy(learner.trainer.last, "trained.pt")

for size in (640, image_size):
    Path(YOLO("trained.pt").export(format="onnx", imgsz=size)).rename(f"trained-{size}.onnx")
predictions = [
    {
        "image_id": Path(result.path).name,
        "category_id": int(class_id),
        "bbox": [left, top, right - left, bottom - top],
        "score": score,
    }
    for result in YOLO("trained.pt").predict(photos, conf=0.001, stream=True, verbose=False)
    for left, top, right, bottom, score, class_id in result.boxes.data.tolist()
]
Path("predictions.json").write_text(json.dumps(predictions))

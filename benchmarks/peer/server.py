"""Ultralytics behind FastAPI. Usage: server.py WEIGHTS PORT [tuned]

Photos are decoded in parallel on FastAPI's threads. `tuned` adds reduced JPEG decoding and a 640×480 input.
"""

import sys
import threading

import uvicorn
from fastapi import FastAPI, UploadFile
from PIL import Image
from ultralytics import YOLO

weights, port, *tuned = sys.argv[1:]
model = YOLO(weights, task="detect")
one_at_a_time = threading.Lock()
app = FastAPI()


@app.get("/readyz")
def ready() -> None:
    return None


@app.post("/detect")
def detect(image: UploadFile, size: int = 640) -> dict[str, object]:
    photo = Image.open(image.file)
    if tuned:
        photo.draft("RGB", (640, 480))
    photo.load()
    with one_at_a_time:
        (result,) = model.predict(photo, imgsz=(480, 640) if tuned else size, verbose=False)
    return {"detections": result.summary()}


uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="warning")

"""SAHI with Ultralytics behind FastAPI. Usage: tiled_server.py WEIGHTS PORT TILE_SIZE OVERLAP WORKING_SIZE

It gets Leafscout's reduced decoding, on FastAPI's threads, so that both see the same pixels.
"""

import sys
import threading

import uvicorn
from fastapi import FastAPI, UploadFile
from PIL import Image
from sahi import AutoDetectionModel
from sahi.predict import get_sliced_prediction

weights, port = sys.argv[1:3]
tile, overlap, working_size = int(sys.argv[3]), float(sys.argv[4]), int(sys.argv[5])
model = AutoDetectionModel.from_pretrained(
    "ultralytics", model_path=weights, image_size=tile, confidence_threshold=0.25, device="cpu"
)
one_at_a_time = threading.Lock()
app = FastAPI()


@app.get("/readyz")
def ready() -> None:
    return None


@app.post("/detect")
def detect(image: UploadFile) -> dict[str, object]:
    photo = Image.open(image.file)
    photo.thumbnail((working_size, working_size), Image.Resampling.BILINEAR, reducing_gap=1)
    steps = []
    with one_at_a_time:
        result = get_sliced_prediction(
            photo,
            model,
            tile,
            tile,
            overlap,
            overlap,
            verbose=0,
            progress_callback=lambda _, total: steps.append(total),
        )
    return {
        "detections": [list(map(float, found.bbox.to_xyxy())) for found in result.object_prediction_list],
        "tiles": steps[-1],
    }


uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="warning")

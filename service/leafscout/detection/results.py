"""Results as plain data in the shape of `schemas`, which is several times quicker than building models."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from leafscout_core.detections import Detections
from leafscout_core.imaging.decode import PhotoInfo


def describe_detections(detections: Detections, classes: Sequence[str]) -> list[dict[str, Any]]:
    # Widened first: a rounded float32 prints with a long tail.
    boxes = detections.boxes.astype(np.float64).round(2).tolist()
    scores = detections.scores.astype(np.float64).round(4).tolist()
    return [
        {"label": classes[class_id], "confidence": score, "box": {"x1": x1, "y1": y1, "x2": x2, "y2": y2}}
        for (x1, y1, x2, y2), score, class_id in zip(
            boxes, scores, detections.class_ids.tolist(), strict=True
        )
    ]


def count_classes(detections: Detections, classes: Sequence[str]) -> dict[str, int]:
    return dict(zip(classes, np.bincount(detections.class_ids, minlength=len(classes)).tolist(), strict=True))


def describe_photo(photo: PhotoInfo) -> dict[str, Any]:
    place = photo.location
    return {
        "width": photo.width,
        "height": photo.height,
        "taken_at": photo.taken_at,
        "location": place and {"latitude": place.latitude, "longitude": place.longitude},
    }

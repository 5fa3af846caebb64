"""Results as users see them. Plain data in these shapes is several times quicker to make than the models."""

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from pydantic import BaseModel, Field, WithJsonSchema

from leafscout_core.detections import Detections

if TYPE_CHECKING:  # the client imports this module, and needs no Pillow
    from leafscout_core.imaging.decode import PhotoInfo

# Not JSON Schema's `date-time`, which needs a time zone.
CameraTime = Annotated[datetime, WithJsonSchema({"type": "string", "examples": ["2026-06-01T09:30:00"]})]


class Location(BaseModel):
    latitude: float = Field(examples=[43.467])
    longitude: float = Field(examples=[11.885])


class Box(BaseModel):
    """In pixels of the upright, full-size photo, from its top left corner."""

    x1: float = Field(examples=[10.5])
    y1: float = Field(examples=[20.0])
    x2: float = Field(examples=[41.0])
    y2: float = Field(examples=[52.5])


class Detection(BaseModel):
    label: str = Field(examples=["whitefly"])
    confidence: float = Field(examples=[0.91])
    box: Box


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


def describe_photo(photo: "PhotoInfo") -> dict[str, Any]:
    place = photo.location
    return {
        "width": photo.width,
        "height": photo.height,
        "taken_at": photo.taken_at,
        "location": place and {"latitude": place.latitude, "longitude": place.longitude},
    }

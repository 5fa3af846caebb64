"""What detection answers."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field, WithJsonSchema

# Not JSON Schema's `date-time`, which needs a time zone.
CameraTime = Annotated[datetime, WithJsonSchema({"type": "string", "examples": ["2026-06-01T09:30:00"]})]


class ModelId(BaseModel):
    name: str = Field(examples=["pests"])
    version: int = Field(examples=[1])


class Location(BaseModel):
    latitude: float = Field(examples=[43.467])
    longitude: float = Field(examples=[11.885])


class ImageInfo(BaseModel):
    """The upright, full-size photo."""

    width: int = Field(examples=[4032])
    height: int = Field(examples=[3024])
    taken_at: CameraTime | None = Field(description="By the camera's clock, with no time zone.")
    location: Location | None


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


class Timing(BaseModel):
    queue: float = Field(description="Waiting for a core.", examples=[0.1])
    decode: float = Field(examples=[28])
    inference: float = Field(examples=[61])
    total: float = Field(description="From the end of the upload.", examples=[92])


class DetectionResult(BaseModel):
    model: ModelId
    image: ImageInfo
    detections: list[Detection] = Field(description="Most confident first.")
    counts: dict[str, int] = Field(
        description="For every class of the model.", examples=[{"aphid": 0, "whitefly": 1}]
    )
    confidence: float = Field(description="The threshold that was applied.", examples=[0.3])
    truncated: bool = Field(description="`max_detections` left some out, so the counts are too low.")
    timing_ms: Timing

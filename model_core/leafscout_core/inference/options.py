"""What a caller may choose for one detection. Whatever is left unset comes from the model's manifest."""

from typing import Literal

from pydantic import Field

from leafscout_core.inference.nms import DEFAULT_IOU, DEFAULT_MAX_DETECTIONS
from leafscout_core.model.detector import MAX_IMAGE_SIZE, MAX_WORKING_SIZE
from leafscout_core.records import Record

TileMode = Literal["auto", "on", "off"]


class DetectOptions(Record):
    confidence: float | None = Field(None, ge=0.001, le=1, description="The lowest score to report.")
    iou: float = Field(DEFAULT_IOU, ge=0, le=1, description="Boxes that overlap by more than this are one.")
    classes: tuple[str, ...] | None = Field(None, description="Report only these.")
    max_detections: int = Field(DEFAULT_MAX_DETECTIONS, ge=1, le=30_000)
    image_size: int | None = Field(
        None, ge=32, le=MAX_IMAGE_SIZE, multiple_of=32, description="The longest side of the network's input."
    )
    tile: TileMode = Field("auto", description="`auto` tiles large photos if the model asks for it.")
    working_size: int | None = Field(
        None, ge=64, le=MAX_WORKING_SIZE, description="The longest side of the photo that tiles are cut from."
    )

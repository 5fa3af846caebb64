"""The detection loss's settings. Importing this does not load torch."""

from typing import Literal

from pydantic import Field

from leafscout_core.model.network_config import Architecture
from leafscout_core.records import Record

BoxLossName = Literal["iou", "giou", "diou", "ciou", "eiou", "siou", "wiou", "mpdiou", "nwd", "nmiou"]

OWN_BOX_LOSS: dict[Architecture, BoxLossName] = {"yolov5s": "ciou", "sinl-yolov5": "siou", "yolondd": "nmiou"}


class LossConfig(Record):
    box_loss: BoxLossName | None = Field(None, description="Unset: the architecture's own.")
    nmiou_lambda: float = Field(0.6, ge=0, le=1, description="MPDIoU's share of NMIoU.")
    nwd_scale_px: float | None = Field(None, gt=0, description="Unset: the longer box diagonal.")
    box_gain: float = Field(0.05, ge=0)
    objectness_gain: float | None = Field(None, ge=0, description="Unset: (image size / 640)².")
    class_gain: float | None = Field(None, ge=0, description="Unset: 0.5 × classes / 80.")

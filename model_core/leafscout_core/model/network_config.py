"""The switches that describe a network. Importing this does not load torch."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Architecture = Literal["yolov5s", "sinl-yolov5", "yolondd"]
Anchors = tuple[tuple[tuple[float, float], ...], ...]

STRIDES = (8, 16, 32)
ANCHORS_PER_LEVEL = 3
DEFAULT_ANCHORS: Anchors = (
    ((10, 13), (16, 30), (33, 23)),
    ((30, 61), (62, 45), (59, 119)),
    ((116, 90), (156, 198), (373, 326)),
)


class NetworkConfig(BaseModel):
    """The defaults give YOLOv5s; each field turns on one part of either paper."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    stem_channels: int = Field(32, ge=8, le=64, multiple_of=8, description="Each later stage doubles it.")
    activation: Literal["silu", "hardswish"] = Field("silu", description="Hardswish is quicker on a CPU.")
    squeeze_excite: bool = False
    neck: Literal["pan", "bifpn"] = "pan"
    dyhead_blocks: int = Field(0, ge=0, le=12)
    dyhead_norm: Literal["group", "batch"] = "group"
    head: Literal["coupled", "decoupled"] = "coupled"
    head_channels: int = Field(128, ge=16, le=256, multiple_of=16, description="DyHead and decoupled head.")


ARCHITECTURES: dict[Architecture, NetworkConfig] = {
    "yolov5s": NetworkConfig(),
    "sinl-yolov5": NetworkConfig(squeeze_excite=True, neck="bifpn"),
    "yolondd": NetworkConfig(dyhead_blocks=2, head="decoupled"),
}

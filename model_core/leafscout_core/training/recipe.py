"""How to train, as data. The named recipes are the TOML files in `recipes/`."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from leafscout_core.losses.config import LossConfig
from leafscout_core.model.detector import MAX_WORKING_SIZE

RecipeName = Literal["default", "fine-tune", "long", "sinl-yolov5-paper", "yolondd-paper"]


class Recipe(LossConfig):
    """The defaults are YOLOv5's, which both papers follow wherever they are silent."""

    epochs: int | None = Field(
        None, ge=1, description="When the run has no budget. Unset: by the data's size."
    )
    image_size: int = Field(640, ge=64, multiple_of=32)
    batch_size: int = Field(16, ge=2)
    working_size: int | None = Field(
        None, ge=64, le=MAX_WORKING_SIZE, description="For tiling. Unset: from the boxes."
    )
    shrink_anchors: bool = Field(False, description="Shrink the default anchors with a small input size.")
    class_balance: float = Field(0, ge=0, le=1, description="How strongly photos of rare classes repeat.")
    background_share: float = Field(0.05, gt=0, lt=1, description="Of samples, when backgrounds are given.")
    checkpoint_seconds: float = Field(0, ge=0, description="The least time between checkpoints.")
    compile: bool = Field(False, description="On CUDA, pass the step through torch.compile.")

    frozen_stages: int = Field(0, ge=0, le=4, description="Of the backbone's four, kept as they start.")
    optimizer: Literal["sgd", "adam", "muon"] = "sgd"
    learning_rate: float = Field(0.01, gt=0)
    adam_learning_rate: float = Field(0.002, gt=0, description="With Muon: stem, outputs, norms and biases.")
    final_rate_fraction: float = Field(0.01, ge=0, le=1)
    momentum: float = Field(0.937, ge=0, lt=1)
    weight_decay: float = Field(5e-4, ge=0)
    warmup_epochs: float = Field(3, ge=0)
    warmup_bias_rate: float = Field(0, ge=0, description="Where the biases' rate starts.")
    images_per_update: int = Field(64, ge=1, description="Gradients are summed over about this many.")
    ema_decay: float = Field(0.9999, ge=0, lt=1)
    ema_ramp_updates: float = Field(2000, gt=0)

    mosaic: float = Field(1, ge=0, le=1, description="The share of samples made of four photos.")
    mosaic_scale: float = Field(1, gt=0, description="The size of a photo in a mosaic, before `scale`.")
    mixup: float = Field(0, ge=0, le=1, description="The share of samples blended with another.")
    plain_finish: float = Field(0, ge=0, le=1, description="The run's last share, without mosaic or mixup.")
    scale: float = Field(0.5, ge=0, lt=1)
    zoom_in: float = Field(
        0, ge=0, le=1, description="With tiling: the share of close-ups, as tiles see them."
    )
    aspect: float = Field(1, ge=1, description="The largest stretch of one side against the other.")
    translate: float = Field(0.1, ge=0, le=0.5)
    rotate_degrees: float = Field(0, ge=0, le=180)
    quarter_turns: float = Field(0, ge=0, le=1, description="The share of photos turned by right angles.")
    flip: float = Field(0.5, ge=0, le=1)
    hue: float = Field(0.015, ge=0, le=0.5, description="In turns of the colour wheel.")
    saturation: float = Field(0.7, ge=0, le=1)
    brightness: float = Field(0.4, ge=0, le=1)
    min_visible: float = Field(0.1, ge=0, le=1, description="A box with less of its area in view is dropped.")

    teacher: Literal["facebook/dinov2-small", "facebook/dinov2-base", "facebook/dinov2-large"] | None = None
    prime_backbone: bool = Field(False, description="With a teacher: first fit a random one to ResNet-18.")
    teacher_mode: Literal["auto", "cached", "live"] = Field("auto", description="Auto: live only on CUDA.")
    teacher_channels: int = Field(128, ge=8, le=384, description="Principal components to imitate.")
    teacher_whitening: float = Field(1, ge=0, le=1, description="1 gives every component the same weight.")
    teacher_feature_gain: float = Field(0.3, ge=0)
    teacher_class_gain: float = Field(0, ge=0)


def load_recipe(name: RecipeName, overrides: Mapping[str, Any]) -> Recipe:
    return Recipe.model_validate({**_read(name), **overrides})


def _read(name: str) -> dict[str, Any]:
    fields = tomllib.loads((Path(__file__).with_name("recipes") / f"{name}.toml").read_text("utf-8"))
    inherited = _read(fields.pop("extends")) if "extends" in fields else {}
    for name in fields.pop("unset", ()):  # TOML has no null
        del inherited[name]
    return inherited | fields

"""The options that `leafscout train` and `leafscout ablate` share."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from pydantic import ValidationError

from leafscout_core.errors import InputError
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.recipe import RecipeName

Folders = Annotated[
    list[Path],
    typer.Argument(
        metavar="DATASET...",
        exists=True,
        help="Folders or zips: VOC, YOLO, COCO, or a folder for each species.",
    ),
]
Out = Annotated[Path, typer.Option(file_okay=False, help="The folder to write. The same command resumes it.")]
Epochs = Annotated[int | None, typer.Option(help="A detector's budget, in passes over the training photos.")]
Minutes = Annotated[float | None, typer.Option(help="The budget, in minutes of training.")]
ImageSize = Annotated[int | None, typer.Option(help="The network's input side, a multiple of 32.")]
BatchSize = Annotated[int | None, typer.Option(help="Images in each step.")]
Tile = Annotated[
    Literal["auto", "on", "off"],
    typer.Option(help="Train on crops and serve in tiles; auto: for tiny objects."),
]
RecipeOption = Annotated[RecipeName | None, typer.Option(help="How to train. Unset: default, or fine-tune.")]
Overrides = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Change a recipe field, such as teacher=null. Repeatable."
    ),
]
Switches = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="Change a network field, such as head_channels=64. Repeatable."),
]


def training_options(
    base: NetworkConfig, switches: Sequence[str] | None, overrides: Sequence[str] | None, **fields: Any
) -> TrainingOptions:
    """`switches` change the `base` network. A mistake is named by the option that holds it."""
    network = {**base.model_dump(), **_assignments("--network", switches)} if switches else None
    try:
        return TrainingOptions(network=network, overrides=_assignments("--set", overrides), **fields)
    except ValidationError as error:
        raise InputError("\n".join(_describe(fault, fields) for fault in error.errors())) from error


def _assignments(option: str, texts: Sequence[str] | None) -> dict[str, Any]:
    values = {}
    for text in texts or ():
        key, equals, value = text.partition("=")
        if not equals:
            raise InputError(f"{option} takes KEY=VALUE, not {text!r}.")
        try:
            values[key] = json.loads(value)
        except ValueError:
            values[key] = value
    return values


def _describe(fault: Any, fields: dict[str, Any]) -> str:
    message = "there is no such field" if fault["type"] == "extra_forbidden" else fault["msg"]
    match fault["loc"]:
        case ("network", key):
            return f"--network {key}: {message}."
        case (key,) if key in fields:
            return f"--{key.replace('_', '-')}: {message}."
        case (*_, key):
            return f"--set {key}: {message}."
    return str(message.removeprefix("Value error, "))

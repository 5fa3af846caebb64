"""`leafscout detect`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from leafscout.registry.arguments import DataDir, Model
from leafscout.registry.local import find_model
from leafscout_core.errors import InputError


def detect(
    model: Model,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Photos, or folders of them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one result per line.")] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Write annotated photos here.")
    ] = None,
    heatmap: Annotated[bool, typer.Option("--heatmap", help="With --save, write heatmaps too.")] = False,
    confidence: Annotated[float | None, typer.Option(help="The lowest score to report.")] = None,
    iou: Annotated[float | None, typer.Option(help="Boxes that overlap by more than this are one.")] = None,
    classes: Annotated[list[str] | None, typer.Option(help="Report only these, such as a,b.")] = None,
    max_detections: Annotated[int | None, typer.Option(help="The most boxes in one photo.")] = None,
    image_size: Annotated[int | None, typer.Option(help="The longest side of the network's input.")] = None,
    tile: Annotated[str | None, typer.Option(metavar="auto|on|off", help="Examine in tiles.")] = None,
    working_size: Annotated[
        int | None, typer.Option(help="The longest side that tiles are cut from.")
    ] = None,
    device: Annotated[str, typer.Option(envvar="LEAFSCOUT_DEVICE", help="auto, cpu or cuda.")] = "auto",
    data_dir: DataDir = None,
) -> None:
    """Find objects in photos, with no server. Options left out come from the model."""
    from leafscout.detection.batch import Batch, find_photos
    from leafscout.detection.operations import with_listed_classes
    from leafscout_core.inference.detector import Detector
    from leafscout_core.inference.options import DetectOptions

    if heatmap and not save:
        raise InputError("--heatmap needs --save DIR to write into.")
    chosen = {
        "confidence": confidence,
        "iou": iou,
        "classes": classes or None,
        "max_detections": max_detections,
        "image_size": image_size,
        "tile": tile,
        "working_size": working_size,
    }
    try:
        options = DetectOptions.model_validate({k: value for k, value in chosen.items() if value is not None})
    except ValidationError as error:
        mistake = error.errors()[0]
        raise InputError(f"--{str(mistake['loc'][0]).replace('_', '-')}: {mistake['msg']}.") from error

    found = find_model(model, data_dir)
    photos = find_photos(paths)
    detector = Detector.load(found.folder, device)
    batch = Batch(found, detector, with_listed_classes(options, detector), save=save, heatmap=heatmap)
    if failed := batch.report(photos, as_json=as_json):
        sys.exit(f"{failed} of {len(photos)} photos failed." if len(photos) > 1 else 1)

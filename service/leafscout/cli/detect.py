"""`leafscout detect`."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import ValidationError

from leafscout.cli.arguments import DataDir, Device, Model
from leafscout.cli.local_models import find_model
from leafscout_core.errors import InputError

if TYPE_CHECKING:
    from leafscout_core.inference.options import DetectOptions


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
    device: Device = "auto",
    data_dir: DataDir = None,
) -> None:
    """Find objects in photos, with no server. Options left out come from the model."""
    if heatmap and not save:
        raise InputError("--heatmap needs --save DIR to write into.")
    chosen: dict[str, object] = {
        "confidence": confidence,
        "iou": iou,
        "classes": classes or None,
        "max_detections": max_detections,
        "image_size": image_size,
        "tile": tile,
        "working_size": working_size,
    }
    with _starting_up():
        from leafscout.cli.detect_batch import Batch, find_photos
        from leafscout.detection.operations import with_listed_classes
        from leafscout_core.inference.detector import Detector

        options = _validated(chosen)
        found = find_model(model, data_dir)
        photos = find_photos(paths)
        detector = Detector.load(found.folder, device)
    batch = Batch(found, detector, with_listed_classes(options, detector), save=save, heatmap=heatmap)
    if failed := batch.report(photos, as_json=as_json):
        sys.exit(f"{failed} of {len(photos)} photos failed." if len(photos) > 1 else 1)


@contextmanager
def _starting_up() -> Iterator[None]:
    """What imports make lives until exit, so looking through it for garbage only delays a short command."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _validated(chosen: dict[str, object]) -> "DetectOptions":
    from leafscout_core.inference.options import DetectOptions

    try:
        return DetectOptions.model_validate({k: value for k, value in chosen.items() if value is not None})
    except ValidationError as error:
        mistake = error.errors()[0]
        raise InputError(f"--{str(mistake['loc'][0]).replace('_', '-')}: {mistake['msg']}.") from error

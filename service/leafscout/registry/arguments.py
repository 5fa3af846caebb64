"""Command-line arguments that choose a model."""

from pathlib import Path
from typing import Annotated

import typer

Model = Annotated[
    str,
    typer.Argument(
        metavar="MODEL",
        help="`leaves`, `pests`, a registered NAME or NAME:VERSION, or a model's zip or folder.",
    ),
]
DataDir = Annotated[
    Path | None,
    typer.Option(
        file_okay=False, help="The service's data folder. Default: LEAFSCOUT_DATA_DIR or leafscout-data."
    ),
]

"""What several commands take, and the settings that their options override."""

import difflib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from leafscout.infra.errors import ConfigurationError

if TYPE_CHECKING:
    from leafscout.settings import Settings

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
Device = Annotated[
    Literal["auto", "cpu", "cuda"], typer.Option(envvar="LEAFSCOUT_DEVICE", help="Where to run.")
]


def settings_with(**options: Any) -> "Settings":
    """Options that were given override the environment."""
    from leafscout.settings import Settings

    _refuse_misspelt_variables([name.upper() for name in Settings.model_fields])
    return Settings(**{name: value for name, value in options.items() if value is not None})


def _refuse_misspelt_variables(known: list[str]) -> None:
    """Other `LEAFSCOUT_*` variables are allowed, since Compose files and Kubernetes add their own."""
    for variable in os.environ:
        name = variable.upper().removeprefix("LEAFSCOUT_")
        if variable.upper().startswith("LEAFSCOUT_") and name not in known:
            for meant in difflib.get_close_matches(name, known, n=1, cutoff=0.92):
                raise ConfigurationError(f"{variable} is not a setting. Did you mean LEAFSCOUT_{meant}?")

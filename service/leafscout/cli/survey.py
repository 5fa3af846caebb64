"""`leafscout survey`: a folder of photos in, and a report, tables and maps out."""

import math
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from leafscout.cli.arguments import DataDir
from leafscout_core.errors import InputError


class Export(StrEnum):
    coco = "coco"
    voc = "voc"
    yolo = "yolo"
    annotated = "annotated"


def survey(
    model: Annotated[str, typer.Argument(help="`pests`, `leaves`, a registered `name:3`, or a model's zip.")],
    folder: Annotated[
        Path, typer.Argument(exists=True, help="A folder or zip of photos. Each subfolder is a plot.")
    ],
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where results go. Default: ./FOLDER-survey.")
    ] = None,
    sheet: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="CSV or xlsx: file, plot, latitude, longitude, taken_at."
        ),
    ] = None,
    sheet_encoding: Annotated[
        str | None, typer.Option(help="For a CSV sheet in neither Unicode nor Windows-1252, such as cp1251.")
    ] = None,
    zip_encoding: Annotated[
        str | None, typer.Option(help="For zips whose names are not Unicode, such as gbk.")
    ] = None,
    threshold: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CLASS=MEAN", help="An action threshold per photo, such as whitefly=5. Repeatable."
        ),
    ] = None,
    confidence: Annotated[
        float | None, typer.Option(min=0.001, max=1, help="Default: the model's own threshold.")
    ] = None,
    labels: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="A folder of three or more labelled photos, to check the model.",
        ),
    ] = None,
    validated: Annotated[
        str | None,
        typer.Option(metavar="NOTE", help="Instead of a check: say how you validated the model elsewhere."),
    ] = None,
    export: Annotated[list[Export] | None, typer.Option(help="Also write this zip. Repeatable.")] = None,
    name: Annotated[
        str | None, typer.Option(help="The report's title, and its name on a server. Default: the folder's.")
    ] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="Run it there, with the key in LEAFSCOUT_API_KEY.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Count what is in a folder of photos, per photo and per plot."""
    from leafscout_core.surveys.folders import FolderSurvey, find_files, results_folder

    if validated is not None and not validated.strip():
        raise InputError("--validated needs a note that says how the model was validated.")
    out = results_folder(folder, out, sheet)
    request = FolderSurvey(
        model=model,
        name=name or folder.resolve().name,
        files=find_files(folder, sheet),
        sheet=sheet,
        sheet_encoding=sheet_encoding,
        zip_encoding=zip_encoding,
        action_thresholds=dict(map(_parse_threshold, threshold or [])),
        confidence=confidence,
        out=out,
        formats=[
            *("csv", "plots-csv", "geojson", "plots-geojson", "report"),
            *(format.value for format in export or []),
        ],
    )
    if server:
        from leafscout.cli.survey_remote import run_on_server

        run_on_server(request, server, labels, validated)
    else:
        from leafscout.cli.survey_alone import run_alone

        run_alone(request, data_dir, labels, validated)


def _parse_threshold(text: str) -> tuple[str, float]:
    name, _, mean = text.rpartition("=")
    with suppress(ValueError):
        if name and 0 <= (value := float(mean.replace(",", "."))) < math.inf:
            return name.strip(), value
    raise InputError(f"--threshold {text!r} is not CLASS=MEAN. Write it as whitefly=5.")

"""`leafscout dataset`: check, convert and paste, with no server."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from leafscout.cli.output import progress_bar, say

if TYPE_CHECKING:
    from leafscout_core.datasets.check import CheckedDataset

dataset = typer.Typer(help="Check, convert or synthesise labelled photos.", no_args_is_help=True)


class FormatChoice(StrEnum):
    VOC = "voc"
    YOLO = "yolo"
    COCO = "coco"


Source = Annotated[
    Path, typer.Argument(metavar="DATASET", help="A folder or zip: VOC, YOLO, COCO, or a folder per species.")
]
Out = Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder.")]
ZipEncoding = Annotated[str | None, typer.Option(help="For a zip whose names are not Unicode, such as gbk.")]
Seed = Annotated[int, typer.Option(min=0, help="Decides the splits of a dataset that has none.")]


def _check(folder: Path, seed: int) -> "CheckedDataset":
    from leafscout.datasets.checking import check_folder

    with progress_bar() as on_progress:
        return check_folder(folder, folder.resolve().name, seed, on_progress)


@dataset.command()
def check(
    source: Source,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report with every problem.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on any problem.")] = False,
    seed: Seed = 0,
    zip_encoding: ZipEncoding = None,
) -> None:
    """Count images and boxes, and list problems and the copies that leak across splits."""
    from leafscout.cli.dataset_report import print_report
    from leafscout_core.datasets.read import open_folder

    with open_folder(source, zip_encoding) as folder:
        report = _check(folder, seed).report
    if as_json:
        print(report.model_dump_json(ensure_ascii=True))
    else:
        print_report(report)
    if strict and report.problems:
        raise typer.Exit(1)


@dataset.command()
def convert(
    source: Source,
    format: Annotated[FormatChoice, typer.Option("--to", "--format", case_sensitive=False)],
    out: Out,
    seed: Seed = 0,
    zip_encoding: ZipEncoding = None,
) -> None:
    """Write a copy in another format, with the check's corrections and splits."""
    from leafscout.cli.dataset_report import print_report
    from leafscout_core.datasets.formats.write import require_new_folder, write_dataset
    from leafscout_core.datasets.read import open_folder

    require_new_folder(out)
    with open_folder(source, zip_encoding) as folder:
        checked = _check(folder, seed)
        write_dataset(checked.dataset, format.value, out)
    print_report(checked.report)
    ignored = sum(int(sample.ignored.sum()) for sample in checked.dataset.samples)
    if ignored and format is FormatChoice.YOLO:
        say(f"\nYOLO has no difficult or crowd boxes, so {ignored:,} of those became ordinary ones.")
    say(f"\nWrote {out} as {format.name}.")


@dataset.command()
def paste(
    leaves: Annotated[Path, typer.Argument(help="Single leaves on plain paper, in a folder for each class.")],
    backgrounds: Annotated[Path, typer.Argument(help="Photos that show none of those classes.")],
    out: Out,
    count: Annotated[int, typer.Option(min=1, max=1_000_000, help="Images to make.")] = 500,
    image_size: Annotated[int, typer.Option(min=64, max=4096, help="Their longest side.")] = 640,
    max_leaves: Annotated[int, typer.Option(min=1, max=100, help="Most leaves in one image.")] = 6,
    format: Annotated[FormatChoice, typer.Option(case_sensitive=False)] = FormatChoice.YOLO,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Cut leaves out and paste them on backgrounds. The images only ever go to `train`."""
    from leafscout_core.datasets.paste.compose import PasteOptions, paste_dataset

    options = PasteOptions(
        count=count, image_size=image_size, max_leaves=max_leaves, format=format.value, seed=seed
    )
    with progress_bar() as on_progress:
        result = paste_dataset(leaves, backgrounds, out, options, on_progress)
    for reason in result.skipped:
        say(f"Skipped {reason}")
    say(f"Leaves cut out: {', '.join(f'{name} {number}' for name, number in result.cutouts.items())}.")
    say(f"Wrote {count:,} images with {result.boxes:,} boxes to {out}.")
    say("Train on it beside a dataset of real photos, which gives `val` and `test`.")

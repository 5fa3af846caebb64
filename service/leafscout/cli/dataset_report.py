"""What the dataset commands show."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from leafscout_core.datasets.dataset import SPLITS
from leafscout_core.datasets.report import DatasetReport

PROBLEMS_SHOWN = 10


def _console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def say(line: str = "") -> None:
    """File names come from the dataset, so their control characters must not reach the terminal."""
    print("".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in line))


@contextmanager
def stage_bar() -> Iterator[Callable[[str, int, int], None]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)


def print_report(report: DatasetReport) -> None:
    splits = ", ".join(f"{split} {totals.images:,}" for split, totals in report.splits.items())
    say(f"{str(report.format).upper()}: {report.images:,} images ({splits}), {report.boxes:,} boxes")
    if report.backgrounds:
        say(f"Images with no boxes, used as background: {report.backgrounds:,}")
    if report.pasted:
        say(f"Pasted images, all in train: {report.pasted:,}")
    say()
    _console().print(_class_table(report))
    if not report.problems:
        say("\nNo problems.")
    shown = report.shortened(PROBLEMS_SHOWN).problems
    for kind, count in report.problem_counts.items():
        say(f"\n{kind}: {count:,}")
        for problem in shown:
            if problem.kind == kind:
                say(f"  {problem.file}: {problem.message}" if problem.file else f"  {problem.message}")
        if count > PROBLEMS_SHOWN:
            say(
                f"  ... and {count - PROBLEMS_SHOWN:,} more. `leafscout dataset check --json` lists them all."
            )


def _class_table(report: DatasetReport) -> Table:
    headings = ("images", "boxes", *SPLITS, "min px", "median", "max")
    columns = (Column("class", overflow="fold"), *(Column(name, justify="right") for name in headings))
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for name, counts in report.classes.items():
        numbers = [counts.images, counts.boxes, *(counts.splits[split].boxes for split in SPLITS)]
        sizes = (size.min, size.median, size.max) if (size := counts.box_size) else ()
        table.add_row(name, *(f"{number:,.0f}" for number in (*numbers, *sizes)))
    return table

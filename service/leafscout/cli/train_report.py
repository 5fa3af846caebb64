"""What the training commands show. Results go to standard output, and all else to standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich import box
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TextColumn
from rich.progress import Progress as Bar
from rich.table import Column, Table

from leafscout_core.evaluation import tables
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.training.progress import Progress
from leafscout_core.training.report import Report

LOG_SECONDS = 30


def console(*, stderr: bool = False) -> Console:
    """Class and file names are shown as they are, never read as markup."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


@contextmanager
def progress_display() -> Iterator[Callable[[Progress, str], None]]:
    """A bar on a terminal, and a line now and then in a log. Either way, a line for each validation."""
    output = console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(20), TaskProgressColumn()
    details = TextColumn("{task.fields[details]}", markup=False)
    shown_epochs: dict[str, int] = {}
    logged_stage, logged_at = "", 0.0
    with Bar(*columns, details, console=output, transient=True, disable=not output.is_terminal) as bar:
        task = bar.add_task("starting", total=1, details="")

        def show(progress: Progress, prefix: str) -> None:
            nonlocal logged_stage, logged_at
            stage = prefix + progress.stage
            bar.update(task, description=stage, completed=progress.fraction, details=_details(progress))
            if not output.is_terminal and (
                stage != logged_stage or time.monotonic() > logged_at + LOG_SECONDS
            ):
                share = f": {progress.fraction:.0%}" if progress.fraction else ""
                output.print(f"{stage}{share}  {_details(progress)}".rstrip())
                logged_stage, logged_at = stage, time.monotonic()
            for result in progress.history:
                if result.epoch > shown_epochs.get(prefix, 0):
                    shown_epochs[prefix] = result.epoch
                    losses = "  ".join(f"{name} {value:.3f}" for name, value in result.losses.items())
                    scores = f"val mAP50 {result.map50:.3f}  mAP50:95 {result.map50_95:.3f}"
                    output.print(f"{prefix}epoch {result.epoch}: {losses}  {scores}")

        yield show


def _details(progress: Progress) -> str:
    if progress.images_per_second is None or progress.seconds_left is None:
        return ""
    epochs = f"{progress.epoch}/{progress.epochs}" if progress.epochs else progress.epoch
    left = timedelta(seconds=round(progress.seconds_left))
    return f"{epochs} epochs, {progress.images_per_second:,.0f} images/s, {left} left"


def print_assessment(scores: Assessment) -> None:
    output = console()
    output.print(
        f"\n{scores.dataset}, {scores.split}: COCO's AP; the rest at confidence {scores.confidence:g}"
    )
    output.print(_table(tables.class_table(scores)), soft_wrap=False)
    output.print(*tables.remarks(scores), sep="\n")


def print_report(report: Report) -> None:
    for scores in report.held_out:
        print_assessment(scores)
    if baseline := report.baseline:
        for comparison in baseline.comparisons:
            console().print("\n" + tables.verdict(comparison, baseline.name))
        if baseline.lost_classes:
            console().print(tables.lost_classes(baseline.name, baseline.lost_classes))


def _table(rows: tables.Table) -> Table:
    (first, *others), *body = rows
    columns = Column(first, overflow="fold"), *(Column(name, justify="right") for name in others)
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for cells in body:
        table.add_row(*cells, style="bold" if cells is body[-1] else None)
    return table

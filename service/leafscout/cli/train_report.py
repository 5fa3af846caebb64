"""What the training commands show. Results go to standard output, and all else to standard error."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from leafscout.cli.output import console, note, print_table, say
from leafscout_core.evaluation import tables
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.evaluation.identifier_tables import species_remarks, species_table
from leafscout_core.training.progress import Progress
from leafscout_core.training.report import Report

LOG_SECONDS = 15


@contextmanager
def progress_display() -> Iterator[Callable[[Progress, str], None]]:
    """A bar on a terminal, and a line now and then in a log. Either way, a line for each validation."""
    from rich.progress import BarColumn, TaskProgressColumn, TextColumn
    from rich.progress import Progress as Bar

    output = console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(20), TaskProgressColumn()
    details = TextColumn("{task.fields[details]}", markup=False)
    shown_epochs: dict[str, int] = {}
    logged_stage, logged_at = "", 0.0
    with Bar(*columns, details, console=output, transient=True, disable=not output.is_terminal) as bar:
        task = bar.add_task("starting", total=1, details="")

        def show(progress: Progress, prefix: str) -> None:
            nonlocal logged_stage, logged_at
            stage = prefix + (
                f"training the {progress.part}"
                if progress.stage == "training" and progress.part
                else progress.stage
            )
            bar.update(task, description=stage, completed=progress.fraction, details=_details(progress))
            if not output.is_terminal and (
                stage != logged_stage or time.monotonic() > logged_at + LOG_SECONDS
            ):
                share = f": {progress.fraction:.0%}" if progress.fraction else ""
                note(f"{stage}{share}  {_details(progress)}".rstrip())
                logged_stage, logged_at = stage, time.monotonic()
            for result in progress.history:
                if result.epoch > shown_epochs.get(prefix, -1):
                    shown_epochs[prefix] = result.epoch
                    losses = "  ".join(f"{name} {value:.3f}" for name, value in result.losses.items())
                    scores = f"val mAP50 {result.map50:.3f}  mAP50:95 {result.map50_95:.3f}"
                    note(f"{prefix}epoch {result.epoch}: {losses or 'the starting model'}  {scores}")

        yield show


def _details(progress: Progress) -> str:
    details = []
    if progress.images_per_second and (progress.epoch or progress.epochs):
        details.append(f"epoch {progress.epoch}" + (f"/{progress.epochs}" if progress.epochs else ""))
        details.append(f"{progress.images_per_second:,.0f} images/s")
    if progress.seconds_left is not None:
        details.append(f"{timedelta(seconds=round(progress.seconds_left))} left")
    return ", ".join(details)


def print_scores(scores: Assessment | SpeciesAssessment) -> None:
    if isinstance(scores, SpeciesAssessment):
        say(f"\n{scores.dataset}, {'each photo left out in turn' if scores.left_out else scores.split}:")
        (header, *rows), remarks = species_table(scores), species_remarks(scores)
    else:
        say(f"\n{scores.dataset}, {scores.split}: COCO's AP; the rest at confidence {scores.confidence:g}")
        (header, *rows), remarks = tables.class_table(scores), tables.remarks(scores)
    print_table(header, rows, numeric=True, style=lambda row: "bold" if row == len(rows) - 1 else None)
    for remark in remarks:
        say(remark)


def print_report(report: Report) -> None:
    for boxes in report.held_out:
        print_scores(boxes)
    for species in report.species:
        print_scores(species)
    say("\n".join(["", *report.summary()]))

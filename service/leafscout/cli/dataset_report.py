"""What the dataset commands show."""

from leafscout.cli.output import print_table, say
from leafscout_core.datasets.dataset import SPLITS
from leafscout_core.datasets.report import DatasetReport

PROBLEMS_SHOWN = 10


def print_report(report: DatasetReport) -> None:
    splits = ", ".join(f"{split} {totals.images:,}" for split, totals in report.splits.items())
    if report.format == "species":
        say(f"Species folders: {report.images:,} images ({splits}), {len(report.classes):,} species\n")
        _print_species(report)
    else:
        say(f"{str(report.format).upper()}: {report.images:,} images ({splits}), {report.boxes:,} boxes")
        if report.backgrounds:
            say(f"Images with no boxes, used as background: {report.backgrounds:,}")
        if report.pasted:
            say(f"Pasted images, all in train: {report.pasted:,}")
        say()
        _print_classes(report)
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


def _print_species(report: DatasetReport) -> None:
    rows = [
        [name, f"{counts.images:,}", *(f"{counts.splits[split].images:,}" for split in SPLITS)]
        for name, counts in report.classes.items()
    ]
    print_table(("species", "images", *SPLITS), rows, numeric=True)


def _print_classes(report: DatasetReport) -> None:
    rows = []
    for name, counts in report.classes.items():
        numbers = [counts.images, counts.boxes, *(counts.splits[split].boxes for split in SPLITS)]
        sizes = (size.min, size.median, size.max) if (size := counts.box_size) else ()
        rows.append([name, *(f"{number:,.0f}" for number in (*numbers, *sizes))])
    print_table(("class", "images", "boxes", *SPLITS, "min px", "median", "max"), rows, numeric=True)

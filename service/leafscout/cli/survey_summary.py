"""What `leafscout survey` shows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text

from leafscout_core.errors import LeafscoutError
from leafscout_core.surveys.results import ModelNotes, Plot

PLOTS_SHOWN = 20
_ERRORS_SHOWN = 5


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, refresh_per_second=4, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task(title, total=total)
        yield lambda completed: progress.update(task, completed=completed)


def print_summary(
    plots: Sequence[Plot],
    *,
    plot_count: int,
    examined: int,
    failed: int,
    errors: Iterable[str],
    notes: ModelNotes,
    out: Path,
) -> None:
    table = Table("Plot", "Status", "Examined", "Mean per photo", "Leading class", box=None)
    for plot in plots:
        table.add_row(*map(_plain, _cells(plot)), style="bold red" if plot.exceeded else None)
    found = {name for plot in plots for name, count in (plot.counts or {}).items() if count}
    lines = [f"... and {plot_count - len(plots):,} more in plots.csv."] if plot_count > len(plots) else []
    lines += ["", *(f"{name}: {note}" for name, note in notes.class_notes.items() if name in found)]
    lines += [f"Validated on: {notes.validated_on}"] if notes.validated_on else []
    lines += [f"Failed: {error}" for error in islice(errors, _ERRORS_SHOWN)]
    lines += [f"Photos examined: {examined:,}. Failed: {failed:,}. The results are in {out}."]
    console = Console(highlight=False)
    console.print(table)
    console.print(*map(_plain, lines), sep="\n", soft_wrap=True)
    if not examined:
        raise LeafscoutError("No photo could be examined. photos.csv gives each one's reason.")


def _cells(plot: Plot) -> list[str]:
    status = f"above: {', '.join(plot.exceeded)}" if plot.exceeded else plot.status.replace("_", " ")
    means = sorted((plot.means or {}).items(), key=lambda item: -item[1])
    at_least = "+" if plot.truncated else ""
    leading = plot.leading_class or ""
    if plot.leading_share and not plot.unsure_because:
        leading += f" ({plot.leading_share:.0%})"
    return [
        plot.plot or "(no plot)",
        status,
        f"{plot.examined:,} of {plot.photos:,}",
        ", ".join(f"{name} {round(mean, 2) or mean:g}{at_least}" for name, mean in means if mean),
        leading,
    ]


def _plain(text: str) -> Text:
    """Users' names are neither markup nor terminal commands."""
    return Text("".join(character if character.isprintable() else "?" for character in text))

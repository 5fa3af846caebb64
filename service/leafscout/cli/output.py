"""How every command prints. Results go to standard output, and all else to standard error.

Names come from users' files, so they are never read as markup, and cannot steer the terminal.
"""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from leafscout_core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

ShowProgress = Callable[[str, int, int], None]  # the stage, and how much of how much is done


def say(text: str = "") -> None:
    print(_safe(text), flush=True)


def note(text: str) -> None:
    print(_safe(text), file=sys.stderr, flush=True)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console  # slow to import, and `detect` needs none of it

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    numeric: bool = False,
    style: Callable[[int], str | None] = lambda row: None,
) -> None:
    """With `numeric`, all columns but the first are set to the right. `style` gets each row's number."""
    from rich.table import Column, Table

    columns = [
        Column(printable(name), justify="right" if numeric and index else "left", overflow="fold")
        for index, name in enumerate(header)
    ]
    table = Table(*columns, box=None, pad_edge=False)
    for index, row in enumerate(rows):
        table.add_row(*(printable(str(cell)) for cell in row), style=style(index))
    console().print(table)


@contextmanager
def progress_bar() -> Iterator[ShowProgress]:
    """Shown only on a terminal."""
    from rich.progress import MofNCompleteColumn, Progress

    output = console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=output, refresh_per_second=4, transient=True, disable=not output.is_terminal
    ) as bar:
        task = bar.add_task("starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))

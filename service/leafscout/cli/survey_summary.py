"""What `leafscout survey` shows."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from leafscout.cli.output import print_table, say
from leafscout_core.errors import LeafscoutError
from leafscout_core.surveys.results import EXPORT_FILES, Check, ModelNotes, Plot, PlotStatus

PLOTS_SHOWN = 20
_ERRORS_SHOWN = 5
_RUNNERS_UP_SHOWN = 2


def print_summary(
    plots: Sequence[Plot],
    *,
    statuses: Mapping[PlotStatus, int],
    check: Check,
    examined: int,
    failed: int,
    errors: Iterable[str],
    notes: ModelNotes,
    out: Path,
) -> None:
    named = "Species" if any(plot.species for plot in plots) else "Leading class"
    print_table(
        ["Plot", "Status", "Examined", "Mean per photo", named],
        map(_cells, plots),
        style=lambda row: "bold red" if plots[row].exceeded else None,
    )
    found = {name for plot in plots for name, count in (plot.counts or {}).items() if count}
    others = sum(statuses.values()) - len(plots)
    lines = [f"... and {others:,} more in plots.csv."] if others else []
    lines += ["", *(f"{name}: {note}" for name, note in notes.class_notes.items() if name in found)]
    lines += [f"Validated on: {notes.validated_on}"] if notes.validated_on else []
    lines += _about_statuses(statuses, check)
    lines += [f"Failed: {error}" for error in islice(errors, _ERRORS_SHOWN)]
    lines += [f"Photos examined: {examined:,}. Failed: {failed:,}. The results are in {out}."]
    lines += [f"To read or print them, open {out / EXPORT_FILES['report'][1]}."]
    say("\n".join(lines))
    if not examined:
        raise LeafscoutError("No photo could be examined. photos.csv gives each one's reason.")


def _about_statuses(statuses: Mapping[PlotStatus, int], check: Check) -> Iterable[str]:
    if statuses.get("incomplete"):
        yield "Incomplete: under its thresholds so far, but the photos that are missing could change that."
    if check.photos or check.attestation:
        yield f"Check: {check.summary}"
    elif statuses.get("unchecked"):
        yield (
            "Unchecked: under its thresholds, but the model may be blind to these photos. Label "
            f"{check.photos_needed} of them and add --labels FOLDER, or vouch for the model with --validated."
        )


def _cells(plot: Plot) -> list[str]:
    status = f"above: {', '.join(plot.exceeded)}" if plot.exceeded else plot.status.replace("_", " ")
    means = sorted((plot.means or {}).items(), key=lambda item: -item[1])
    at_least = "+" if plot.truncated else ""
    return [
        plot.plot or "(no plot)",
        status,
        f"{plot.examined:,} of {plot.photos:,}",
        ", ".join(f"{name} {round(mean, 2) or mean:g}{at_least}" for name, mean in means if mean),
        _name(plot),
    ]


def _name(plot: Plot) -> str:
    if plot.species:
        likely = [each for each in plot.species.candidates if each.confidence >= 0.01]
        guesses = [f"{each.label} ({each.confidence:.0%})" for each in likely]
        ranked = guesses if plot.species.label else ["unknown", *guesses]
        return ", or ".join(ranked[: 1 + _RUNNERS_UP_SHOWN])
    if plot.leading_share and not plot.unsure_because:
        return f"{plot.leading_class} ({plot.leading_share:.0%})"
    return plot.leading_class or ""

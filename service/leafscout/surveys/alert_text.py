"""What an alert says. It is plain text, and each name in it stays on one line."""

from collections.abc import Iterator, Sequence

from leafscout.surveys.alert_addresses import Message
from leafscout.surveys.schemas import Survey
from leafscout_core.surveys.report.lines import amount
from leafscout_core.surveys.results import Plot, PlotStatus
from leafscout_core.text import printable

PLOTS_NAMED = 20
_DOUBTS: dict[PlotStatus, str] = {
    "no_data": "Plots with no photo examined",
    "incomplete": "Plots with photos missing",
    "unchecked": "Plots counted by a model that nobody has checked",
}


def survey_alert(site: str, survey: Survey, exceeded: Sequence[Plot], public_url: str | None) -> Message:
    count = len(exceeded)
    news = f"{count:,} {'plot needs' if count == 1 else 'plots need'} action"
    if survey.status == "failed":
        news = f"a survey failed, and {news}" if exceeded else "a survey failed"
    lines = _lines(survey, exceeded, public_url)
    return Message(printable(f"{site}: {news}"), "\n".join(map(printable, lines)))


def _lines(survey: Survey, exceeded: Sequence[Plot], public_url: str | None) -> Iterator[str]:
    yield f"{survey.name or 'Survey'}, scouted on {survey.surveyed_on}."
    # Push services cut a long message, so the link comes early.
    link = public_url and f"{public_url.rstrip('/')}/#/surveys/{survey.id}"
    yield link or f"Its id is {survey.id}."
    if survey.error:
        yield f"It failed: {survey.error}"
    if exceeded:
        yield ""
    for plot in exceeded[:PLOTS_NAMED]:
        counts = (
            f"{name} {amount(mean)} per photo, above {amount(survey.action_thresholds[name])}"
            for name, mean in (plot.means or {}).items()
            if name in plot.exceeded
        )
        yield f"{plot.plot or '(no plot)'}: {'; '.join(counts)}"
    if len(exceeded) > PLOTS_NAMED:
        yield f"... and {len(exceeded) - PLOTS_NAMED:,} more."
    statuses = survey.plot_statuses
    if doubts := [f"{words}: {statuses[status]:,}." for status, words in _DOUBTS.items() if statuses[status]]:
        yield from ("", *doubts)

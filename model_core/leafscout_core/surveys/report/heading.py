"""What a report says about its survey that the photos cannot tell."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from leafscout_core.surveys.results import Plot


@dataclass(frozen=True)
class LastVisit:
    plot: Plot
    day: date
    model: str


@dataclass(frozen=True, kw_only=True)
class Heading:
    name: str
    model: str
    made_on: date  # when the photos were uploaded, or examined on the command line
    site: str | None = None
    surveyed_on: date | None = None  # unset: the photos' own dates
    last_visits: Callable[[], Mapping[str, LastVisit]] = dict  # by the plot's name in this survey
    left_out: Callable[[], Sequence[str]] = list  # the site's earlier plots that this survey lacks

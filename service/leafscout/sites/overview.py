"""Where a site needs action this week. Only two visits of each plot are read, and one page's weeks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from leafscout.detection.schemas import ModelId
from leafscout.jobs.tables import ACTIVE, Job
from leafscout.sites.schemas import (
    Overview,
    OverviewQuery,
    PlotTrend,
    Rise,
    SitePoint,
    Visit,
    Week,
    WeekSurvey,
)
from leafscout.sites.views import plot_view, site_view
from leafscout.surveys import history, siting
from leafscout.surveys.history import NO_DATA, PlotCells, Round
from leafscout.surveys.tables import PlotRow, SitePlotRow, SiteRow
from leafscout_core.surveys.plots import BY_URGENCY
from leafscout_core.surveys.results import PlotStatus
from leafscout_core.surveys.spellings import name_key

# A rise is at least this share of the count before, and this share of the threshold.
RISE_OF_COUNT, RISE_OF_THRESHOLD = 0.25, 0.1
MAP_CELLS = 12  # along each side of the map, for a site with more plots than it has cells
_EXCEEDED = BY_URGENCY.index("exceeded")

Thresholds = Mapping[str, float]


class _Plot(NamedTuple):
    """Sorts the most urgent first: above a threshold, rising, not visited, and then by status."""

    rank: int
    room: float  # for one that needs action, its threshold as a share of its count
    position: int
    name: str
    status: PlotStatus | None
    rising: str | None  # the class
    latitude: float | None
    longitude: float | None


def overview(session: Session, site: SiteRow, query: OverviewQuery) -> Overview:
    every_round = history.rounds(session, siting.surveys_of(site.id))
    rounds = [each for each in every_round if not query.until or _monday(each) <= query.until]
    by_week = [list(week) for _, week in islice(groupby(rounds, _monday), query.weeks + 1)]
    shown, this_week = by_week[: query.weeks], by_week[0] if by_week else []
    weeks, thresholds = _weeks(session, shown, rounds)
    surveys = {each.id: each for each in rounds}

    columns = SitePlotRow.name, SitePlotRow.position, SitePlotRow.latitude, SitePlotRow.longitude
    known = session.connection().execute(select(*columns).filter_by(site_id=site.id)).all()
    now = _one_each(history.plot_rows(session, this_week, {row[0] for row in known}, PlotRow.means))
    before = history.latest_visits(session, rounds[len(this_week) :], now, PlotRow.means)
    plots = []
    for name, position, latitude, longitude in known:
        rank, room, status, rising = _EXCEEDED + 2, 1.0, None, None
        if name in now:
            _, survey_id, urgency, means = now[name]
            # Two models' counts differ even where the pests do not.
            if (earlier := before.get(name)) and surveys[earlier[1]].model == surveys[survey_id].model:
                rising = _rising(earlier[3], means, thresholds[survey_id])
            rank = urgency if urgency == _EXCEEDED else _EXCEEDED + 1 if rising else urgency + 2
            status = BY_URGENCY[urgency]
            if urgency == _EXCEEDED:
                room = _room(means, thresholds[survey_id])
        plots.append(_Plot(rank, room, position, name, status, rising, latitude, longitude))
    plots.sort()

    chosen = _choose(plots, query)
    page = chosen[query.offset : query.offset + query.limit]
    names = {plot.name for plot in page}
    rows = session.scalars(select(SitePlotRow).filter_by(site_id=site.id).where(SitePlotRow.name.in_(names)))
    views = {row.name: plot_view(row) for row in rows}
    visits = _visits(session, shown, names, thresholds)
    last = history.latest_visits(session, rounds, names)

    def trend(plot: _Plot) -> PlotTrend:
        name, rise = plot.name, None
        if label := plot.rising:
            _, survey_id, _, means = before[name]
            since = surveys[survey_id].surveyed_on
            rise = Rise(label=label, before=means.get(label, 0), now=now[name][3][label], since=since)
        return PlotTrend(
            **dict(views[name]),
            status=plot.status,
            rising=rise,
            last_visited_on=surveys[last[name][1]].surveyed_on if name in last else None,
            visits=[week.get(name) for week in visits],
        )

    statuses = Counter(plot.status for plot in plots)
    located = [plot for plot in plots if plot.latitude is not None]
    return Overview(
        site=site_view(session, site, every_round),
        weeks=weeks,
        earlier_week=_monday(by_week[-1][0]) if len(by_week) > query.weeks else None,
        plot_statuses={status: statuses[status] for status in BY_URGENCY},
        rising=sum(plot.rising is not None for plot in plots),
        not_visited=statuses[None],
        plots=[trend(plot) for plot in page if plot.name in views],
        total=len(chosen),
        limit=query.limit,
        offset=query.offset,
        points=_points(located),
        plots_without_location=len(plots) - len(located),
    )


def _monday(survey: Round) -> date:
    return survey.surveyed_on - timedelta(days=survey.surveyed_on.weekday())


def _weeks(
    session: Session, shown: Sequence[Sequence[Round]], rounds: Sequence[Round]
) -> tuple[list[Week], dict[str, Thresholds]]:
    """The weeks, oldest first, and the thresholds of their surveys."""
    query = select(Job.id, Job.spec["name"].as_string(), Job.status, Job.spec["reading"]["action_thresholds"])
    rows = session.execute(query.where(Job.id.in_([each.id for week in shown for each in week])))
    details = {row[0]: row for row in rows}
    changed = {later.id for later, earlier in pairwise(rounds) if later.model != earlier.model}
    weeks = [
        Week(
            starts_on=_monday(week[0]),
            surveys=[
                WeekSurvey(
                    id=each.id,
                    name=details[each.id][1],
                    surveyed_on=each.surveyed_on,
                    model=ModelId(name=each.model[0], version=each.model[1]),
                    is_running=details[each.id][2] in ACTIVE,
                )
                for each in reversed(week)
                if each.id in details
            ],
            model_changed=any(each.id in changed for each in week),
        )
        for week in reversed(shown)
    ]
    return weeks, {survey_id: row[3] for survey_id, row in details.items()}


def _one_each(rows: Sequence[PlotCells]) -> dict[str, PlotCells]:
    """Each plot's latest visit among rows that come latest first. One without data hides no other."""
    chosen: dict[str, PlotCells] = {}
    for row in rows:
        if row[0] not in chosen or chosen[row[0]][2] == NO_DATA:
            chosen[row[0]] = row
    return chosen


def _rising(before: Mapping[str, float], now: Mapping[str, float], thresholds: Thresholds) -> str | None:
    """The class that rose most, of those with a threshold."""
    label, most = None, 0.0
    for name, threshold in thresholds.items():
        was = before.get(name, 0)
        rise = now.get(name, 0) - was
        if rise > most and rise >= RISE_OF_COUNT * was and rise >= RISE_OF_THRESHOLD * threshold:
            label, most = name, rise
    return label


def _room(means: Mapping[str, float], thresholds: Thresholds) -> float:
    return min((limit / means[name] for name, limit in thresholds.items() if means.get(name)), default=1)


def _choose(plots: list[_Plot], query: OverviewQuery) -> list[_Plot]:
    if query.show == "rising":
        plots = [plot for plot in plots if plot.rising]
    elif query.show != "all":
        plots = [plot for plot in plots if (plot.status or "not_visited") == query.show]
    if wanted := name_key(query.search):
        plots = [plot for plot in plots if wanted in name_key(plot.name)]
    return plots


def _visits(
    session: Session, shown: Sequence[Sequence[Round]], names: set[str], thresholds: Mapping[str, Thresholds]
) -> list[dict[str, Visit]]:
    """For each week, oldest first, by plot."""

    def visit(survey_id: str, urgency: int, means: dict[str, float], species: str | None) -> Visit:
        limits = [(name, limit) for name, limit in thresholds[survey_id].items() if name in means]
        return Visit(
            survey_id=survey_id,
            status=BY_URGENCY[urgency],
            exceeded=[name for name, limit in limits if means[name] > limit],
            species=species,
            means=means,
            level=max((means[name] / limit for name, limit in limits if limit), default=None),
        )

    columns = PlotRow.means, PlotRow.species
    weeks = (_one_each(history.plot_rows(session, week, names, *columns)) for week in reversed(shown))
    return [{name: visit(*row[1:]) for name, row in week.items()} for week in weeks]


def _points(plots: Sequence[_Plot]) -> list[SitePoint]:
    """`plots` come the most urgent first, so that one stands for those that it hides."""
    places = [(plot.latitude or 0, plot.longitude or 0) for plot in plots]
    keys = places
    if len(places) > MAP_CELLS**2:
        spans = (max(axis) - min(axis) for axis in zip(*places, strict=True))
        cell = max(*spans, 1e-6) / MAP_CELLS
        keys = [(north // cell, east // cell) for north, east in places]
        # A dot that hid a plot that needs action would leave it untreated.
        apart = sum(plot.status == "exceeded" for plot in plots[: MAP_CELLS**2])
        keys[:apart] = places[:apart]
    counts = Counter(keys)
    first = dict(zip(reversed(keys), reversed(range(len(keys))), strict=True))
    return [
        SitePoint(
            latitude=places[index][0],
            longitude=places[index][1],
            plots=counts[key],
            plot=plots[index].name,
            status=plots[index].status,
        )
        for key, index in first.items()
    ]

"""Plots across surveys."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select
from sqlalchemy.orm import InstrumentedAttribute, Session

from leafscout.detection.schemas import ModelId
from leafscout.infra.database import Database
from leafscout.infra.keys import Principal
from leafscout.infra.paging import Page, Paging
from leafscout.jobs.tables import Job
from leafscout.surveys import siting, store
from leafscout.surveys.counting import PLOT_RECORD
from leafscout.surveys.runs import origin_of, run_ids, stands_in_trends, was_run_by
from leafscout.surveys.schemas import PlotVisit
from leafscout.surveys.tables import KIND, PlotRow, SitePlotRow
from leafscout_core.surveys.plots import BY_URGENCY
from leafscout_core.surveys.views import plot_view

NO_DATA = BY_URGENCY.index("no_data")
SURVEYED_ON = Job.progress["surveyed_on"].as_string()

PlotCells = Row[*tuple[Any, ...]]


@dataclass(frozen=True)
class Round:
    """A survey that stands in trends."""

    surveyed_on: date
    made_at: datetime
    id: str
    model: tuple[str, int]


def rounds(session: Session, *conditions: ColumnElement[bool]) -> list[Round]:
    """Those that have started, the latest first."""
    spec = Job.spec
    query = select(
        SURVEYED_ON,
        spec["first_made_at"].as_string(),
        Job.created_at,
        Job.id,
        spec["model"].as_string(),
        spec["version"].as_integer(),
    ).where(*conditions, stands_in_trends())
    found = (
        Round(date.fromisoformat(day), datetime.fromisoformat(first) if first else made, id, (model, version))
        for day, first, made, id, model, version in session.execute(query)
        if day
    )
    return sorted(found, key=lambda each: (each.surveyed_on, each.made_at, each.id), reverse=True)


def plot_rows(
    session: Session, surveys: Sequence[Round], names: Collection[str], *columns: InstrumentedAttribute[Any]
) -> list[PlotCells]:
    """The named plots' `name`, `survey_id`, `urgency` and `columns`, in the order of the surveys."""
    order = {survey.id: place for place, survey in enumerate(surveys)}
    query = select(PlotRow.name, PlotRow.survey_id, PlotRow.urgency, *columns).where(
        PlotRow.survey_id.in_(order)
    )
    if len(names) <= 200:  # a longer list costs more than it saves
        query = query.where(PlotRow.name.in_(list(names)))
    rows = [row for row in session.connection().execute(query).all() if row[0] in names]
    return rows if len(surveys) == 1 else sorted(rows, key=lambda row: order[row[1]])


def latest_visits(
    session: Session, surveys: Sequence[Round], names: Collection[str], *columns: InstrumentedAttribute[Any]
) -> dict[str, PlotCells]:
    """Each plot's `plot_rows` in the first survey that has data for it. Most are in the first few."""
    found: dict[str, PlotCells] = {}
    start, wanted = 0, set(names)
    while wanted and start < len(surveys):
        for row in plot_rows(session, surveys[start : 2 * start + 1], wanted, *columns):
            if row[2] != NO_DATA:
                found.setdefault(row[0], row)
        start, wanted = 2 * start + 1, wanted - found.keys()
    return found


def _earlier_rounds(session: Session, job: Job) -> list[Round]:
    """In the survey's site, or else by its key and model."""
    spec = store.spec_of(job)
    conditions = [Job.owner == job.owner, Job.kind == KIND]
    conditions.append(Job.id.not_in(run_ids(session, origin_of(session, job.id))))
    if siting.site_id_of(job) is None:
        conditions.append(was_run_by(spec.model))
    own = store.surveyed_on(job), spec.first_made_at or job.created_at
    return [each for each in rounds(session, *conditions) if (each.surveyed_on, each.made_at) < own]


def plots_left_out(session: Session, job: Job) -> list[str]:
    """Its site's plots that an earlier survey examined and this one lacks."""
    own = select(PlotRow.name).filter_by(survey_id=job.id)
    others = select(SitePlotRow.name).filter_by(site_id=siting.site_id_of(job))
    names = session.scalars(others.where(SitePlotRow.name.not_in(own)).order_by(SitePlotRow.position)).all()
    visited = latest_visits(session, _earlier_rounds(session, job), names) if names else {}
    return [name for name in names if name and name in visited]


def previous_visits(session: Session, job: Job) -> dict[str, PlotVisit]:
    """The last earlier visit of each of the survey's plots."""
    earlier = _earlier_rounds(session, job)
    names = session.scalars(select(PlotRow.name).filter_by(survey_id=job.id)).all()
    rows = latest_visits(session, earlier, names, PlotRow.record, PlotRow.visited_at).values()
    visits: dict[str, PlotVisit] = {}
    for survey in session.scalars(select(Job).where(Job.id.in_({row.survey_id for row in rows}))):
        visits |= {
            visit.plot: visit for visit in _visits(survey, [r for r in rows if r.survey_id == survey.id])
        }
    return visits


def page_history(
    db: Database, principal: Principal, plot: str, model: str | None, site_id: str | None, paging: Paging
) -> Page[PlotVisit]:
    query = select(Job, PlotRow).join(PlotRow, PlotRow.survey_id == Job.id).where(stands_in_trends())
    if model:
        query = query.where(was_run_by(model))
    with db.read() as session:
        if site_id := site_id or principal.site:
            known = siting.plot_called(session, siting.find_site(session, principal, site_id).id, plot)
            query, plot = query.where(siting.surveys_of(site_id)), known.name if known else plot
        elif not principal.may("admin"):
            query = query.where(Job.owner == principal.owner)
        query = query.where(PlotRow.name == plot)
        total = session.scalar(select(func.count()).select_from(query.subquery())) or 0
        query = query.order_by(PlotRow.visited_at.desc(), Job.created_at.desc(), Job.id)
        rows = session.execute(query.limit(paging.limit).offset(paging.offset))
        visits = [visit for job, row in rows for visit in _visits(job, [row])]
    return Page(items=visits, total=total, limit=paging.limit, offset=paging.offset)


def _visits(job: Job, rows: Sequence[PlotRow | PlotCells]) -> list[PlotVisit]:
    spec, surveyed_on = store.spec_of(job), store.surveyed_on(job)
    return [
        PlotVisit(
            **dict(plot_view(PLOT_RECORD.validate_python(row.record), spec.reading)),
            survey_id=job.id,
            survey_name=spec.name,
            site=siting.site_id_of(job),
            surveyed_on=surveyed_on,
            created_at=job.created_at,
            visited_at=datetime.fromisoformat(row.visited_at or job.created_at.isoformat()),
            model=ModelId(name=spec.model, version=spec.version),
            action_thresholds=spec.reading.action_thresholds,
        )
        for row in rows
    ]

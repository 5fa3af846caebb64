"""Making and changing sites and their plots."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from leafscout.infra.errors import Conflict, NotFound
from leafscout.infra.keys import Principal
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job
from leafscout.registry.operations import Registry
from leafscout.sites.schemas import NewSite, SiteChange
from leafscout.surveys import corrections, counting, siting
from leafscout.surveys.tables import PlotRow, SitePlotRow, SiteRow, SpellingRow
from leafscout_core.errors import InputError
from leafscout_core.surveys.reading import check_thresholds
from leafscout_core.surveys.spellings import name_key


@dataclass(frozen=True)
class Sites:
    jobs: Jobs
    registry: Registry

    def id_of(self, name_or_id: str) -> str:
        with self.jobs.db.read() as session:
            named = or_(SiteRow.id == name_or_id, SiteRow.key == name_key(name_or_id))
            if site_id := session.scalar(select(SiteRow.id).where(named)):
                return site_id
        raise NotFound(f"There is no site {name_or_id!r}. Make it on the page, or with POST /v1/sites.")

    def create(self, request: NewSite) -> SiteRow:
        site = SiteRow(id=secrets.token_hex(8), key=name_key(request.name), **request.model_dump())
        with _unique_name(), self.jobs.db.write() as session:
            self._check_model(session, site)
            session.add(site)
        return site

    def change(self, principal: Principal, site_id: str, change: SiteChange) -> SiteRow:
        with _unique_name(), self._editing(principal, site_id) as (session, site):
            if change.name is not None:
                site.name, site.key = change.name, name_key(change.name)
            if change.model is not None or change.action_thresholds is not None:
                site.model = change.model or site.model
                if change.action_thresholds is not None:
                    site.action_thresholds = change.action_thresholds
                self._check_model(session, site)
            survey_ids = session.scalars(select(Job.id).where(siting.surveys_of(site.id))).all()
        # One at a time, so that other writers need not wait for years of surveys.
        for survey_id in survey_ids if change.correct_surveys else ():
            with self.jobs.locked(survey_id) as (session, job):
                if job:
                    corrections.set_thresholds(session, job, site.action_thresholds)
        return site

    def delete(self, principal: Principal, site_id: str) -> None:
        with self._editing(principal, site_id) as (session, site):
            if session.scalar(select(Job.id).where(siting.surveys_of(site.id)).limit(1)):
                raise Conflict(
                    "The site still has surveys. Delete them, or move them to another site, first."
                )
            session.delete(site)

    def rename_plot(self, principal: Principal, site_id: str, plot_id: int, name: str) -> SitePlotRow:
        with self._editing(principal, site_id) as (session, site):
            plot, holder = _plot(session, site, plot_id), siting.plot_called(session, site.id, name)
            if holder and holder is not plot and name_key(holder.name) == name_key(name):
                raise Conflict(
                    f"The site already has a plot '{holder.name}'. Merge the two, or choose another name."
                )
            # A name that another plot gave up is free.
            session.merge(SpellingRow(site_id=site.id, key=name_key(name), plot_id=plot.id))
            if name != plot.name:
                _rename_in_surveys(session, site, plot.name, name)
                plot.name = name
                siting.sort_plots(session, site.id)
        return plot

    def merge_plot(self, principal: Principal, site_id: str, plot_id: int, into_id: int) -> SitePlotRow:
        with self._editing(principal, site_id) as (session, site):
            plot, into = _plot(session, site, plot_id), _plot(session, site, into_id)
            if plot is into:
                raise InputError("`into` is the plot itself. Name another plot.")
            _rename_in_surveys(session, site, plot.name, into.name)
            into.notes = plot.notes | into.notes
            if into.latitude is None:
                into.latitude, into.longitude = plot.latitude, plot.longitude
            session.execute(update(SpellingRow).filter_by(plot_id=plot.id).values(plot_id=into.id))
            session.delete(plot)
        return into

    def retire_plot(self, principal: Principal, site_id: str, plot_id: int) -> None:
        with self._editing(principal, site_id) as (session, site):
            session.delete(_plot(session, site, plot_id))

    @contextmanager
    def _editing(self, principal: Principal, site_id: str) -> Iterator[tuple[Session, SiteRow]]:
        with self.jobs.db.write() as session:
            yield session, siting.find_site(session, principal, site_id, lock=True)

    def _check_model(self, session: Session, site: SiteRow) -> None:
        check_thresholds(site.action_thresholds, self.registry.resolve(site.model, session).manifest.classes)


@contextmanager
def _unique_name() -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Conflict("Another site has that name. Choose a different one.") from None


def _plot(session: Session, site: SiteRow, plot_id: int) -> SitePlotRow:
    plot = session.get(SitePlotRow, plot_id)
    if plot is None or plot.site_id != site.id:
        raise NotFound(f"The site has no plot {plot_id}. It may have been merged into another.")
    return plot


def _rename_in_surveys(session: Session, site: SiteRow, old: str, new: str) -> None:
    query = select(Job).join(PlotRow).where(siting.surveys_of(site.id), PlotRow.name == old)
    for job in session.scalars(query.order_by(Job.created_at, Job.id).with_for_update(of=Job)).all():
        counting.rename_plot(session, job, old, new)

"""A survey's site, and what the two tell each other about their plots."""

from collections.abc import Iterator, Sequence

from sqlalchemy import ColumnElement, and_, bindparam, func, select, update
from sqlalchemy.orm import Session

from leafscout.infra.errors import NotFound
from leafscout.infra.keys import SITE_OWNER_PREFIX, Principal, site_owner
from leafscout.jobs.tables import Job
from leafscout.surveys import store
from leafscout.surveys.tables import KIND, PhotoRow, SitePlotRow, SiteRow, SpellingRow
from leafscout_core.surveys.names import natural_key
from leafscout_core.surveys.photos import PhotoRecord
from leafscout_core.surveys.plots import PlotRecord
from leafscout_core.surveys.spellings import name_key


def site_id_of(job: Job) -> str | None:
    return job.owner.removeprefix(SITE_OWNER_PREFIX) if job.owner.startswith(SITE_OWNER_PREFIX) else None


def site_of(session: Session, job: Job) -> SiteRow | None:
    site_id = site_id_of(job)
    return session.get(SiteRow, site_id) if site_id else None


def surveys_of(site_id: str) -> ColumnElement[bool]:
    return and_(Job.owner == site_owner(site_id), Job.kind == KIND)


def find_site(session: Session, principal: Principal, site_id: str, *, lock: bool = False) -> SiteRow:
    may_see = principal.may("admin") or principal.site == site_id
    site = session.get(SiteRow, site_id, with_for_update=lock or None) if may_see else None
    if site is None:
        raise NotFound(f"No site has the id '{site_id}'. GET /v1/sites lists those that your key may see.")
    return site


def lock_site(session: Session, job: Job) -> None:
    """Writers that may change several of a site's surveys take turns, by locking the site first."""
    if (site_id := site_id_of(job)) and not session.get(SiteRow, site_id, with_for_update=True):
        raise NotFound("The site has been deleted.")


def plot_called(session: Session, site_id: str, name: str) -> SitePlotRow | None:
    """The plot that has this name, or once had it, in any case and spacing."""
    spelling = session.get(SpellingRow, (site_id, name_key(name)))
    return session.get(SitePlotRow, spelling.plot_id) if spelling else None


def match_plots(session: Session, job: Job) -> None:
    """Spell the photos' plots as the site does, and add those that are new to it."""
    site_id = site_id_of(job)
    if site_id is None:
        return
    lock_site(session, job)
    spellings = select(SpellingRow.key, SitePlotRow.name).join_from(SpellingRow, SitePlotRow)
    names = dict(session.execute(spellings.where(SpellingRow.site_id == site_id)).all())
    used = select(PhotoRow.plot).filter_by(survey_id=job.id).group_by(PhotoRow.plot)
    new_plots, changes = [], []
    for name in session.scalars(used.order_by(func.min(PhotoRow.number))).all():
        key = name_key(name)
        if key not in names:
            names[key] = " ".join(name.split())
            new_plots.append(SitePlotRow(site_id=site_id, name=names[key]))
        if names[key] != name:
            changes.append({"old": name, "plot": names[key]})
    if changes:
        respell = update(PhotoRow).where(PhotoRow.survey_id == job.id, PhotoRow.plot == bindparam("old"))
        session.connection().execute(respell, changes)
    if new_plots:
        session.add_all(new_plots)
        sort_plots(session, site_id)
        session.add_all(
            SpellingRow(site_id=site_id, key=name_key(plot.name), plot_id=plot.id) for plot in new_plots
        )


def sort_plots(session: Session, site_id: str) -> None:
    plots = session.scalars(select(SitePlotRow).filter_by(site_id=site_id))
    for position, plot in enumerate(sorted(plots, key=lambda plot: natural_key(plot.name))):
        plot.position = position


def remember_plots(session: Session, job: Job, plots: Sequence[PlotRecord]) -> None:
    """Keep their places and notes. Old photos that are run again do not undo what later ones said."""
    only_fills_gaps = job.spec.get("first_made_at") is not None
    described = {plot.name: plot for plot in plots if plot.direction or plot.extra}
    for row in _site_plots(session, job, list(described)):
        plot = described[row.name]
        notes = {column: value for column, value in plot.extra.items() if value}
        row.notes = notes | row.notes if only_fills_gaps else row.notes | notes
        if (centre := plot.centre()) and not (only_fills_gaps and row.latitude is not None):
            row.latitude, row.longitude = centre


def lend_places(session: Session, job: Job, photos: Sequence[PhotoRecord]) -> None:
    """A photo with no place of its own gets its plot's."""
    unplaced = [photo for photo in photos if photo.latitude is None]
    plots = {row.name: row for row in _site_plots(session, job, list({photo.plot for photo in unplaced}))}
    for photo in unplaced:
        if photo.plot and (row := plots.get(photo.plot)):
            photo.latitude, photo.longitude = row.latitude, row.longitude


def _site_plots(session: Session, job: Job, names: Sequence[str]) -> Iterator[SitePlotRow]:
    if site_id := site_id_of(job):
        for start in range(0, len(names), store.BATCH):
            named = SitePlotRow.name.in_(names[start : start + store.BATCH])
            yield from session.scalars(select(SitePlotRow).filter_by(site_id=site_id).where(named)).all()

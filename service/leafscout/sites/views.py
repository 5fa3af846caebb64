"""Sites and their plots as users see them."""

from collections.abc import Sequence

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from leafscout.sites.schemas import Site, SitePlot
from leafscout.surveys import history, siting
from leafscout.surveys.tables import SitePlotRow, SiteRow
from leafscout_core.results import Location


def site_view(session: Session, site: SiteRow, rounds: Sequence[history.Round] | None = None) -> Site:
    if rounds is None:
        rounds = history.rounds(session, siting.surveys_of(site.id))
    return Site(
        id=site.id,
        name=site.name,
        model=site.model,
        action_thresholds=site.action_thresholds,
        created_at=site.created_at,
        plots=session.scalar(select(func.count()).where(SitePlotRow.site_id == site.id)) or 0,
        surveys=len(rounds),
        last_surveyed_on=rounds[0].surveyed_on if rounds else None,
    )


def plot_view(plot: SitePlotRow) -> SitePlot:
    location = None
    if plot.latitude is not None and plot.longitude is not None:
        location = Location(latitude=plot.latitude, longitude=plot.longitude)
    return SitePlot(id=plot.id, name=plot.name, location=location, notes=plot.notes)

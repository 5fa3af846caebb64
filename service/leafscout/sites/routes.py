"""The site routes."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from sqlalchemy import select

from leafscout.http.deps import AdminKey, DatabaseDep, PagingDep, SurveyKey, wired
from leafscout.infra.paging import Page, paginate
from leafscout.jobs.tables import Job
from leafscout.sites.operations import Sites
from leafscout.sites.overview import overview
from leafscout.sites.schemas import (
    NewSite,
    Overview,
    OverviewQuery,
    PlotMerge,
    PlotRename,
    Site,
    SiteChange,
    SitePlot,
)
from leafscout.sites.views import plot_view, site_view
from leafscout.surveys import siting
from leafscout.surveys.history import SURVEYED_ON
from leafscout.surveys.queries import survey_view
from leafscout.surveys.runs import stands_in_trends
from leafscout.surveys.schemas import Survey
from leafscout.surveys.tables import SitePlotRow, SiteRow

SiteId = Annotated[str, Path(examples=["9b1de07c44a2f3c8"])]
PlotId = Annotated[int, Path(ge=1, le=10**9)]
SitesDep = Annotated[Sites, wired("sites")]
router = APIRouter(prefix="/v1/sites", tags=["sites"])


def _site(principal: SurveyKey, db: DatabaseDep, id: SiteId) -> SiteRow:
    with db.read() as session:
        return siting.find_site(session, principal, id)


SiteDep = Annotated[SiteRow, Depends(_site)]


@router.post("", status_code=201)
def create_site(_: AdminKey, sites: SitesDep, db: DatabaseDep, request: NewSite, response: Response) -> Site:
    """A greenhouse, farm or district. Its surveys then need only photos."""
    site = sites.create(request)
    response.headers["Location"] = f"/v1/sites/{site.id}"
    return get_site(site, db)


@router.get("")
def list_sites(principal: SurveyKey, db: DatabaseDep, paging: PagingDep) -> Page[Site]:
    """By name. Only an admin sees more than the key's own site."""
    query = select(SiteRow).order_by(SiteRow.key)
    if not principal.may("admin"):
        query = query.where(SiteRow.id == principal.site)
    with db.read() as session:
        return paginate(session, query, paging, lambda site: site_view(session, site))


@router.get("/{id}")
def get_site(site: SiteDep, db: DatabaseDep) -> Site:
    """Its model and thresholds."""
    with db.read() as session:
        return site_view(session, site)


@router.patch("/{id}")
def change_site(
    principal: SurveyKey, sites: SitesDep, db: DatabaseDep, id: SiteId, change: SiteChange
) -> Site:
    """A new model or threshold holds for the surveys to come."""
    return get_site(sites.change(principal, id, change), db)


@router.delete("/{id}", status_code=204)
def delete_site(principal: AdminKey, sites: SitesDep, id: SiteId) -> None:
    """409 while it has surveys."""
    sites.delete(principal, id)


@router.get("/{id}/overview")
def get_site_overview(site: SiteDep, db: DatabaseDep, query: Annotated[OverviewQuery, Query()]) -> Overview:
    """Its plots by week: what needs action, what is rising and what was not visited."""
    with db.read() as session:
        return overview(session, site, query)


@router.get("/{id}/surveys")
def list_site_surveys(site: SiteDep, db: DatabaseDep, paging: PagingDep) -> Page[Survey]:
    """Open ones first, and then the latest date. Of a survey's reruns, only the one that stands in trends."""
    query = select(Job).where(siting.surveys_of(site.id), stands_in_trends())
    query = query.order_by(SURVEYED_ON.desc().nulls_first(), Job.created_at.desc(), Job.id)
    with db.read() as session:
        return paginate(session, query, paging, survey_view)


@router.get("/{id}/plots")
def list_site_plots(site: SiteDep, db: DatabaseDep, paging: PagingDep) -> Page[SitePlot]:
    """By name. A plot joins the site with the first survey that has it."""
    query = select(SitePlotRow).filter_by(site_id=site.id).order_by(SitePlotRow.position)
    with db.read() as session:
        return paginate(session, query, paging, plot_view)


@router.patch("/{id}/plots/{plot_id}")
def rename_site_plot(
    principal: SurveyKey, sites: SitesDep, id: SiteId, plot_id: PlotId, request: PlotRename
) -> SitePlot:
    """Rename it in every survey. Photos that come under its old name still join it."""
    return plot_view(sites.rename_plot(principal, id, plot_id, request.name))


@router.post("/{id}/plots/{plot_id}/merge")
def merge_site_plot(
    principal: SurveyKey, sites: SitesDep, id: SiteId, plot_id: PlotId, request: PlotMerge
) -> SitePlot:
    """Give its photos, past and future, to another plot. This cannot be undone."""
    return plot_view(sites.merge_plot(principal, id, plot_id, request.into))


@router.delete("/{id}/plots/{plot_id}", status_code=204)
def retire_site_plot(principal: SurveyKey, sites: SitesDep, id: SiteId, plot_id: PlotId) -> None:
    """Take it off the site's page. Its surveys keep it, and a new one that has it brings it back."""
    sites.retire_plot(principal, id, plot_id)

"""Sites."""

from collections.abc import Iterator, Mapping
from datetime import date

from leafscout.client.connection import Connection, given, route
from leafscout.sites.schemas import Overview, PlotFilter, Site, SitePlot
from leafscout.surveys.schemas import Survey


class SiteCalls(Connection):
    def create_site(
        self, name: str, model: str, *, action_thresholds: Mapping[str, float] | None = None
    ) -> Site:
        request = {"name": name, "model": model, "action_thresholds": dict(action_thresholds or {})}
        return self._call(Site, "POST", route("sites"), json=request, repeatable=False)

    def get_site(self, id: str) -> Site:
        return self._call(Site, "GET", route("sites", id))

    def list_sites(self) -> Iterator[Site]:
        return self._items(Site, route("sites"))

    def change_site(
        self,
        id: str,
        *,
        name: str | None = None,
        model: str | None = None,
        action_thresholds: Mapping[str, float] | None = None,
        correct_surveys: bool = False,
    ) -> Site:
        """`correct_surveys` gives the site's thresholds to its past surveys too."""
        thresholds = None if action_thresholds is None else dict(action_thresholds)
        change = {
            "name": name,
            "model": model,
            "action_thresholds": thresholds,
            "correct_surveys": correct_surveys,
        }
        return self._call(Site, "PATCH", route("sites", id), json=given(change))

    def delete_site(self, id: str) -> None:
        self._delete(route("sites", id))

    def site_overview(
        self,
        id: str,
        *,
        weeks: int | None = None,
        until: date | None = None,
        show: PlotFilter = "all",
        search: str | None = None,
        limit: int = 1000,
        offset: int = 0,
    ) -> Overview:
        """Its plots by week, the most urgent first."""
        query = {
            "weeks": weeks,
            "until": until,
            "show": show,
            "search": search,
            "limit": limit,
            "offset": offset,
        }
        return self._call(Overview, "GET", route("sites", id, "overview"), params=given(query))

    def site_surveys(self, id: str) -> Iterator[Survey]:
        return self._items(Survey, route("sites", id, "surveys"))

    def site_plots(self, id: str) -> Iterator[SitePlot]:
        return self._items(SitePlot, route("sites", id, "plots"))

    def rename_plot(self, site: str, plot: int, name: str) -> SitePlot:
        return self._call(SitePlot, "PATCH", route("sites", site, "plots", str(plot)), json={"name": name})

    def merge_plot(self, site: str, plot: int, *, into: int) -> SitePlot:
        """This cannot be undone."""
        path = route("sites", site, "plots", str(plot), "merge")
        return self._call(SitePlot, "POST", path, json={"into": into}, repeatable=False)

    def retire_plot(self, site: str, plot: int) -> None:
        self._delete(route("sites", site, "plots", str(plot)))

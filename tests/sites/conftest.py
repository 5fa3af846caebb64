import secrets

import pytest

from tests.support.servers import postgres_server
from tests.support.service import app_client
from tests.support.surveys import MODEL, photo, post_survey, register_model, survey_path


class Site:
    """A new site, with a threshold of 3 red discs."""

    def __init__(self, client):
        self.client = client
        request = {"name": secrets.token_hex(6), "model": f"{MODEL}:1", "action_thresholds": {"red": 3}}
        self.id = client.post("/v1/sites", json=request).raise_for_status().json()["id"]
        self.path = f"/v1/sites/{self.id}"

    def survey(self, day, reds, *, run=True, **fields):
        """One photo for each plot in `reds`, with that many red discs."""
        files = {f"{plot}/{number}.jpg": photo(red) for number, (plot, red) in enumerate(reds.items())}
        fields = {"model": "", "site": self.id, "surveyed_on": day, **fields}
        path = survey_path(post_survey(self.client, files, **fields))
        if run:
            self.client.services.runner().run_pending()
        return path

    def overview(self, **query):
        return self.client.get(f"{self.path}/overview", params=query).raise_for_status().json()

    def trend(self, **query):
        return {
            plot["name"]: [visit and visit["means"].get("red") for visit in plot["visits"]]
            for plot in self.overview(**query)["plots"]
        }

    def plots(self):
        return {plot["name"]: plot for plot in self.client.get(f"{self.path}/plots").json()["items"]}

    def plot_path(self, name):
        return f"{self.path}/plots/{self.plots()[name]['id']}"

    def key(self):
        _, secret = self.client.services.keys.create("scout", "survey", self.id)
        return {"Authorization": f"Bearer {secret}"}


def _client(folder, **settings):
    with app_client(folder, api_key=secrets.token_hex(20), **settings) as client:
        register_model(client, folder)
        register_model(client, folder)
        client.new_site = lambda: Site(client)
        yield client


@pytest.fixture(scope="package")
def sqlite_client(tmp_path_factory):
    yield from _client(tmp_path_factory.mktemp("sites"))


@pytest.fixture(scope="package")
def postgres_client(tmp_path_factory):
    with postgres_server() as server:
        yield from _client(tmp_path_factory.mktemp("sites"), database_url=server.new_database())


@pytest.fixture(params=["sqlite_client", pytest.param("postgres_client", marks=pytest.mark.slow)])
def client(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def site(client):
    return client.new_site()

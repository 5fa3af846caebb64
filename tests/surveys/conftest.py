import pytest

from tests.support.servers import postgres_server
from tests.support.service import app_client
from tests.support.surveys import post_survey, register_model, survey_path


@pytest.fixture(scope="package")
def postgres():
    with postgres_server() as server:
        yield server


def _client(folder, **settings):
    with app_client(folder, **settings) as client:
        register_model(client, folder)

        def run(files, **fields):
            path = survey_path(post_survey(client, files, **fields))
            client.services.runner().run_pending()
            return path

        client.run = run
        yield client


@pytest.fixture(scope="package")
def client(tmp_path_factory):
    """One app for many tests. `client.run(files)` does a survey and gives its path."""
    yield from _client(tmp_path_factory.mktemp("surveys"))


@pytest.fixture(scope="package")
def postgres_client(tmp_path_factory, postgres):
    yield from _client(tmp_path_factory.mktemp("surveys"), database_url=postgres.new_database())


@pytest.fixture(params=["client", "postgres_client"])
def any_client(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def client_with(tmp_path):
    """Makes an app with settings of its own."""
    apps = []

    def make(**settings):
        apps.append(_client(tmp_path, **settings))
        return next(apps[-1])

    yield make
    for app in apps:
        app.close()

import pytest

from leafscout import Client
from tests.support.browser import HOSTILE, SCREENS, chromium, watched_page
from tests.support.models import copy_tiny_model
from tests.support.registry import add_model
from tests.support.servers import postgres_server, redis_server, s3_server
from tests.support.service import serve, worker

KEY = "0f3a9c71d2b84e65a1c7"


@pytest.fixture(scope="session")
def api(tmp_path_factory):
    """A server with a key. The model `tags` is `discs` with its red class named like an HTML tag."""
    folder = tmp_path_factory.mktemp("web")
    with serve(folder, api_key=KEY, log_level="warning", worker_idle_seconds=600) as api:
        add_model(api.http, "discs")
        add_model(api.http, "tags", copy_tiny_model(folder / "tags", classes=(HOSTILE, "constructor")))
        api.key, api.data_dir = KEY, folder / "data"
        yield api


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """An API and a worker that share only PostgreSQL, Redis and S3."""
    folder = tmp_path_factory.mktemp("web-cluster")
    with postgres_server() as postgres, redis_server() as redis, s3_server() as s3:
        settings = {"database_url": postgres.url, "broker_url": redis.url, "api_key": KEY, **s3.settings}
        with serve(folder / "api", **settings) as api, worker(folder / "worker", **settings):
            api.key = KEY
            yield api


@pytest.fixture
def client(api):
    with Client(api.url, api.key, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(params=SCREENS)
def page(request, browser, api):
    with watched_page(browser, api.url, request.param, api.key) as page:
        yield page


@pytest.fixture
def phone(browser, api):
    with watched_page(browser, api.url, "phone", api.key) as page:
        yield page


@pytest.fixture
def desktop(browser, api):
    with watched_page(browser, api.url, "desktop", api.key) as page:
        yield page

import pytest

from leafscout import Client
from tests.support.browser import HOSTILE, SCREENS, chromium, watched_page
from tests.support.models import copy_tiny_model
from tests.support.registry import add_model
from tests.support.service import serve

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
def desktop(browser, api):
    with watched_page(browser, api.url, "desktop", api.key) as page:
        yield page

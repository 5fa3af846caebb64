import pytest

from leafscout.settings import Settings
from leafscout.wiring import KINDS, open_services
from tests.jobs.toy import TOY_KINDS
from tests.support.servers import postgres_server


@pytest.fixture(autouse=True)
def toy_kinds(monkeypatch):
    for name, target in TOY_KINDS.items():
        monkeypatch.setitem(KINDS, name, target)


@pytest.fixture(scope="package")
def postgres():
    with postgres_server() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def settings(request, tmp_path):
    url = request.getfixturevalue("postgres").emptied() if request.param == "postgres" else None
    return Settings(data_dir=tmp_path / "data", database_url=url, max_attempts=2)


@pytest.fixture
def services(settings):
    with open_services(settings) as services:
        yield services

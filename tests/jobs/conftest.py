import pytest

from leafscout.jobs.kinds import KINDS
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

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafscout.infra.errors import NotFound
from leafscout.registry.versions import check_name, split_reference
from leafscout.settings import Settings
from leafscout.wiring import open_services
from leafscout_core.errors import InputError
from leafscout_core.model.files import verify_model
from tests.support.models import copy_tiny_model, tiny_model


@pytest.fixture
def services(tmp_path):
    with open_services(Settings(data_dir=tmp_path / "data")) as services:
        yield services


@pytest.fixture
def release(services, tmp_path, monkeypatch):
    """Start a release whose starter `pests` is told apart by its confidence."""
    for module in ("operations", "files"):
        monkeypatch.setattr(f"leafscout.registry.{module}.STARTERS", ("pests",))
        monkeypatch.setattr(f"leafscout.registry.{module}.starter_folder", lambda name: tmp_path / name)

    def start(confidence):
        copy_tiny_model(tmp_path / "pests", confidence=confidence)
        services.registry.register_starters()
        return services.registry.resolve("pests")

    return start


def test_a_newer_starter_takes_over_and_the_older_stays_usable(services, release):
    assert [release(confidence).version for confidence in (0.1, 0.1, 0.2)] == [1, 1, 2]
    assert verify_model(services.registry.folder(services.registry.resolve("pests:1"))).confidence == 0.1
    assert release(0.1).version == 2, "a replica of the older release must change nothing"


def test_a_newer_starter_does_not_displace_a_users_choice(services, release):
    release(0.1)
    services.catalog.promote(services.catalog.add("pests", tiny_model()))
    assert release(0.2).version == 2
    assert services.registry.resolve("pests:3").manifest.confidence == 0.2


def test_a_deleted_starter_stays_deleted(services, release):
    release(0.1)
    services.catalog.demote("pests")
    services.catalog.delete("pests:1")
    with pytest.raises(NotFound):
        release(0.1)


def test_a_job_adds_its_version_once_and_only_if_its_transaction_commits(services):
    registry = services.registry

    def add(fail=False):
        staged = registry.stage(tiny_model())
        with services.db.write() as session:
            version = registry.add_version(session, "mine", staged, job_id="run")
            if fail:
                raise TimeoutError
        return version

    with pytest.raises(TimeoutError):
        add(fail=True)
    first = add()

    assert (first.reference, first.source, first.job_id) == ("mine:1", "training", "run")
    assert add() == first
    assert registry.promoted("mine") is None
    with pytest.raises(NotFound):
        registry.resolve("mine:2")


@given(st.text("aZ09:._-/\\\n ٣é", max_size=8))
def test_a_reference_is_refused_or_reads_back_exactly(text):
    try:
        name, number = split_reference(text)
    except InputError:
        return
    assert text == (name if number is None else f"{name}:{number}")
    assert check_name(name).isascii() and not set(name) & set("/\\:\n ")

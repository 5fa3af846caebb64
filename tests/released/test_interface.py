"""Every import, command, route and setting that release 0.1.0 documents is still there."""

import json
import pkgutil
from pathlib import Path

import pytest

from leafscout.settings import Settings
from tests.released.interface import members_of, operations_of, options_of
from tests.support.service import app_client

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_text())


@pytest.mark.parametrize("name", RELEASED["imports"])
def test_a_documented_import_keeps_its_members(name):
    assert set(RELEASED["imports"][name]) - set(members_of(pkgutil.resolve_name(name))) == set()


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_keeps_its_options(command):
    assert set(RELEASED["commands"][command]) - set(options_of(command)) == set()


def test_every_setting_is_still_read():
    assert set(RELEASED["settings"]) - set(Settings.model_fields) == set()


def test_every_route_keeps_its_fields_and_requires_no_new_one(tmp_path):
    with app_client(tmp_path) as http:
        operations = operations_of(http.get("/openapi.json").json())
    assert set(RELEASED["operations"]) - set(operations) == set()
    breaks = []
    for route, then in RELEASED["operations"].items():
        now = operations[route]
        for side in ("takes", "gives"):
            breaks += [f"{route} no longer {side} {field}" for field in then[side] if field not in now[side]]
        for field in set(now["requires"]) - set(then["requires"]):
            media_type, _, name = field.rpartition(" ")
            if not media_type or media_type in then["takes"]:
                breaks.append(f"{route} now requires {name}")
    assert breaks == []

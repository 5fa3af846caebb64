import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from leafscout.cli import COMMANDS, main
from leafscout.settings import Settings


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("leafscout.cli.service.configure_logging", lambda _: None)
    monkeypatch.setattr("os.umask", lambda _: None)


def exit_of(*arguments):
    with pytest.raises(SystemExit) as exit:
        main(arguments)
    return exit.value.code


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    assert exit_of(command, "--help") == 0
    assert f"leafscout {command}" in capsys.readouterr().out


def test_detect_loads_nothing_of_the_server():
    script = "import sys, leafscout.cli; leafscout.cli.build_cli(['detect']); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert not {"fastapi", "celery", "sqlalchemy", "torch"} & set(modules.split())


def test_a_public_address_without_a_key_is_refused():
    assert "leafscout keys create" in exit_of("serve", "--host", "0.0.0.0")


def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in exit_of("serve", "--port", str(taken.getsockname()[1]))


def test_a_worker_without_a_broker_is_refused():
    assert "LEAFSCOUT_BROKER_URL" in exit_of("worker")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("API_KEY", "tiny-secret"),
        ("API_KEY", "changeme-changeme-changeme"),
        ("CORS_ORIGINS", "*"),
        ("WEBHOOK_SECRET", "whsec_a"),
        ("BROKER_URL", "localhost:6379"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/x"),
        ("STORAGE_URL", "ftp://localhost/x"),
        ("MAX_UPLOAD_BYTES", "plenty"),
        ("DATABSE_URL", "sqlite://"),
    ],
)
def test_a_bad_setting_is_named_without_its_value(name, value, monkeypatch):
    monkeypatch.setenv(f"LEAFSCOUT_{name}", value)
    message = exit_of("migrate")
    assert f"LEAFSCOUT_{name}" in message and value not in message


def test_variables_that_kubernetes_adds_for_a_service_are_harmless(monkeypatch):
    monkeypatch.setenv("LEAFSCOUT_PORT", "tcp://10.0.0.1:80")
    monkeypatch.setenv("LEAFSCOUT_SERVICE_HOST", "10.0.0.1")
    monkeypatch.setenv("LEAFSCOUT_API_PORT", "tcp://10.0.0.1:80")
    assert exit_of("migrate") == 0


def test_a_child_process_gets_the_same_settings(monkeypatch):
    settings = Settings(
        api_key="0123456789abcdef0123\n", webhook_hosts="a.test, b.test", max_photo_bytes="5MiB"
    )
    for name, value in settings.as_environment().items():
        monkeypatch.setenv(name, value)
    assert Settings() == settings
    assert (settings.webhook_hosts, settings.max_photo_bytes) == (("a.test", "b.test"), 5 * 2**20)


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    assert set(re.findall(r"^\| `([A-Z0-9_]+)`", manual, re.MULTILINE)) == set(
        map(str.upper, Settings.model_fields)
    )

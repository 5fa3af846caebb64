"""Files stay private, and messages and passwords go only to the operator's own broker."""

import os
import socket
import ssl
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from leafscout.jobs.tables import Task
from leafscout.settings import Settings
from leafscout.wiring import open_services
from tests.support.registry import add_model
from tests.support.servers import Redis
from tests.support.service import free_port, serve, wait_for_job
from tests.support.surveys import photo, post_survey, survey_path

TASK = Task(id=1, job_id="a", queue="surveys")
PASSWORD = "the-brokers-password"


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(paths):
    return [path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_all_that_the_service_writes_in_an_open_folder_is_the_owners_alone(tmp_path, usual_umask):
    (tmp_path / "data").mkdir()
    with serve(tmp_path) as api:
        add_model(api.http)
        wait_for_job(api.http, survey_path(post_survey(api.http, {"a.jpg": photo(red=1)})))
        written = [path for path in (tmp_path / "data").rglob("*") if "scratch" not in path.parts[:-1]]
        assert any("jobs" in path.parts and path.is_file() for path in written)
        assert open_to_others(written) == []


def test_what_an_earlier_release_left_open_is_closed_but_the_users_own_folders_are_not(tmp_path, usual_umask):
    data, shared = tmp_path / "data", tmp_path / "shared"
    ours = [data / "storage", data / "models", data / "scratch", shared / "jobs", shared / "models"]
    for folder in (*ours, data / "holidays"):
        folder.mkdir(parents=True)
    (data / "leafscout.db").touch()
    for storage_url in (None, str(shared)):
        with open_services(Settings(data_dir=data, storage_url=storage_url)):
            assert open_to_others(data.glob("leafscout.db*")) == []
    assert open_to_others(ours) == []
    assert open_to_others([data, shared, data / "holidays"]) == ["data", "shared", "holidays"]


@pytest.mark.parametrize(
    "variable", ["CELERY_BROKER_URL", "CELERY_BROKER_WRITE_URL", "CELERY_BROKER_READ_URL", "CELERY_LOADER"]
)
def test_another_programs_celery_variables_are_ignored(tmp_path, monkeypatch, variable):
    monkeypatch.setenv(variable, "memory://")
    with open_services(Settings(data_dir=tmp_path)) as services:
        services.jobs.broker.publish(TASK)
        assert services.jobs.broker.celery.connection_for_read().transport_cls == "filesystem"
    assert len(list((tmp_path / "queue").iterdir())) == 1


def certificate(folder, name):
    """A self-signed certificate and its key."""
    files = folder / "certificate.pem", folder / "key.pem"
    options = f"-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext {name}"
    command = ["openssl", "req", *options.split(), "-out", files[0], "-keyout", files[1]]
    subprocess.run(command, check=True, capture_output=True)
    return files


def first_words_to_a_broker(pool, folder, files, query, **settings):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*files)

    def listen():
        with listener, suppress(OSError), context.wrap_socket(listener.accept()[0], True) as connection:
            return connection.recv(1000)
        return b""

    listener = socket.create_server(("127.0.0.1", 0))
    listener.settimeout(60)
    url = f"rediss://:{PASSWORD}@127.0.0.1:{listener.getsockname()[1]}/0{query}"
    heard = pool.submit(listen)
    with open_services(Settings(data_dir=folder / "data", broker_url=url, **settings)) as services:
        services.jobs.broker.publish(TASK)
    return heard.result()


@pytest.mark.parametrize(
    ("name", "is_trusted", "query", "is_told"),
    [
        ("DNS:elsewhere.test", False, "", False),
        ("IP:127.0.0.1", False, "", False),
        ("IP:127.0.0.1", False, "?ssl_cert_reqs=requierd", False),
        ("DNS:elsewhere.test", True, "", False),
        ("IP:127.0.0.1", True, "", True),
        ("DNS:elsewhere.test", False, "?ssl_cert_reqs=none", True),
    ],
)
def test_a_tls_broker_gets_the_password_only_once_it_is_verified(tmp_path, name, is_trusted, query, is_told):
    files = certificate(tmp_path, f"subjectAltName={name}")
    with ThreadPoolExecutor() as pool:
        settings = {"broker_ca_file": files[0]} if is_trusted else {}
        heard = first_words_to_a_broker(pool, tmp_path, files, query, **settings)
    assert (PASSWORD.encode() in heard) == is_told


def test_a_real_redis_under_a_private_ca_takes_messages(tmp_path):
    public, private = certificate(tmp_path, "subjectAltName=IP:127.0.0.1")
    tls_port = free_port()

    class TlsRedis(Redis):
        def command(self):
            files = ["--tls-cert-file", public, "--tls-key-file", private, "--tls-auth-clients", "no"]
            return [*super().command(), "--tls-port", str(tls_port), *files]

    settings = Settings(data_dir=tmp_path, broker_url=f"rediss://127.0.0.1:{tls_port}", broker_ca_file=public)
    with TlsRedis.running(), open_services(settings) as services:
        services.jobs.broker.publish(TASK)
        assert services.jobs.broker.length("surveys") == 1

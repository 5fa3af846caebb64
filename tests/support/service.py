"""The service for tests: in this process, or as the real commands in their own processes."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import httpx
import psutil
from fastapi.testclient import TestClient

from leafscout.app import create_app
from leafscout.settings import Settings

# Crashes are noticed in seconds. Spare attempts absorb leases that lapse only because the machine is busy.
FAST_LEASES = {"lease_seconds": 3, "max_attempts": 8}
ENDED = ("succeeded", "failed", "cancelled")


def free_port():
    """Below the ports that the system hands out, so that no connection takes it before its server does."""
    while True:
        port = 10_000 + secrets.randbelow(20_000)
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition, timeout=120, what=None):
    """The first true value of `condition`. A refused connection counts as "not yet"."""
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError, ConnectionError):
            if value := condition():
                return value
        time.sleep(0.05)
    raise AssertionError(f"Waited {timeout} s in vain for {what or condition}")


def wait_for_job(http, path, timeout=120):
    """The job's JSON once it has ended."""

    def ended():
        job = http.get(path).json()
        return job if job["status"] in ENDED else None

    return wait_until(ended, timeout, f"{path} to end")


def _defaults(folder):
    # Warming the starters takes seconds, which most tests can spare.
    return {"data_dir": Path(folder) / "data", "preload_models": ("none",)}


def _key_header(settings):
    return {"Authorization": f"Bearer {settings['api_key']}"} if settings.get("api_key") else {}


@contextmanager
def app_client(folder, **settings):
    """The real app with no worker: `client.services.runner().run_pending()` does the jobs."""
    opened = []
    app = create_app(
        Settings(**_defaults(folder) | settings), lambda services: nullcontext(opened.append(services))
    )
    with TestClient(app, base_url="http://localhost", headers=_key_header(settings)) as client:
        client.services = opened[0]
        yield client


class ServiceProcess:
    """`leafscout serve` or `leafscout worker`. `launcher` replaces `-m leafscout`, to inject a fault."""

    def __init__(self, folder, arguments, settings, *, port_setting, probe, launcher=None, env=None):
        Path(folder).mkdir(parents=True, exist_ok=True)
        settings = {**_defaults(folder), port_setting: free_port(), **settings}
        self.url = f"http://127.0.0.1:{settings[port_setting]}"
        self.http = httpx.Client(
            base_url=self.url, headers=_key_header(settings), timeout=120, trust_env=False
        )
        self.launcher = launcher or ["-m", "leafscout"]
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("LEAFSCOUT_")}
        self.environment |= Settings(**settings).as_environment() | (env or {})
        self._arguments, self._probe = arguments, probe
        self._log = Path(folder) / f"{arguments[0]}-{settings[port_setting]}.log"
        self.process = None

    @property
    def pid(self):
        return self.process.pid

    def start(self, wait=True):
        with self._log.open("ab") as log:
            command = [sys.executable, *self.launcher, *self._arguments]
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, f"It exited:\n{self.log()}"
            return self.http.get(self._probe).status_code == 200

        wait_until(ready, what=f"{self._arguments[0]} to be ready")

    def log(self):
        return self._log.read_text()

    def children(self):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.pid).children(recursive=True)
        return []

    def kill(self):
        """`kill -9` of this process alone. Its children must notice by themselves."""
        self.process.kill()
        self.process.wait()

    def terminate(self):
        self.process.terminate()
        return self.process.wait(120)

    def pause(self):
        self._signal_all(signal.SIGSTOP)

    def resume(self):
        self._signal_all(signal.SIGCONT)

    def _signal_all(self, number):
        children = self.children()
        self.process.send_signal(number)
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.send_signal(number)

    @contextmanager
    def running(self, wait=True):
        try:
            self.start(wait)
            yield self
        finally:
            if self.process.poll() is None:
                self._signal_all(signal.SIGKILL)
                self.process.wait()
            self.http.close()
            print(self.log()[-20_000:])  # pytest shows it when the test fails


def serve(folder, *, launcher=None, env=None, wait=True, **settings):
    process = ServiceProcess(
        folder, ["serve"], settings, port_setting="port", probe="/readyz", launcher=launcher, env=env
    )
    return process.running(wait)


def worker(folder, *, queues="surveys,training", launcher=None, env=None, wait=True, **settings):
    process = ServiceProcess(
        folder,
        ["worker", "--queues", queues],
        settings,
        port_setting="worker_metrics_port",
        probe="/healthz",
        launcher=launcher,
        env=env,
    )
    return process.running(wait)

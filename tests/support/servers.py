"""Real Redis, PostgreSQL and S3 (SeaweedFS) servers on loopback, each in a temporary folder."""

import itertools
import json
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psycopg
import redis
from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.support.needs import missing
from tests.support.service import free_port, wait_until


def _program(name, package, *other_folders):
    path = os.pathsep.join([*map(str, other_folders), os.environ["PATH"]])
    return shutil.which(name, path=path) or missing(f"Install {package}: `{name}` is not on PATH.")


class Server:
    stop_signal = signal.SIGKILL
    user = None

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.process = None

    def start(self):
        log = self.folder / "server.log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, user=self.user
            )

        def ready():
            assert self.process.poll() is None, log.read_text()[-3000:]
            return self.answers()

        wait_until(ready, what=f"{type(self).__name__} to start")

    def stop(self):
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(300)

    def restart(self):
        self.stop()
        self.start()

    @classmethod
    @contextmanager
    def running(cls):
        with tempfile.TemporaryDirectory(prefix="leafscout-test-") as folder:
            server = cls(Path(folder))
            try:
                server.start()
                yield server
            finally:
                server.stop()


class Redis(Server):
    """Keeps nothing on disk, so a restart loses every message."""

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        program = _program("redis-server", "Redis")
        return [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with suppress(redis.RedisError), redis.Redis.from_url(self.url) as client:
            return client.ping()

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()


class Postgres(Server):
    stop_signal = signal.SIGINT

    def __init__(self, folder):
        super().__init__(folder)
        self._numbers = itertools.count()
        # Debian keeps the server's programs off PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(_program("initdb", "PostgreSQL", *debian)).resolve().parent
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.user = "nobody"
            shutil.chown(folder, self.user)
        options = ["-D", "data", "-U", "leafscout", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [self._programs / "initdb", *options], cwd=folder, user=self.user, check=True, capture_output=True
        )

    @property
    def url(self):
        return f"postgresql://leafscout@127.0.0.1:{self.port}/postgres"

    def command(self):
        return [
            self._programs / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            "-F",
        ]

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def emptied(self):
        """The URL, with every table gone. Far quicker than a new database."""
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url.removesuffix("postgres") + name


class S3(Server):
    """SeaweedFS, with signatures checked."""

    BUCKET, KEY_ID, SECRET = "leafscout", "test-key-id", "secret-of-the-test-server"

    def __init__(self, folder):
        super().__init__(folder)
        self._ports = {
            f"{part}.port{suffix}": free_port()
            for part in ("master", "volume", "filer", "s3")
            for suffix in ("", ".grpc")
        } | {"s3.port": self.port}
        identity = {
            "name": "tests",
            "credentials": [{"accessKey": self.KEY_ID, "secretKey": self.SECRET}],
            "actions": ["Admin", "Read", "Write", "List"],
        }
        (folder / "s3.json").write_text(json.dumps({"identities": [identity]}))

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def settings(self):
        """The endpoint and credentials are explicit, so that no client looks for a cloud's."""
        return {
            "storage_url": f"s3://{self.BUCKET}/data",
            "s3_endpoint": self.url,
            "s3_region": "us-east-1",
            "s3_access_key_id": self.KEY_ID,
            "s3_secret_access_key": self.SECRET,
        }

    def command(self):
        options = self._ports | {
            "dir": self.folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "s3.config": self.folder / "s3.json",
            "s3.port.iceberg": 0,
            "s3.localSocket": self.folder / "s3.sock",
            "filer.localSocket": self.folder / "filer.sock",
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 256,
            "volume.max": 32,
            "volume.minFreeSpace": "10MiB",
        }
        return [_program("weed", "SeaweedFS"), "server", "-s3", *(f"-{k}={v}" for k, v in options.items())]

    def answers(self):
        # A bucket is a folder of the filer, which takes no signature.
        filer = f"http://127.0.0.1:{self._ports['filer.port']}"
        httpx.post(f"{filer}/buckets/{self.BUCKET}/", trust_env=False)
        store = S3Store(
            self.BUCKET,
            endpoint=self.url,
            access_key_id=self.KEY_ID,
            secret_access_key=self.SECRET,
            client_options={"allow_http": True},
            retry_config={"max_retries": 0},
        )
        with suppress(BaseError, OSError):
            # Too large to be kept in the filer, so this waits for the volume server too.
            return store.put("ready", bytes(100_000))


redis_server, postgres_server, s3_server = Redis.running, Postgres.running, S3.running

"""Starting servers on loopback, loading them, and reading their memory."""

import http.client
import itertools
import os
import socket
import statistics
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_BOUNDARY = "leafscout-benchmark-boundary"


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def resident_megabytes(self) -> float:
        """Of the server and all its children. Pages that they share count more than once."""
        parent = psutil.Process(self.pid)
        return sum(process.memory_info().rss for process in (parent, *parent.children(recursive=True))) / 1e6


@dataclass(frozen=True)
class Load:
    per_second: float
    median_ms: float


@dataclass(frozen=True)
class Endpoint:
    server: Server
    path: str

    def post(self, photo: Path) -> bytes:
        with self._connection() as connection:
            return self._post(connection, _form(photo))

    def load(
        self, photos: Sequence[Path], clients: int, *, seconds: float = 600, requests: int = 100_000
    ) -> Load:
        """Each client posts its next photo as soon as it has an answer, until either bound is reached."""
        forms = [_form(photo) for photo in photos]
        numbers = itertools.count()
        start = time.perf_counter()

        def client(_: int) -> list[float]:
            waits = []
            with self._connection() as connection:
                while (sent := time.perf_counter()) < start + seconds and (
                    number := next(numbers)
                ) < requests:
                    self._post(connection, forms[number % len(forms)])
                    waits.append(time.perf_counter() - sent)
            return waits

        with ThreadPoolExecutor(clients) as pool:
            waits = list(itertools.chain(*pool.map(client, range(clients))))
        return Load(len(waits) / (time.perf_counter() - start), statistics.median(waits) * 1000)

    def _connection(self) -> closing[http.client.HTTPConnection]:
        return closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=120))

    def _post(self, connection: http.client.HTTPConnection, form: bytes) -> bytes:
        connection.request(
            "POST", self.path, form, {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
        )
        response = connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise RuntimeError(f"{self.path} answered {response.status}: {body[:300]!r}")
        return body


@contextmanager
def running(command: Sequence[object], environment: Mapping[str, str], log: Path) -> Iterator[Server]:
    """Run a server whose command holds `{port}`, from when it is ready."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    arguments = [str(part).replace("{port}", str(port)) for part in command]
    with (
        log.open("ab") as output,
        subprocess.Popen(
            arguments, env={**os.environ, **environment}, stdout=output, stderr=output
        ) as process,
    ):
        try:
            deadline = time.monotonic() + 120
            while not _is_ready(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{' '.join(arguments)} did not start. See {log}.")
                time.sleep(0.1)
            yield Server(process.pid, port)
        finally:
            process.terminate()


def _is_ready(port: int) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == 200
    return False


def _form(photo: Path) -> bytes:
    head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="image"; filename="{photo.name}"\r\n\r\n'
    return head.encode() + photo.read_bytes() + f"\r\n--{_BOUNDARY}--\r\n".encode()

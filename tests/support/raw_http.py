"""What an ordinary HTTP client will not do, and a cap on a server's memory."""

import http.client
import re
import socket
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from leafscout.settings import MIB


def request_head(path, length, **headers):
    lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", f"Content-Length: {length}"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


def connect(api):
    return socket.create_connection(("127.0.0.1", httpx.URL(api.url).port), timeout=60)


def read_answer(connection):
    with http.client.HTTPResponse(connection) as answer:
        answer.begin()
        return httpx.Response(answer.status, headers=answer.getheaders(), content=answer.read())


def announce(api, path, length, **headers):
    """The answer to a request whose body is announced and never sent."""
    with connect(api) as connection:
        connection.sendall(request_head(path, length, **headers))
        return read_answer(connection)


def memory_of(pid, field):
    return 1024 * int(re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1])


@contextmanager
def memory_cap(pid, growth_bytes):
    """Fails if resident memory grew by more. The kernel stops a runaway, which spares the machine."""
    process = psutil.Process(pid)
    before = process.rlimit(psutil.RLIMIT_DATA)
    # Threads' stacks count as data, though they are hardly touched.
    process.rlimit(psutil.RLIMIT_DATA, (memory_of(pid, "VmData") + growth_bytes + 512 * MIB, before[1]))
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # resets the peak
    resident = memory_of(pid, "VmRSS")
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_DATA, before)
    growth = memory_of(pid, "VmHWM") - resident
    print(f"Resident memory grew by {growth / MIB:.0f} MiB from {resident / MIB:.0f} MiB")
    assert growth < growth_bytes


def zeros(count):
    """Sent in chunks, with no length declared."""
    return (bytes(min(2**20, count - sent)) for sent in range(0, count, 2**20))

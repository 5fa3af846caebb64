"""A worker's own port: `/healthz` for probes and `/metrics` for Prometheus, guarded like the API's."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from leafscout.infra.errors import ConfigurationError
from leafscout.infra.keys import secret_in
from leafscout.wiring import Services


@contextmanager
def serve_worker_metrics(services: Services) -> Iterator[None]:
    host, port = services.settings.host, services.settings.worker_metrics_port

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            if self.path == "/healthz":
                self._answer(b'{"status":"ok"}', "application/json")
            elif self.path != "/metrics":
                self.send_error(HTTPStatus.NOT_FOUND)
            elif services.keys.required and not services.keys.find(
                secret_in(self.headers.get("Authorization", ""))
            ):
                self.send_error(HTTPStatus.UNAUTHORIZED)
            else:
                self._answer(generate_latest(services.metrics), CONTENT_TYPE_PLAIN_0_0_4)

        def _answer(self, body: bytes, media_type: str) -> None:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

    try:
        server = Server((host, port), Handler)
    except OSError as error:
        raise ConfigurationError(
            f"Cannot serve metrics on port {port}: {error.strerror}. "
            "Give each worker its own --metrics-port, or 0 for none."
        ) from error
    with server:
        threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()

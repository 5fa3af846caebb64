"""Runs the app under uvicorn, until a signal stops it."""

import logging
import signal
import socket
import sys
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from leafscout.http.protocol import IDLE_SECONDS, BoundedHeaders
from leafscout.infra.errors import ConfigurationError
from leafscout.infra.exiting import CLOSING_SECONDS, exit_within
from leafscout.settings import Settings

log = logging.getLogger("leafscout")


def serve_until_stopped(app: ASGIApp, settings: Settings) -> bool:
    """Returns whether the app started."""

    class Server(uvicorn.Server):
        def handle_exit(self, sig: int, frame: FrameType | None) -> None:
            exit_within(settings.drain_seconds + CLOSING_SECONDS)
            super().handle_exit(sig, frame)

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        http=BoundedHeaders,
        ws="none",
        lifespan="on",
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=settings.drain_seconds,
    )
    server = Server(config)
    # Once drained, uvicorn raises the signal again. Stopping on request is no failure.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: None if server.started else sys.exit(0))
    with _listen(settings) as listener:
        address = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{address}:{listener.getsockname()[1]}"
        log.info("Serving %s (API at %s/docs), with data in %s", url, url, settings.data_dir)
        server.run([listener])
    if server.started:
        exit_within(2)  # Python would wait for the threads of abandoned requests
    return server.started


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise ConfigurationError(
            f"Cannot listen: {error.strerror}. Choose another address with --host and --port."
        ) from error

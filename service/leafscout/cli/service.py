"""`leafscout serve`, `worker`, `migrate` and `keys`."""

import logging
import signal
import socket
import sys
from typing import Annotated

import typer

from leafscout.cli.arguments import DataDir, settings_with
from leafscout.infra.errors import ConfigurationError
from leafscout.infra.logs import configure_logging
from leafscout.infra.memory import share_one_heap
from leafscout.settings import Settings, is_loopback

log = logging.getLogger("leafscout")

Host = Annotated[str | None, typer.Option(help="Address to listen on.", show_default="127.0.0.1")]


def _prepare(settings: Settings) -> None:
    from leafscout.worker.background import prepare_database

    configure_logging(settings)
    has_keys = prepare_database(settings)
    if not has_keys and not is_loopback(settings.host):
        raise ConfigurationError(
            f"Listening on {settings.host} needs an API key. Set LEAFSCOUT_API_KEY, or make one with "
            f"`leafscout keys create NAME --scope admin --data-dir {settings.data_dir}`."
        )


def serve(
    host: Host = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on.", show_default="8000")] = None,
    data_dir: DataDir = None,
) -> None:
    """Run the API and the web page. With no LEAFSCOUT_BROKER_URL, run the jobs too."""
    share_one_heap()

    import uvicorn

    from leafscout.app import create_app
    from leafscout.http.protocol import BoundedHeaders

    settings = settings_with(host=host, port=port, data_dir=data_dir)
    _prepare(settings)
    config = uvicorn.Config(
        create_app(settings),
        log_config=None,
        access_log=False,
        server_header=False,
        http=BoundedHeaders,
        ws="none",
        lifespan="on",
        # Longer than proxies keep an idle connection, so that they never send on one that is closing.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=settings.drain_seconds,
    )
    # Once drained, uvicorn raises the signal again. Stopping on request is no failure.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: None if server.started else sys.exit(0))
    server = uvicorn.Server(config)
    with _listen(settings) as listener:
        address = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{address}:{listener.getsockname()[1]}"
        log.info("Serving %s (API at %s/docs), with data in %s", url, url, settings.data_dir)
        server.run([listener])
    if not server.started:
        raise typer.Exit(1)


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise ConfigurationError(
            f"Cannot listen: {error.strerror}. Choose another address with --host and --port."
        ) from error


def worker(
    queues: Annotated[str, typer.Option(help="Queues to work on, a process for each.")] = "surveys,training",
    metrics_port: Annotated[
        int | None, typer.Option(help="Port for Prometheus; 0 for none.", show_default="9100")
    ] = None,
    host: Host = None,
    data_dir: DataDir = None,
) -> None:
    """Run jobs from the broker at LEAFSCOUT_BROKER_URL."""
    from leafscout.jobs.kind import QUEUES
    from leafscout.worker.background import run_worker

    names = sorted({name.strip() for name in queues.split(",")})
    if not set(names) <= set(QUEUES):
        raise typer.BadParameter(f"Choose from {', '.join(QUEUES)}.", param_hint="--queues")
    settings = settings_with(host=host, worker_metrics_port=metrics_port, data_dir=data_dir)
    if settings.embedded:
        raise ConfigurationError(
            "A worker needs LEAFSCOUT_BROKER_URL. Without a broker, `leafscout serve` runs the jobs itself."
        )
    _prepare(settings)
    run_worker(settings, names)


def migrate(data_dir: DataDir = None) -> None:
    """Bring the database up to date, and exit. `serve` and `worker` also do this when they start."""
    from leafscout.worker.background import prepare_database

    settings = settings_with(data_dir=data_dir)
    configure_logging(settings)
    prepare_database(settings)
    print("The database is up to date.")

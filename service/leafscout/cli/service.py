"""`leafscout serve`, `worker` and `migrate`."""

import os
from typing import Annotated

import typer

from leafscout.cli.arguments import DataDir, settings_with
from leafscout.cli.output import say
from leafscout.infra.errors import ConfigurationError
from leafscout.infra.logs import configure_logging
from leafscout.infra.memory import share_one_heap
from leafscout.settings import Settings, is_loopback

Host = Annotated[str | None, typer.Option(help="Address to listen on.", show_default="127.0.0.1")]


def _prepare(settings: Settings) -> None:
    from leafscout.worker.background import prepare_database

    os.umask(0o077)  # photos tell where people and their crops are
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
    from leafscout.app import create_app
    from leafscout.http.server import serve_until_stopped

    settings = settings_with(host=host, port=port, data_dir=data_dir)
    _prepare(settings)
    if not serve_until_stopped(create_app(settings), settings):
        raise typer.Exit(1)


def worker(
    queues: Annotated[
        str, typer.Option(help="What to work on: surveys, training or both.")
    ] = "surveys,training",
    metrics_port: Annotated[
        int | None, typer.Option(help="Port for Prometheus; 0 for none.", show_default="9100")
    ] = None,
    host: Host = None,
    data_dir: DataDir = None,
) -> None:
    """Run jobs from the broker at LEAFSCOUT_BROKER_URL."""
    from leafscout.jobs.kind import QUEUE_GROUPS
    from leafscout.worker.background import run_worker

    names = sorted({name.strip() for name in queues.split(",")})
    if not set(names) <= set(QUEUE_GROUPS):
        raise typer.BadParameter(f"Choose from {', '.join(QUEUE_GROUPS)}.", param_hint="--queues")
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
    say("The database is up to date.")

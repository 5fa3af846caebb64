"""`leafscout serve`, `worker`, `migrate` and `keys`."""

import difflib
import json
import logging
import os
import signal
import socket
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from leafscout.platform.errors import ConfigurationError
from leafscout.platform.logs import configure_logging
from leafscout.platform.memory import share_one_heap
from leafscout.platform.text import storable
from leafscout.settings import Settings, is_loopback

log = logging.getLogger("leafscout")

DataDir = Annotated[
    Path | None, typer.Option(help="Folder for state and working files.", show_default="leafscout-data")
]
Host = Annotated[str | None, typer.Option(help="Address to listen on.", show_default="127.0.0.1")]


def _settings(**options: Any) -> Settings:
    """Options that were given override the environment."""
    _refuse_misspelt_variables()
    return Settings(**{name: value for name, value in options.items() if value is not None})


def _refuse_misspelt_variables() -> None:
    """Other `LEAFSCOUT_*` variables are allowed, since Compose files and Kubernetes add their own."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        name = variable.upper().removeprefix("LEAFSCOUT_")
        if variable.upper().startswith("LEAFSCOUT_") and name not in known:
            for meant in difflib.get_close_matches(name, known, n=1, cutoff=0.92):
                raise ConfigurationError(f"{variable} is not a setting. Did you mean LEAFSCOUT_{meant}?")


def _prepare(settings: Settings) -> None:
    from leafscout.background import prepare_database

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
    from leafscout.platform.protocol import BoundedHeaders

    settings = _settings(host=host, port=port, data_dir=data_dir)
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
    from leafscout.background import run_worker
    from leafscout.jobs.kind import QUEUES

    names = sorted({name.strip() for name in queues.split(",")})
    if not set(names) <= set(QUEUES):
        raise typer.BadParameter(f"Choose from {', '.join(QUEUES)}.", param_hint="--queues")
    settings = _settings(host=host, worker_metrics_port=metrics_port, data_dir=data_dir)
    if settings.embedded:
        raise ConfigurationError(
            "A worker needs LEAFSCOUT_BROKER_URL. Without a broker, `leafscout serve` runs the jobs itself."
        )
    _prepare(settings)
    run_worker(settings, names)


def migrate(data_dir: DataDir = None) -> None:
    """Bring the database up to date, and exit. `serve` and `worker` also do this when they start."""
    from leafscout.background import prepare_database

    settings = _settings(data_dir=data_dir)
    configure_logging(settings)
    prepare_database(settings)
    print("The database is up to date.")


keys = typer.Typer(
    help="Make, list and revoke API keys. Once a key exists, every request needs one.", no_args_is_help=True
)


@keys.command("create")
def create_key(
    name: Annotated[str, typer.Argument(help="Who or what the key is for.")],
    scope: Annotated[
        Literal["detect", "survey", "admin"],
        typer.Option(help="detect: single photos. survey: also its own surveys. admin: everything."),
    ] = "detect",
    data_dir: DataDir = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    from leafscout.services import open_services

    settings = _settings(data_dir=data_dir)
    with open_services(settings) as services:
        key, secret = services.keys.create(storable(name), scope)
    place = "LEAFSCOUT_DATABASE_URL" if settings.database_url else settings.data_dir
    typer.echo(f"Made the {scope} key {key.id} in {place}. Copy it now; only its hash is stored.", err=True)
    print(secret)


@keys.command("list")
def list_keys(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object on each line.")] = False,
    data_dir: DataDir = None,
) -> None:
    """List the keys, without their secrets."""
    from rich.console import Console
    from rich.table import Table

    from leafscout.services import open_services

    with open_services(_settings(data_dir=data_dir)) as services:
        stored = services.keys.all()
    table = Table("id", "name", "scope", "created", "revoked", box=None)
    for key in stored:
        created, revoked = (
            time and time.isoformat(timespec="seconds") for time in (key.created_at, key.revoked_at)
        )
        row = {
            "id": key.id,
            "name": key.name,
            "scope": key.scope,
            "created_at": created,
            "revoked_at": revoked,
        }
        if as_json:
            print(json.dumps(row))
        table.add_row(*(str(cell or "") for cell in row.values()))
    if not as_json:
        Console(markup=False, emoji=False).print(table if stored else "No keys are stored.")


@keys.command("revoke")
def revoke_key(
    key_id: Annotated[str, typer.Argument(metavar="ID", help="As `leafscout keys list` shows it.")],
    data_dir: DataDir = None,
) -> None:
    """Revoke a key. Running servers refuse it within seconds."""
    from leafscout.services import open_services

    with open_services(_settings(data_dir=data_dir)) as services:
        services.keys.revoke(key_id)
    print(f"Revoked {key_id}.")

"""`leafscout keys`."""

import json
from typing import Annotated, Literal

import typer

from leafscout.cli.arguments import DataDir, settings_with
from leafscout.cli.output import note, print_table, say
from leafscout_core.text import storable

keys = typer.Typer(
    help="Make, list and revoke API keys. Once a key exists, every request needs one.", no_args_is_help=True
)


@keys.command("create")
def create_key(
    name: Annotated[str, typer.Argument(help="Who or what the key is for.")],
    scope: Annotated[
        Literal["detect", "survey", "admin"] | None,
        typer.Option(
            help="detect: single photos. survey: also its own surveys. admin: everything.",
            show_default="detect, or survey with --site",
        ),
    ] = None,
    site: Annotated[
        str | None, typer.Option(help="A site's name or id. The keys of a site share its surveys.")
    ] = None,
    data_dir: DataDir = None,
) -> None:
    """Make a key and print it. It cannot be shown again."""
    from leafscout.sites.operations import Sites
    from leafscout.wiring import open_services

    settings = settings_with(data_dir=data_dir)
    with open_services(settings) as services:
        site_id = None if site is None else Sites(services.jobs, services.registry).id_of(storable(site))
        key, secret = services.keys.create(
            storable(name), scope or ("survey" if site_id else "detect"), site_id
        )
    place = "LEAFSCOUT_DATABASE_URL" if settings.database_url else settings.data_dir
    note(f"Made the {key.scope} key {key.id} in {place}. Copy it now; only its hash is stored.")
    say(secret)


@keys.command("list")
def list_keys(
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object on each line.")] = False,
    data_dir: DataDir = None,
) -> None:
    """List the keys, without their secrets."""
    from leafscout.wiring import open_services

    with open_services(settings_with(data_dir=data_dir)) as services:
        rows = [
            {
                "id": key.id,
                "name": key.name,
                "scope": key.scope,
                "created_at": key.created_at.isoformat(timespec="seconds"),
                "revoked_at": key.revoked_at.isoformat(timespec="seconds") if key.revoked_at else None,
                "site": key.site_id,
            }
            for key in services.keys.all()
        ]
    if as_json:
        for row in rows:
            say(json.dumps(row))
    elif rows:
        header = ("id", "name", "scope", "created", "revoked", "site")
        print_table(header, ([cell or "" for cell in row.values()] for row in rows))
    else:
        say("No keys are stored.")


@keys.command("revoke")
def revoke_key(
    key_id: Annotated[str, typer.Argument(metavar="ID", help="As `leafscout keys list` shows it.")],
    data_dir: DataDir = None,
) -> None:
    """Revoke a key. Running servers refuse it within seconds."""
    from leafscout.wiring import open_services

    with open_services(settings_with(data_dir=data_dir)) as services:
        services.keys.revoke(key_id)
    say(f"Revoked {key_id}.")

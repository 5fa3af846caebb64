"""The `leafscout` command. Only the module of the subcommand that runs is imported."""

import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from leafscout_core.errors import LeafscoutError

# Name: (a function or a Typer group, its line in `leafscout --help`).
COMMANDS: dict[str, tuple[str, str]] = {
    "serve": (
        "leafscout.platform.commands:serve",
        "Run the API, the web page and, with no broker, the jobs.",
    ),
    "train": ("leafscout.trainings.commands:train", "Train a model on labelled photos."),
    "evaluate": ("leafscout.trainings.commands:evaluate", "Score a model on labelled photos."),
    "ablate": ("leafscout.trainings.commands:ablate", "Run one of the papers' experiments."),
    "detect": ("leafscout.detection.commands:detect", "Find objects in photos, with no server."),
    "survey": ("leafscout.surveys.commands:survey", "Count what is in a folder of photos, per plot."),
    "models": ("leafscout.registry.commands:models", "List, add, promote and delete the registry's models."),
    "export": ("leafscout.registry.commands:export", "Write a model as ONNX, for phones and edge devices."),
    "dataset": ("leafscout.datasets.commands:dataset", "Check, convert or synthesise labelled photos."),
    "worker": ("leafscout.platform.commands:worker", "Run jobs from the broker."),
    "keys": ("leafscout.platform.commands:keys", "Make, list and revoke API keys."),
    "migrate": ("leafscout.platform.commands:migrate", "Bring the database up to date, and exit."),
}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"leafscout {version('leafscout')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Finds leaves and crop pests in photos."""


def build_cli(arguments: Sequence[str]) -> typer.Typer:
    """The command line, complete for the subcommand that `arguments` name; the others are only listed."""
    cli = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    invoked = next((word for word in arguments if not word.startswith("-")), None)
    for name, (target, summary) in COMMANDS.items():
        if name != invoked:
            cli.command(name, help=summary)(lambda: None)
        elif isinstance(command := pkgutil.resolve_name(target), typer.Typer):
            cli.add_typer(command, name=name)
        else:
            cli.command(name)(command)
    return cli


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        build_cli(arguments)(arguments, prog_name="leafscout")
    except (LeafscoutError, OSError) as error:
        sys.exit(f"Error: {error}")
    except ValueError as error:
        if getattr(error, "title", None) != "Settings":
            raise
        from leafscout.settings import describe_bad_settings

        sys.exit(f"Error: {describe_bad_settings(error)}")

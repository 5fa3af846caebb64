"""The `leafscout` command. Only the module of the subcommand that runs is imported."""

import io
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from leafscout_core.errors import LeafscoutError

# Name: (a function or a Typer group, its line in `leafscout --help`).
COMMANDS: dict[str, tuple[str, str]] = {
    "serve": (
        "leafscout.cli.service:serve",
        "Run the API, the web page and, with no broker, the jobs.",
    ),
    "train": ("leafscout.cli.train:train", "Train a model on labelled photos."),
    "evaluate": ("leafscout.cli.train:evaluate", "Score a model on labelled photos."),
    "ablate": ("leafscout.cli.train:ablate", "Run one of the papers' experiments."),
    "detect": ("leafscout.cli.detect:detect", "Find objects in photos, with no server."),
    "survey": ("leafscout.cli.survey:survey", "Count what is in a folder of photos, per plot."),
    "models": ("leafscout.cli.models:models", "List, add, promote and delete the registry's models."),
    "export": ("leafscout.cli.models:export", "Write a model as ONNX, for phones and edge devices."),
    "dataset": ("leafscout.cli.dataset:dataset", "Check, convert or synthesise labelled photos."),
    "worker": ("leafscout.cli.service:worker", "Run jobs from the broker."),
    "keys": ("leafscout.cli.keys:keys", "Make, list and revoke API keys."),
    "migrate": ("leafscout.cli.service:migrate", "Bring the database up to date, and exit."),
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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the terminal's encoding may lack a name's letters
    try:
        build_cli(arguments)(arguments, prog_name="leafscout")
    except (LeafscoutError, OSError) as error:
        sys.exit(f"Error: {error}")
    except ValueError as error:
        if getattr(error, "title", None) != "Settings":
            raise
        from leafscout.settings import describe_bad_settings

        sys.exit(f"Error: {describe_bad_settings(error)}")

"""The two models that ship inside the package."""

from pathlib import Path

from leafscout_core.errors import InputError

STARTERS = ("leaves", "pests")


def starter_folder(name: str) -> Path:
    if name not in STARTERS:
        raise InputError(f"There is no starter model {name!r}. Choose {' or '.join(STARTERS)}.")
    return Path(__file__).parent / name

"""The Leafscout service, command line and client."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from leafscout.client import ApiError, Client, JobFailed, ServerUnreachable

__all__ = ["ApiError", "Client", "JobFailed", "ServerUnreachable"]


def __getattr__(name: str) -> object:
    """The client is imported at first use, so that the command line and workers do not pay for it."""
    if name not in __all__:
        raise AttributeError(f"module 'leafscout' has no attribute {name!r}")
    from leafscout import client

    return getattr(client, name)

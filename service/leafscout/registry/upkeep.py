"""The registry's work in an API process: starters, preloading, and following other processes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI

from leafscout.platform.errors import ConfigurationError, Unavailable
from leafscout.platform.periodic import Periodic
from leafscout.services import Services
from leafscout_core.inference.devices import resolve_device

REFRESH_SECONDS = 1


class Preloader:
    def __init__(self, services: Services) -> None:
        if len(services.settings.preload_models) > services.settings.max_loaded_models:
            raise ConfigurationError("LEAFSCOUT_PRELOAD_MODELS lists more than LEAFSCOUT_MAX_LOADED_MODELS.")
        self._services = services
        self._why_not_ready: str | None = "The models are loading."

    def why_not_ready(self) -> str | None:
        return self._why_not_ready

    def preload(self) -> None:
        """Does nothing once it has succeeded."""
        if self._why_not_ready is None:
            return
        try:
            self._services.registry.register_starters()
            self._services.registry.drop_deleted_copies()
            for reference in self._references():
                self._services.catalog.load(reference)
        except Exception:
            self._why_not_ready = "A model could not be loaded. The log has the cause."
            raise
        self._why_not_ready = None

    def _references(self) -> list[str]:
        settings = self._services.settings
        if settings.preload_models == ("none",):
            return []
        if settings.preload_models == ("*",):
            return list(self._services.registry.promoted_ids())[: settings.max_loaded_models]
        return list(settings.preload_models)


@asynccontextmanager
async def keep_models_current(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    resolve_device(services.settings.device)  # a missing GPU stops the start
    with suppress(Unavailable):  # the preloader tries again
        services.registry.register_starters()
    preloader = Preloader(services)
    services.readiness["models"] = preloader.why_not_ready
    with (
        Periodic("Preloading the models", REFRESH_SECONDS, preloader.preload),
        Periodic("Following promotions", REFRESH_SECONDS, services.catalog.refresh),
    ):
        yield

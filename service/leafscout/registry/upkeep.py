"""The registry's work in an API process: starters, preloading, and following other processes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI

from leafscout.infra.errors import ConfigurationError, Unavailable
from leafscout.infra.periodic import Periodic
from leafscout.registry.catalog import Catalog
from leafscout.registry.operations import Registry
from leafscout.settings import Settings
from leafscout_core.devices import resolve_device

REFRESH_SECONDS = 1


class Preloader:
    def __init__(self, registry: Registry, catalog: Catalog, settings: Settings) -> None:
        if len(settings.preload_models) > settings.max_loaded_models:
            raise ConfigurationError("LEAFSCOUT_PRELOAD_MODELS lists more than LEAFSCOUT_MAX_LOADED_MODELS.")
        self._registry = registry
        self._catalog = catalog
        self._settings = settings
        self._why_not_ready: str | None = "The models are loading."

    def why_not_ready(self) -> str | None:
        return self._why_not_ready

    def preload(self) -> None:
        """Does nothing once it has succeeded."""
        if self._why_not_ready is None:
            return
        try:
            self._registry.register_starters()
            self._registry.drop_deleted_copies()
            for reference in self._references():
                self._catalog.load(reference)
        except Exception:
            self._why_not_ready = "A model could not be loaded. The log has the cause."
            raise
        self._why_not_ready = None

    def _references(self) -> list[str]:
        settings = self._settings
        if settings.preload_models == ("none",):
            return []
        if settings.preload_models == ("*",):
            return list(self._registry.promoted_ids())[: settings.max_loaded_models]
        return list(settings.preload_models)


@asynccontextmanager
async def keep_models_current(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    resolve_device(state.settings.device)  # a missing GPU stops the start
    with suppress(Unavailable):  # the preloader tries again
        state.registry.register_starters()
    preloader = Preloader(state.registry, state.catalog, state.settings)
    state.readiness["models"] = preloader.why_not_ready
    with (
        Periodic("Preloading the models", REFRESH_SECONDS, preloader.preload),
        Periodic("Following promotions", REFRESH_SECONDS, state.catalog.refresh),
    ):
        yield

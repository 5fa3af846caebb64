"""The HTTP application."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, asynccontextmanager
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from starlette.datastructures import State
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

from leafscout.datasets import routes as dataset_routes
from leafscout.detection import routes as detection_routes
from leafscout.http import routes as service_routes
from leafscout.http.access import Access
from leafscout.http.limits import BodyLimits
from leafscout.http.observing import LastResort, Observing
from leafscout.http.problems import RESPONSES, answer_with_problems
from leafscout.jobs.metrics import JobMetrics
from leafscout.label_studio import routes as label_studio_routes
from leafscout.registry import routes as registry_routes
from leafscout.reviews import routes as review_routes
from leafscout.reviews.operations import Reviews
from leafscout.reviews.reruns import Reruns
from leafscout.reviews.teaching import Teaching
from leafscout.settings import Settings
from leafscout.sites import routes as site_routes
from leafscout.sites.operations import Sites
from leafscout.surveys import alert_routes
from leafscout.surveys import routes as survey_routes
from leafscout.surveys.operations import Surveys
from leafscout.trainings import routes as training_routes
from leafscout.trainings.operations import Trainings
from leafscout.web import routes as web_routes
from leafscout.web.openapi import enrich_openapi
from leafscout.wiring import KINDS, Services, open_services
from leafscout.worker.background import chores

ROUTERS: list[APIRouter] = [
    detection_routes.router,
    survey_routes.router,
    review_routes.router,
    site_routes.router,
    alert_routes.router,
    registry_routes.router,
    label_studio_routes.router,
    dataset_routes.router,
    training_routes.router,
    service_routes.router,
    web_routes.router,
]


def create_app(
    settings: Settings, background: Callable[[Services], AbstractContextManager[object]] = chores
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with open_services(settings) as services:
            _wire(app.state, services)
            services.metrics.registry.register(JobMetrics(services.db, KINDS))
            with (
                services.keys.kept_fresh(),
                background(services),
            ):
                yield

    app = FastAPI(
        title="Leafscout",
        summary="Finds leaves and crop pests in photos.",
        version=version("leafscout"),
        license_info={"name": "Apache-2.0", "identifier": "Apache-2.0"},
        lifespan=lifespan,
        middleware=_middleware(settings),
        responses=RESPONSES,
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,
        redoc_url=None,
    )
    answer_with_problems(app)
    enrich_openapi(app)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", web_routes.static_files())
    return app


def _wire(state: State, services: Services) -> None:
    """What routes ask for by name."""
    for name, collaborator in vars(services).items():
        setattr(state, name, collaborator)
    state.datasets = services.datasets
    state.surveys = Surveys(
        state.db, state.jobs, state.registry, state.storage, state.scratch, state.settings
    )
    state.trainings = Trainings(state.jobs, state.registry, state.storage)
    state.sites = Sites(state.jobs, state.registry)
    state.reviews = Reviews(state.jobs)
    state.reruns = Reruns(state.jobs, state.registry, state.storage)
    state.teaching = Teaching(
        state.jobs, state.registry, state.datasets, state.trainings, state.storage, state.scratch
    )
    # Each check says why the process is not ready, or gives None.
    state.readiness = {}


def _middleware(settings: Settings) -> list[Middleware]:
    """Outermost first."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
        allow_headers=["Authorization", "Content-Type", "If-Match", "Idempotency-Key", "X-Request-ID"],
        expose_headers=["Content-Disposition", "ETag", "Location", "Retry-After", "X-Request-ID"],
    )
    return [
        Middleware(Observing),
        *([cors] if settings.cors_origins else []),
        Middleware(LastResort),
        Middleware(Access),
        Middleware(BodyLimits, settings.body_timeout_seconds, settings.min_upload_bytes_per_second),
    ]

"""Liveness, readiness, metrics, and who the caller is."""

from typing import Literal

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from pydantic import BaseModel, Field
from starlette.responses import PlainTextResponse

from leafscout.platform.deps import DetectKey, ServicesDep
from leafscout.platform.errors import Unavailable
from leafscout.platform.keys import Scope

router = APIRouter(tags=["Service"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Caller(BaseModel):
    key_id: str
    scope: Scope
    key_required: bool = Field(description="False until the operator makes a key.")


@router.get("/healthz")
async def check_liveness() -> Health:
    """The process answers. Needs no key."""
    return Health()


@router.get("/readyz")
async def check_readiness(services: ServicesDep) -> Health:
    """The models are warm. Needs no key, and ignores the database and broker, as detection does."""
    reasons = [reason for check in services.readiness.values() if (reason := check())]
    if reasons:
        raise Unavailable(" ".join(reasons))
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(_: DetectKey, services: ServicesDep) -> Response:
    """Prometheus metrics."""
    return Response(generate_latest(services.metrics), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/v1/me")
async def get_caller(principal: DetectKey, services: ServicesDep) -> Caller:
    """What the caller's key may do."""
    return Caller(key_id=principal.id, scope=principal.scope, key_required=services.keys.required)

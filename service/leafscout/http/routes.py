"""Liveness, readiness, metrics, and who the caller is."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from pydantic import BaseModel, Field
from starlette.responses import PlainTextResponse

from leafscout.http.deps import DetectKey, KeysDep, MetricsDep, SettingsDep
from leafscout.infra.errors import Unavailable
from leafscout.infra.keys import Scope
from leafscout_core.devices import gpu_fault
from leafscout_core.errors import DeviceError

router = APIRouter(tags=["Service"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Caller(BaseModel):
    key_id: str
    scope: Scope
    key_required: bool = Field(description="False until the operator makes a key.")
    max_photo_bytes: int = Field(description="The largest photo that this server takes.")


@router.get("/healthz")
async def check_liveness() -> Health:
    """The process answers, and its GPU, if it uses one, is not broken. Needs no key."""
    if fault := gpu_fault():
        raise DeviceError(fault)
    return Health()


@router.get("/readyz")
async def check_readiness(request: Request) -> Health:
    """The models are warm. Needs no key, and ignores the database and broker, as detection does."""
    reasons = [reason for check in (gpu_fault, *request.app.state.readiness.values()) if (reason := check())]
    if reasons:
        raise Unavailable(" ".join(reasons))
    return Health()


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(_: DetectKey, metrics: MetricsDep) -> Response:
    """Prometheus metrics."""
    return Response(generate_latest(metrics), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.get("/v1/me")
async def get_caller(principal: DetectKey, keys: KeysDep, settings: SettingsDep) -> Caller:
    """What the caller's key may do."""
    return Caller(
        key_id=principal.id,
        scope=principal.scope,
        key_required=keys.required,
        max_photo_bytes=settings.max_photo_bytes,
    )

"""What routes ask for by annotation. These are coroutines because a plain function costs a thread switch."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from leafscout.infra.database import Database
from leafscout.infra.errors import Forbidden
from leafscout.infra.keys import Keys, Principal, Scope
from leafscout.infra.metrics import Metrics
from leafscout.infra.paging import Paging
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.settings import Settings


def wired(name: str) -> Any:
    """The dependency on the collaborator that the app keeps under this name in its state."""

    async def collaborator(request: Request) -> Any:
        return getattr(request.app.state, name)

    return Depends(collaborator)


class RequireScope(SecurityBase):
    """Gives the caller, whom the access middleware has identified, if their scope suffices."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.scheme_name = "apiKey"
        self.model = HTTPBearer(description="An API key. Not needed until the operator makes one.")

    async def __call__(self, request: Request) -> Principal:
        principal: Principal = request.state.principal
        if not principal.may(self.scope):
            raise Forbidden(
                f"This needs a key with the scope '{self.scope}', and yours has '{principal.scope}'. "
                f"The operator makes one with `leafscout keys create NAME --scope {self.scope}`."
            )
        return principal


SettingsDep = Annotated[Settings, wired("settings")]
DatabaseDep = Annotated[Database, wired("db")]
StorageDep = Annotated[Storage, wired("storage")]
ScratchDep = Annotated[Scratch, wired("scratch")]
KeysDep = Annotated[Keys, wired("keys")]
MetricsDep = Annotated[Metrics, wired("metrics")]
DetectKey = Annotated[Principal, Depends(RequireScope("detect"))]
SurveyKey = Annotated[Principal, Depends(RequireScope("survey"))]
AdminKey = Annotated[Principal, Depends(RequireScope("admin"))]


async def _paging(
    limit: Annotated[int, Query(ge=1, le=1000, description="Items on a page.")] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9, description="Items to skip.")] = 0,
) -> Paging:
    return Paging(limit, offset)


PagingDep = Annotated[Paging, Depends(_paging)]

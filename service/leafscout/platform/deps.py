"""What routes ask for by annotation. These are coroutines because a plain function costs a thread switch."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase

from leafscout.platform.errors import Forbidden
from leafscout.platform.keys import Principal, Scope
from leafscout.services import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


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


ServicesDep = Annotated[Services, Depends(_services)]
DetectKey = Annotated[Principal, Depends(RequireScope("detect"))]
SurveyKey = Annotated[Principal, Depends(RequireScope("survey"))]
AdminKey = Annotated[Principal, Depends(RequireScope("admin"))]

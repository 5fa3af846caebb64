"""The routes that every kind of job has."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Path, Query
from pydantic import BaseModel

from leafscout.jobs.tables import Job, Status
from leafscout.platform.deps import RequireScope, ServicesDep
from leafscout.platform.keys import Principal, Scope
from leafscout.platform.paging import Page, PagingDep
from leafscout.services import Services

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="Any unique text. Repeating a request with it returns the first request's job.",
    ),
]
JobId = Annotated[str, Path(examples=["5f0c1d9a7be34c21"])]


def add_job_routes(
    router: APIRouter,
    kind: str,
    *,
    scope: Scope,
    view: Callable[[Services, Job], BaseModel],
    model: type[BaseModel],
    list_view: Callable[[Services, Job], BaseModel] | None = None,
    list_model: type[BaseModel] | None = None,
) -> None:
    """List, get, cancel and delete. `list_view` and `list_model` can make the list's items lighter."""
    caller = Depends(RequireScope(scope))
    page_model = Page[list_model or model]  # type: ignore[misc,valid-type]

    @router.get(
        "", name=f"list_{kind}s", response_model=page_model, description=f"The {kind}s, newest first."
    )
    def list_jobs(
        principal: Annotated[Principal, caller],
        services: ServicesDep,
        paging: PagingDep,
        status: Annotated[Status | None, Query(description="Only those in this state.")] = None,
    ) -> Any:
        return services.jobs.page(
            kind, principal, paging, lambda job: (list_view or view)(services, job), status
        )

    @router.get("/{id}", name=f"get_{kind}", response_model=model, description="State, progress and results.")
    def get_job(principal: Annotated[Principal, caller], services: ServicesDep, id: JobId) -> Any:
        return view(services, services.jobs.get(kind, id, principal))

    @router.post(
        "/{id}/cancel",
        name=f"cancel_{kind}",
        response_model=model,
        description="Stops the work and keeps the results so far. 409 if it has succeeded or failed.",
    )
    def cancel_job(principal: Annotated[Principal, caller], services: ServicesDep, id: JobId) -> Any:
        return view(services, services.jobs.cancel(kind, id, principal))

    @router.delete(
        "/{id}", name=f"delete_{kind}", status_code=204, description="Stops the work and deletes its files."
    )
    def delete_job(principal: Annotated[Principal, caller], services: ServicesDep, id: JobId) -> None:
        services.jobs.delete(kind, id, principal)

"""The routes that every kind of job has."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Path, Query
from pydantic import BaseModel

from leafscout.http.deps import PagingDep, RequireScope, StorageDep, wired
from leafscout.infra.keys import Principal, Scope
from leafscout.infra.paging import Page
from leafscout.infra.storage import Storage
from leafscout.jobs.operations import Jobs
from leafscout.jobs.tables import Job, Status

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=200,
        description="Any unique text. Repeating a request with it returns the first request's job.",
    ),
]
JobsDep = Annotated[Jobs, wired("jobs")]
JobId = Annotated[str, Path(examples=["5f0c1d9a7be34c21"])]


def add_job_routes(
    router: APIRouter,
    kind: str,
    *,
    scope: Scope,
    view: Callable[[Job], BaseModel],
    model: type[BaseModel],
    detail: tuple[Callable[[Storage, Job], BaseModel], type[BaseModel]] | None = None,
) -> None:
    """List, get, cancel, resume and delete. `detail` is a fuller view of one job, and its model."""
    caller = Depends(RequireScope(scope))
    page_model = Page[model]  # type: ignore[valid-type]
    show, model = detail or (lambda _, job: view(job), model)

    @router.get(
        "", name=f"list_{kind}s", response_model=page_model, description=f"The {kind}s, newest first."
    )
    def list_jobs(
        principal: Annotated[Principal, caller],
        jobs: JobsDep,
        paging: PagingDep,
        status: Annotated[Status | None, Query(description="Only those in this state.")] = None,
    ) -> Any:
        return jobs.page(kind, principal, paging, view, status)

    @router.get("/{id}", name=f"get_{kind}", response_model=model, description="State, progress and results.")
    def get_job(
        principal: Annotated[Principal, caller], jobs: JobsDep, storage: StorageDep, id: JobId
    ) -> Any:
        return show(storage, jobs.get(kind, id, principal))

    @router.post(
        "/{id}/cancel",
        name=f"cancel_{kind}",
        response_model=model,
        description="Stops the work and keeps the results so far. 409 if it has succeeded or failed.",
    )
    def cancel_job(
        principal: Annotated[Principal, caller], jobs: JobsDep, storage: StorageDep, id: JobId
    ) -> Any:
        return show(storage, jobs.cancel(kind, id, principal))

    @router.post(
        "/{id}/resume",
        name=f"resume_{kind}",
        status_code=202,
        response_model=model,
        description="Goes on with one that failed or was stopped, keeping the work that it had saved.",
    )
    def resume_job(
        principal: Annotated[Principal, caller], jobs: JobsDep, storage: StorageDep, id: JobId
    ) -> Any:
        return show(storage, jobs.resume(kind, id, principal))

    @router.delete(
        "/{id}", name=f"delete_{kind}", status_code=204, description="Stops the work and deletes its files."
    )
    def delete_job(principal: Annotated[Principal, caller], jobs: JobsDep, id: JobId) -> None:
        jobs.delete(kind, id, principal)

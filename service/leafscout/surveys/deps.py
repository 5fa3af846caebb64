"""What the routes of surveys and reviews ask for by annotation."""

from typing import Annotated

from fastapi import Depends, Path, Query

from leafscout.http.deps import SurveyKey
from leafscout.jobs.routes import JobId, JobsDep
from leafscout.jobs.tables import Job
from leafscout.surveys import store
from leafscout.surveys.schemas import Bounds
from leafscout.surveys.tables import KIND
from leafscout_core.surveys.reading import Reading

_COORDINATE = r"-?[0-9]{1,9}(\.[0-9]{1,30})?(e-[0-9]{1,3})?"


def _survey(principal: SurveyKey, jobs: JobsDep, id: JobId) -> Job:
    return jobs.get(KIND, id, principal)


SurveyDep = Annotated[Job, Depends(_survey)]


async def _reading(
    job: SurveyDep,
    confidence: Annotated[
        float | None, Query(ge=0.001, le=1, description="Unset: the survey's own threshold.")
    ] = None,
) -> Reading:
    return store.spec_of(job).reading.at(confidence)


ReadingDep = Annotated[Reading, Depends(_reading)]
PhotoId = Annotated[int, Path(ge=1, le=10**9)]


async def _bounds(
    bbox: Annotated[
        str | None,
        Query(
            pattern=f"^{_COORDINATE}(,{_COORDINATE}){{3}}$",
            description="Only photos within west,south,east,north.",
            examples=["11.8,43.4,11.9,43.5"],
        ),
    ] = None,
) -> Bounds | None:
    if bbox is None:
        return None
    west, south, east, north = map(float, bbox.split(","))
    return west, south, east, north


BoundsDep = Annotated[Bounds | None, Depends(_bounds)]

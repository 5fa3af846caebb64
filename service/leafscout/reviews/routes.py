"""Reviewing a survey's photos, teaching a model from them, and running the survey again."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.routing import APIRoute

from leafscout.http.deps import AdminKey, DatabaseDep, SettingsDep, SurveyKey, wired
from leafscout.http.limits import allow_body
from leafscout.jobs.routes import IdempotencyKey
from leafscout.jobs.webhooks import check_webhook_url
from leafscout.reviews.operations import Reviews
from leafscout.reviews.reruns import Reruns
from leafscout.reviews.schemas import NewAttestation, NewReview, PhotoReview, RerunRequest, TeachRequest
from leafscout.reviews.teaching import Teaching
from leafscout.reviews.views import review_view
from leafscout.settings import MIB
from leafscout.surveys.deps import PhotoId, SurveyDep
from leafscout.surveys.queries import survey_view
from leafscout.surveys.schemas import Survey
from leafscout.trainings.schemas import Training
from leafscout.trainings.views import training_view

MAX_BODY_BYTES = 4 * MIB  # the most boxes that a review may have, with long labels and numbers


class _LargeJsonRoute(APIRoute):
    """FastAPI reads a JSON body before any dependency could raise its limit."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def with_room(request: Request) -> Response:
            allow_body(request, MAX_BODY_BYTES)
            return await handle(request)

        return with_room


ReviewsDep = Annotated[Reviews, wired("reviews")]
router = APIRouter(prefix="/v1/surveys/{id}", tags=["reviews"], route_class=_LargeJsonRoute)


@router.get("/photos/{photo_id}/review")
def get_review(job: SurveyDep, db: DatabaseDep, photo_id: PhotoId) -> PhotoReview:
    """The photo's review, with the model's own boxes and its weaker candidates."""
    return review_view(db, job, photo_id)


@router.put("/photos/{photo_id}/review")
def put_review(
    principal: SurveyKey,
    reviews: ReviewsDep,
    job: SurveyDep,
    db: DatabaseDep,
    photo_id: PhotoId,
    review: NewReview,
) -> PhotoReview:
    """Say what is really in the photo. 409 if that would replace a review which you have not seen."""
    return review_view(db, reviews.save(principal, job.id, photo_id, review), photo_id)


@router.delete("/photos/{photo_id}/review", status_code=204)
def delete_review(
    principal: SurveyKey,
    reviews: ReviewsDep,
    job: SurveyDep,
    photo_id: PhotoId,
    revision: Annotated[int | None, Query(ge=0, description="The one that you saw.")] = None,
) -> None:
    """Take the review back, so that the model's result counts again."""
    reviews.take_back(principal, job.id, photo_id, revision)


@router.put("/attestation")
def put_attestation(
    principal: AdminKey, reviews: ReviewsDep, job: SurveyDep, request: NewAttestation
) -> Survey:
    """Record that the survey's model was validated elsewhere, which then stands for the check."""
    return survey_view(reviews.attest(principal, job.id, request.note))


@router.delete("/attestation")
def delete_attestation(principal: AdminKey, reviews: ReviewsDep, job: SurveyDep) -> Survey:
    """Take the attestation back."""
    return survey_view(reviews.attest(principal, job.id, None))


@router.post("/teach", status_code=202)
def teach_from_survey(
    principal: AdminKey,
    teaching: Annotated[Teaching, wired("teaching")],
    job: SurveyDep,
    settings: SettingsDep,
    request: TeachRequest,
    response: Response,
    key: IdempotencyKey = None,
) -> Training:
    """Queue a training on the reviewed photos, starting from the survey's model."""
    if request.webhook_url is not None:
        check_webhook_url(request.webhook_url, settings)
    training = teaching.teach(principal, job, request, key)
    response.headers["Location"] = f"/v1/trainings/{training.id}"
    return training_view(training)


@router.post("/rerun", status_code=202)
def rerun_survey(
    reruns: Annotated[Reruns, wired("reruns")],
    job: SurveyDep,
    request: RerunRequest,
    response: Response,
    key: IdempotencyKey = None,
) -> Survey:
    """A new survey of the same photos and reviews. Once it succeeds, it takes this one's place in trends."""
    rerun = reruns.rerun(job, request, key)
    response.headers["Location"] = f"/v1/surveys/{rerun.id}"
    return survey_view(rerun)

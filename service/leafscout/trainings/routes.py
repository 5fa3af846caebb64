"""`/v1/trainings` and `/v1/evaluations`."""

from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from leafscout.http.deps import AdminKey, SettingsDep, wired
from leafscout.jobs.routes import IdempotencyKey, JobId, add_job_routes
from leafscout.jobs.webhooks import check_webhook_url
from leafscout.trainings.operations import Trainings
from leafscout.trainings.schemas import Evaluation, EvaluationRequest, Training, TrainingRequest
from leafscout.trainings.views import evaluation_view, training_view
from leafscout_core.training.report import Plan

REPORT_POLICY = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"

TrainingsDep = Annotated[Trainings, wired("trainings")]
training_router = APIRouter(prefix="/v1/trainings", tags=["trainings"])
evaluation_router = APIRouter(prefix="/v1/evaluations", tags=["evaluations"])


@training_router.post("", status_code=202)
def create_training(
    principal: AdminKey,
    trainings: TrainingsDep,
    settings: SettingsDep,
    request: TrainingRequest,
    key: IdempotencyKey = None,
) -> Training:
    """Queues a run that ends in a new, unpromoted version of `model`.

    Folders of species teach an identifier, tiny boxes a spotter, and other boxes the detector.
    """
    if request.webhook_url is not None:
        check_webhook_url(request.webhook_url, settings)
    return training_view(trainings.queue_training(principal, request, key))


@training_router.post("/preview")
def preview_training(principal: AdminKey, trainings: TrainingsDep, request: TrainingRequest) -> Plan:
    """Says what the same request would teach and which classes it would lose. It queues nothing."""
    plan = trainings.plan_training(request).plan
    assert plan
    return plan


@training_router.get("/{id}/report", response_class=HTMLResponse)
def get_training_report(principal: AdminKey, trainings: TrainingsDep, id: JobId) -> HTMLResponse:
    """One self-contained page: scores, comparison, curves, confusion matrix and sample predictions."""
    page = trainings.report_page(principal, id)
    return HTMLResponse(page, headers={"Content-Security-Policy": REPORT_POLICY})


@evaluation_router.post("", status_code=202)
def create_evaluation(
    principal: AdminKey, trainings: TrainingsDep, request: EvaluationRequest, key: IdempotencyKey = None
) -> Evaluation:
    """Queues the scoring of any version on any dataset. Classes are matched by name."""
    return evaluation_view(trainings.queue_evaluation(principal, request, key))


add_job_routes(training_router, "training", scope="admin", view=training_view, model=Training)
add_job_routes(evaluation_router, "evaluation", scope="admin", view=evaluation_view, model=Evaluation)

router = APIRouter()
router.include_router(training_router)
router.include_router(evaluation_router)

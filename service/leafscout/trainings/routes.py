"""`/v1/trainings` and `/v1/evaluations`."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from leafscout.jobs.routes import IdempotencyKey, JobId, add_job_routes
from leafscout.platform.deps import AdminKey, ServicesDep
from leafscout.trainings import operations
from leafscout.trainings.schemas import Evaluation, EvaluationRequest, Training, TrainingRequest
from leafscout.trainings.views import evaluation_view, training_view

REPORT_POLICY = "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"

trainings = APIRouter(prefix="/v1/trainings", tags=["trainings"])
evaluations = APIRouter(prefix="/v1/evaluations", tags=["evaluations"])


@trainings.post("", status_code=202)
def create_training(
    principal: AdminKey, services: ServicesDep, request: TrainingRequest, key: IdempotencyKey = None
) -> Training:
    """Queues a run that ends in a new, unpromoted version of `model`."""
    return training_view(services, operations.queue_training(services, principal, request, key))


@trainings.post("/{id}/resume", status_code=202)
def resume_training(principal: AdminKey, services: ServicesDep, id: JobId) -> Training:
    """Queues a failed run again, from its last checkpoint: for when a full disk or the like is mended."""
    return training_view(services, operations.resume_training(services, principal, id))


@trainings.get("/{id}/report", response_class=HTMLResponse)
def get_training_report(principal: AdminKey, services: ServicesDep, id: JobId) -> HTMLResponse:
    """One self-contained page: scores, comparison, curves, confusion matrix and sample predictions."""
    page = operations.report_page(services, principal, id)
    return HTMLResponse(page, headers={"Content-Security-Policy": REPORT_POLICY})


@evaluations.post("", status_code=202)
def create_evaluation(
    principal: AdminKey, services: ServicesDep, request: EvaluationRequest, key: IdempotencyKey = None
) -> Evaluation:
    """Queues the scoring of any version on any dataset. Classes are matched by name."""
    return evaluation_view(services, operations.queue_evaluation(services, principal, request, key))


add_job_routes(trainings, "training", scope="admin", view=training_view, model=Training)
add_job_routes(evaluations, "evaluation", scope="admin", view=evaluation_view, model=Evaluation)

router = APIRouter()
router.include_router(trainings)
router.include_router(evaluations)

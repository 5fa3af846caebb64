"""Training runs and evaluations, as a worker does them."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from leafscout.datasets.operations import Datasets
from leafscout.infra.database import Database
from leafscout.infra.errors import Unavailable
from leafscout.infra.scratch import Scratch
from leafscout.infra.storage import Storage
from leafscout.jobs.kind import JobKind
from leafscout.jobs.lease import Interrupted, Lease
from leafscout.jobs.tables import Job, job_folder
from leafscout.jobs.webhooks import send_webhook
from leafscout.registry.loaded import LoadedModels
from leafscout.registry.operations import Registry
from leafscout.registry.versions import ModelVersion
from leafscout.settings import Settings
from leafscout.trainings.checkpoints import Checkpoints
from leafscout.trainings.operations import pin_inputs
from leafscout.trainings.schemas import TrainingProgress
from leafscout.trainings.specs import EvaluationSpec, TrainingOutcome, TrainingSpec, checkpoints_folder
from leafscout.trainings.supervisor import Supervisor
from leafscout.trainings.views import training_view
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.training.plan import choose_baseline
from leafscout_core.training.progress import CHECKPOINT_FILE
from leafscout_core.training.report import MODEL_FOLDER, REPORT_DATA, REPORT_PAGE, TRAINING_FOLDER, Report

REPORT_SECONDS = 0.5


@dataclass(frozen=True)
class TrainingWork:
    db: Database
    datasets: Datasets
    registry: Registry
    storage: Storage
    scratch: Scratch
    settings: Settings

    def kind(self) -> JobKind:
        return JobKind(queue="training", run=self.run_training, after=self.after_end, resume=self.resume)

    def resume(self, session: Session, job: Job) -> list[dict[str, Any]]:
        return pin_inputs(self.registry, TrainingSpec.model_validate(job.spec), session, job)

    def run_training(self, lease: Lease) -> None:
        try:
            with self.scratch.folder() as folder:
                self._train(lease, TrainingSpec.model_validate(lease.job.spec), folder)
        except Interrupted:
            # A checkpoint can land after a deleted job's own clean-up.
            with suppress(Unavailable):
                with self.db.read() as session:
                    job = session.get(Job, lease.job.id)
                if job is None or job.status == "succeeded":
                    self.storage.delete_folder(checkpoints_folder(lease.job.id))
            raise

    def _train(self, lease: Lease, spec: TrainingSpec, folder: Path) -> None:
        registry, out = self.registry, folder / "out"
        with lease.write() as (_, job):
            before = TrainingProgress.model_validate(job.progress or {"stage": "", "restarts": -1})
            progress = before.model_copy(update={"stage": "starting", "restarts": before.restarts + 1})
            job.progress = progress.model_dump(mode="json")
        checkpoints = Checkpoints(
            self.storage, job.id, progress.restarts, out / TRAINING_FOLDER / CHECKPOINT_FILE
        )
        checkpoints.restore()
        datasets = [
            self.datasets.fetch(each, folder / each, on_step=lease.check) for each in spec.dataset_ids
        ]
        start = registry.resolve(spec.start_from) if spec.start_from else None
        baseline, options = self._pin_baseline(lease, spec, datasets, start), spec.options
        if not spec.plan and not options.recipe:  # naming its recipe keeps it a detector's run
            options = options.model_copy(update={"recipe": "fine-tune" if start else "default"})
        supervisor = Supervisor(lease, checkpoints, progress, self.settings.max_attempts)
        supervisor.run(
            datasets=[folder / dataset_id for dataset_id in spec.dataset_ids],
            out=out,
            options=options,
            card=spec.card,
            start_from=registry.folder(start) if start else None,
            baseline={"name": baseline.reference, "folder": registry.folder(baseline)} if baseline else None,
            device=self.settings.device,
        )

        report = Report.model_validate_json((out / REPORT_DATA).read_bytes())
        report_key = f"{job_folder(job.id)}/report-{progress.restarts}.html"
        self.storage.put_file(report_key, out / REPORT_PAGE, move=True)
        staged = registry.stage(out / MODEL_FOLDER)
        done = {
            "stage": "done",
            "stage_fraction": 1,
            "fraction": 1,
            "seconds_left": 0,
            "history": report.history,
        }
        with lease.finish() as (session, job):
            version = registry.add_version(session, spec.model, staged, job_id=job.id)
            outcome = TrainingOutcome(model_version=version.version, report=report, report_key=report_key)
            job.result = outcome.model_dump(mode="json")
            job.progress = supervisor.progress.model_copy(update=done).model_dump(mode="json")

    def _pin_baseline(
        self, lease: Lease, spec: TrainingSpec, datasets: list[Dataset], start: ModelVersion | None
    ) -> ModelVersion | None:
        """Chosen again as the run starts: another version may have been promoted while it was queued."""
        asked = self.registry.resolve(spec.compare_with) if spec.compare_with else None
        baseline = choose_baseline(datasets, asked, self.registry.promoted(spec.model), start)
        with lease.write() as (session, job):
            return self.registry.pin(session, baseline.reference, job.id) if baseline else None

    def after_end(self, job: Job) -> None:
        if job.status == "succeeded":
            self.storage.delete_folder(checkpoints_folder(job.id))
        if (url := TrainingSpec.model_validate(job.spec).webhook_url) and job.finished_at:
            # Receivers drop a repeated id, so each ending of a resumed run has its own.
            ending = f"training_{job.id}_{job.finished_at:%Y%m%d%H%M%S%f}"
            send_webhook(
                self.settings, url, job, ending, {"data": training_view(job).model_dump(mode="json")}
            )


@dataclass(frozen=True)
class EvaluationWork:
    datasets: Datasets
    registry: Registry
    models: LoadedModels
    scratch: Scratch

    def kind(self) -> JobKind:
        return JobKind(queue="checks", run=self.run_evaluation, resume=self.resume)

    def resume(self, session: Session, job: Job) -> list[dict[str, Any]]:
        return pin_inputs(self.registry, EvaluationSpec.model_validate(job.spec), session, job)

    def run_evaluation(self, lease: Lease) -> None:
        from leafscout_core.evaluation.evaluate import evaluate_model

        spec = EvaluationSpec.model_validate(lease.job.spec)
        detector = self.models.detector(self.registry.resolve(spec.reference))
        reported = 0.0

        def on_progress(done: int, total: int) -> None:
            nonlocal reported
            lease.check()
            if done == total or time.monotonic() > reported + REPORT_SECONDS:
                lease.report({"done": done, "total": total})
                reported = time.monotonic()

        with self.scratch.folder() as folder:
            dataset = self.datasets.fetch(spec.dataset_id, folder / spec.dataset_id, on_step=lease.check)
            scores = evaluate_model(detector, dataset, spec.split, on_progress=on_progress)
        with lease.finish() as (_, job):
            job.result = scores.model_dump(mode="json")

"""Training every variant of a grid under one budget, with several seeds."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel

from leafscout_core.atomic import replacing
from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.digest import content_digest
from leafscout_core.devices import resolve_device
from leafscout_core.errors import InputError, TrainingDiverged
from leafscout_core.evaluation.evaluate import assess, evaluate
from leafscout_core.evaluation.splits import scorable_splits
from leafscout_core.inference.detector import Detector
from leafscout_core.model.manifest import Scores
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.records import Record
from leafscout_core.training.ablation.grids import WIDTHS, Variant
from leafscout_core.training.loop import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, Progress
from leafscout_core.training.report import MODEL_FOLDER, TRAINING_FOLDER

PLAN_FILE, RESULT_FILE = "plan.json", "result.json"


class TrialPlan(Record):
    options: TrainingOptions
    # So that a folder never mixes runs on different data. Release 0.1.0 recorded only the first.
    data: str
    content: str | None = None


class TrialResult(Record):
    """A run that diverged has its `error`, and no scores."""

    scores: tuple[Scores, ...] = ()
    history: tuple[EpochResult, ...] = ()
    error: str | None = None


@dataclass(frozen=True)
class Trial:
    variant: Variant
    plan: TrialPlan
    folder: Path

    @property
    def label(self) -> str:
        return f"{self.variant.name}, seed {self.plan.options.seed}"

    def result(self) -> TrialResult | None:
        path = self.folder / RESULT_FILE
        return TrialResult.model_validate_json(path.read_bytes()) if path.exists() else None


def plan_runs(
    grid: Sequence[Variant],
    datasets: Sequence[Dataset],
    out: Path,
    shared: TrainingOptions,
    seeds: Sequence[int],
) -> list[Trial]:
    """Every variant with the first seed comes first, so that a stopped grid is still a comparison."""
    if not (shared.epochs or shared.minutes):
        raise InputError("Every run needs the same budget: give `epochs` or `minutes`.")
    if "box_loss" in shared.overrides:
        raise InputError("The grid sets `box_loss` for each of its rows, so it cannot be overridden.")
    if shared.network and shared.network != NetworkConfig(**shared.network.model_dump(include=WIDTHS)):
        raise InputError(
            f"The grid sets the network's switches; only {' and '.join(sorted(WIDTHS))} can change."
        )
    data = _labels_digest(datasets)
    content = "".join(content_digest(dataset.samples, dataset.classes) for dataset in datasets)
    runs = [
        Trial(
            variant,
            TrialPlan(options=variant.options(shared, seed), data=data, content=content),
            out / variant.name / f"seed-{seed}",
        )
        for seed in dict.fromkeys(seeds)
        for variant in grid
    ]
    for run in runs:
        for path in run.folder.parent.glob(f"seed-*/{PLAN_FILE}"):
            earlier = TrialPlan.model_validate_json(path.read_bytes())
            options = run.variant.options(shared, earlier.options.seed)
            if earlier != TrialPlan(options=options, data=data, content=earlier.content and content):
                raise InputError(
                    f"{path} was made with other settings or data. Repeat those, or choose another folder."
                )
    return runs


def run_ablation(
    runs: Sequence[Trial],
    datasets: Sequence[Dataset],
    *,
    device: str = "auto",
    on_progress: Callable[[Trial, Progress], None] = lambda run, progress: None,
) -> None:
    """Finish the runs that have no result, except those that another process is working on."""
    for run in runs:
        run.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(run.folder / ".lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        try:
            if run.result() is None:
                _write(run.folder / PLAN_FILE, run.plan)
                _write(run.folder / RESULT_FILE, _run(run, datasets, device, partial(on_progress, run)))
                shutil.rmtree(run.folder / TRAINING_FOLDER, ignore_errors=True)
        finally:
            lock.release()


def _run(
    run: Trial, datasets: Sequence[Dataset], device: str, on_progress: Callable[[Progress], None]
) -> TrialResult:
    try:
        trained = train(
            datasets,
            run.folder / TRAINING_FOLDER,
            run.plan.options,
            start_from=None,
            device=device,
            on_progress=on_progress,
        )
    except TrainingDiverged as error:
        return TrialResult(error=str(error))
    on_progress(Progress(stage="scoring"))
    folder = run.folder / MODEL_FOLDER
    shutil.copytree(trained.model, folder, dirs_exist_ok=True)
    if resolve_device(device) == "cpu":
        from leafscout_core.export.package import add_cpu_graphs  # a GPU machine may have no OpenVINO

        add_cpu_graphs(folder, datasets)
    detector = Detector.load(folder, device)
    scores = [
        assess(evaluate(detector, dataset, split), detector.manifest, dataset.name, split).scores()
        for dataset in datasets
        for split in scorable_splits(dataset)
    ]
    return TrialResult(scores=tuple(scores), history=tuple(trained.history))


def _labels_digest(datasets: Sequence[Dataset]) -> str:
    digest = hashlib.sha256()
    for dataset in datasets:
        digest.update(repr(dataset.classes).encode())
        for sample in dataset.samples:
            digest.update(repr((sample.path.name, sample.split)).encode())
            digest.update(sample.boxes.tobytes() + sample.class_ids.tobytes())
    return digest.hexdigest()


def _write(path: Path, record: BaseModel) -> None:
    with replacing(path) as unfinished:
        unfinished.write_text(record.model_dump_json(indent=2), encoding="utf-8")

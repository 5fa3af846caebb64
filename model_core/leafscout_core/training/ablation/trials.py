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
from leafscout_core.devices import resolve_device
from leafscout_core.errors import InputError, TrainingDiverged
from leafscout_core.evaluation.evaluate import assess, evaluate, scorable_splits
from leafscout_core.inference.detector import Detector
from leafscout_core.model.manifest import Scores
from leafscout_core.model.network_config import NetworkConfig
from leafscout_core.records import Record
from leafscout_core.training.ablation.grids import WIDTHS, Variant
from leafscout_core.training.fit import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, Progress
from leafscout_core.training.report import MODEL_FOLDER, TRAINING_FOLDER

PLAN_FILE, RESULT_FILE = "plan.json", "result.json"


class RunPlan(Record):
    options: TrainingOptions
    data: str  # a digest of the labels, so that a folder never mixes runs on different data


class RunResult(Record):
    """A run that diverged has its `error`, and no scores."""

    scores: tuple[Scores, ...] = ()
    history: tuple[EpochResult, ...] = ()
    error: str | None = None


@dataclass(frozen=True)
class Run:
    variant: Variant
    plan: RunPlan
    folder: Path

    @property
    def label(self) -> str:
        return f"{self.variant.name}, seed {self.plan.options.seed}"

    def result(self) -> RunResult | None:
        path = self.folder / RESULT_FILE
        return RunResult.model_validate_json(path.read_bytes()) if path.exists() else None


def plan_runs(
    grid: Sequence[Variant],
    datasets: Sequence[Dataset],
    out: Path,
    shared: TrainingOptions,
    seeds: Sequence[int],
) -> list[Run]:
    """Every variant with the first seed comes first, so that a stopped grid is still a comparison."""
    if not (shared.epochs or shared.minutes):
        raise InputError("Every run needs the same budget: give `epochs` or `minutes`.")
    if "box_loss" in shared.overrides:
        raise InputError("The grid sets `box_loss` for each of its rows, so it cannot be overridden.")
    if shared.network and shared.network != NetworkConfig(**shared.network.model_dump(include=WIDTHS)):
        raise InputError(
            f"The grid sets the network's switches; only {' and '.join(sorted(WIDTHS))} can change."
        )
    data = _digest(datasets)
    runs = [
        Run(
            variant,
            RunPlan(options=variant.options(shared, seed), data=data),
            out / variant.name / f"seed-{seed}",
        )
        for seed in dict.fromkeys(seeds)
        for variant in grid
    ]
    for run in runs:
        for path in run.folder.parent.glob(f"seed-*/{PLAN_FILE}"):
            earlier = RunPlan.model_validate_json(path.read_bytes())
            if earlier != RunPlan(options=run.variant.options(shared, earlier.options.seed), data=data):
                raise InputError(
                    f"{path} was made with other settings or data. Repeat those, or choose another folder."
                )
    return runs


def run_ablation(
    runs: Sequence[Run],
    datasets: Sequence[Dataset],
    *,
    device: str = "auto",
    on_progress: Callable[[Run, Progress], None] = lambda run, progress: None,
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
    run: Run, datasets: Sequence[Dataset], device: str, on_progress: Callable[[Progress], None]
) -> RunResult:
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
        return RunResult(error=str(error))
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
    return RunResult(scores=tuple(scores), history=tuple(trained.history))


def _digest(datasets: Sequence[Dataset]) -> str:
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

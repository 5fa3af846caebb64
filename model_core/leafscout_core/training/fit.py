"""Train a network on one or several datasets."""

import gc
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import torch

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.errors import DeviceError
from leafscout_core.model.manifest import MANIFEST_FILE
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.hardware import torch_device, training_dtype
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network, save_weights
from leafscout_core.text import fold
from leafscout_core.training.checkpoint import read_state
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.learner import Learner
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, Progress
from leafscout_core.training.run import Run
from leafscout_core.training.setup import set_up_run
from leafscout_core.training.teachers.distillation import Lessons
from leafscout_core.training.teachers.priming import prime
from leafscout_core.training.teachers.resnet import RESNET, ResNet
from leafscout_core.training.teachers.teacher import fetch_teacher
from leafscout_core.training.transfer import transfer_weights

CONFIG_FILE = "config.json"


@dataclass(frozen=True)
class TrainingResult:
    model: Path  # a folder with the best epoch's weights and their manifest
    history: tuple[EpochResult, ...]


def train(
    datasets: Sequence[Dataset],
    out: Path,
    options: TrainingOptions,
    *,
    start_from: Path | None = None,
    backgrounds: Sequence[Path] = (),
    device: str = "auto",
    on_progress: Callable[[Progress], None] = lambda _: None,
) -> TrainingResult:
    """Train in `out`, or resume the run that is there. `backgrounds` are photos with none of the classes."""
    hardware = torch_device(device)
    source, start = load_network(start_from) if start_from else (None, None)
    setup = set_up_run(datasets, options, start, backgrounds, hardware.type)
    config, recipe = setup.config, setup.config.recipe
    resuming = read_state(out, config).epoch > 0  # refuses another run's folder before any slow work
    teacher = fetch_teacher(recipe.teacher) if recipe.teacher else None
    priming = teacher and recipe.prime_backbone and not (start or resuming)
    resnet = ResNet(fetch_teacher(RESNET)) if priming else None
    out.mkdir(parents=True, exist_ok=True)
    (out / CONFIG_FILE).write_text(config.model_dump_json(indent=2), "utf-8")

    def stage(name: str) -> Callable[[float], None]:
        return lambda fraction: on_progress(Progress(stage=name, fraction=fraction, epochs=config.epochs))

    def run_to_end(batch_size: int) -> Run:
        torch.manual_seed(config.seed)
        network = Network(config.network, len(config.classes))
        if source and start:
            transfer_weights(source, start.classes, network, config.classes)
        elif resnet:
            prime(network, resnet, config, training, stage("priming the backbone"))
        learner = Learner(config, network, training, lessons)
        run = Run(read_state(out, config), learner, training, validation, batch_size, out, on_progress)
        run.finish(start_may_win=start is not None and _knows_all(start.classes, config.classes))
        return run

    with ExitStack() as files:
        training = ViewStore(setup.training, config.image_size, out, hardware, stage("reading photos"))
        files.callback(training.pictures.close)
        validation = ViewStore(
            setup.validation, config.image_size, out, hardware, stage("reading val photos")
        )
        files.callback(validation.pictures.close)
        lessons = None
        if teacher:
            lessons = Lessons(
                teacher, recipe, training, training_dtype(hardware), out, stage("asking the teacher")
            )
            if lessons.cache:
                files.callback(lessons.cache.close)
        run = _shrinking_batch(run_to_end, config.batch_size)

    model = out / "model"
    model.mkdir(exist_ok=True)
    manifest = config.manifest(save_weights(run.best, model / WEIGHTS_FILE))
    (model / MANIFEST_FILE).write_text(manifest.model_dump_json(indent=2), "utf-8")
    return TrainingResult(model, run.state.history)


def _knows_all(known: Sequence[str], classes: Sequence[str]) -> bool:
    return set(map(fold, classes)) <= set(map(fold, known))


def _shrinking_batch(run_to_end: Callable[[int], Run], batch_size: int) -> Run:
    """When the GPU runs out of memory, go on from the last checkpoint with half the batch."""
    while True:
        try:
            return run_to_end(batch_size)
        except torch.OutOfMemoryError as error:
            if batch_size < 4:
                raise DeviceError(
                    f"The GPU ran out of memory even at batch size {batch_size}. "
                    "Lower `image_size`, or free some of its memory."
                ) from error
        batch_size //= 2
        gc.collect()
        torch.cuda.empty_cache()

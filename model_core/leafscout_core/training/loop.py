"""Trains a detector: the epochs, with their schedule, validation, checkpoints and progress."""

import copy
import gc
import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.errors import DeviceError, TrainingDiverged
from leafscout_core.evaluation.class_names import missing_classes
from leafscout_core.model.files import write_manifest
from leafscout_core.model.manifest import Manifest
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.networks.hardware import torch_device, training_dtype
from leafscout_core.networks.network import Network
from leafscout_core.networks.weights import load_network, save_weights
from leafscout_core.training.checkpoint import (
    RunState,
    read_state,
    restore_tensors,
    save_checkpoint,
    saved_state,
)
from leafscout_core.training.data.layout import LayoutSampler
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.folders import copy_model
from leafscout_core.training.learner import Learner
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, OnProgress, Progress, counting
from leafscout_core.training.report import MODEL_FOLDER
from leafscout_core.training.setup import set_up_run
from leafscout_core.training.teachers.distillation import Lessons
from leafscout_core.training.teachers.priming import prime
from leafscout_core.training.teachers.resnet import RESNET, ResNet
from leafscout_core.training.teachers.teacher import fetch_teacher
from leafscout_core.training.threads import fit_threads
from leafscout_core.training.transfer import transfer_weights
from leafscout_core.training.validation import Validator

CONFIG_FILE = "config.json"

_MIN_WARMUP_BATCHES = 100
_MAX_WARMUP_SHARE = 0.25
_VALIDATIONS = 20  # at most, spread over the run
_TRAINING_PER_VALIDATION = 4  # under a budget in minutes, so that scoring takes a fifth of it at most
_REPORT_SECONDS = 1.0


@dataclass(frozen=True)
class TrainingResult:
    model: Path  # a folder with the best epoch's weights, the start's other parts and their manifest
    history: tuple[EpochResult, ...]
    kept_start: bool  # no epoch scored as well as the starting model, so `model` is a copy of that


def train(
    datasets: Sequence[Dataset],
    out: Path,
    options: TrainingOptions,
    *,
    start_from: Path | None = None,
    backgrounds: Sequence[Path] = (),
    device: str = "auto",
    on_progress: OnProgress = lambda _: None,
) -> TrainingResult:
    """Train in `out`, or resume the run that is there. `backgrounds` are photos with none of the classes."""

    def stage(name: str) -> Callable[[float], None]:
        on_progress(Progress(stage=name))
        return lambda fraction: on_progress(Progress(stage=name, fraction=fraction))

    stage("preparing")
    fit_threads()
    hardware = torch_device(device)
    source, start = load_network(start_from) if start_from else (None, None)
    begun = saved_state(out)
    setup = set_up_run(datasets, options, start, backgrounds, hardware.type, begun.config if begun else None)
    config, recipe = setup.config, setup.config.recipe
    resuming = read_state(out, config).epoch > 0  # refuses another run's folder before any slow work
    teacher = resnet = None
    if recipe.teacher:
        stage("fetching the teachers")
        teacher = fetch_teacher(recipe.teacher)
        if recipe.prime_backbone and not (start or resuming):
            resnet = ResNet(fetch_teacher(RESNET))
    out.mkdir(parents=True, exist_ok=True)
    (out / CONFIG_FILE).write_text(config.model_dump_json(indent=2), "utf-8")

    validator, opening = Validator(setup.val, start_from, hardware), []
    # So that fine-tuning never ends worse on `val` than it began. Another network was not asked for.
    if (
        start
        and not resuming
        and start.network == config.network
        and not missing_classes(start.classes, config.classes)
    ):
        map50, map50_95 = validator.score_start(counting("scoring the starting model", on_progress))
        opening.append(EpochResult(epoch=0, seconds=0, losses={}, map50=map50, map50_95=map50_95))

    def run_to_end(batch_size: int) -> Run:
        torch.manual_seed(config.seed)
        network = Network(config.network, len(config.classes))
        if source and start:
            transfer_weights(source, start.classes, network, config.classes)
        elif resnet:
            prime(network, resnet, config, store, stage("priming the backbone"))
        state = read_state(out, config)
        state.history = state.history or tuple(opening)
        run = Run(
            state, Learner(config, network, store, lessons), store, validator, batch_size, out, on_progress
        )
        run.finish()
        return run

    with ExitStack() as files:
        store = ViewStore(setup.training, config.image_size, out, hardware, stage("reading photos"))
        files.callback(store.pictures.close)
        lessons = None
        if teacher:
            dtype = training_dtype(hardware)
            lessons = Lessons(teacher, recipe, store, dtype, out, stage("asking the teacher"))
            if lessons.cache:
                files.callback(lessons.cache.close)
        run = _shrinking_batch(run_to_end, config.batch_size)

    model, kept_start = out / MODEL_FOLDER, run.state.best.epoch == 0
    before = copy_model(start_from, model)
    if not kept_start:
        part = config.detector(save_weights(run.best, model / WEIGHTS_FILE))
        changes = {"detector": part, "metrics": ()}
        write_manifest(model, before.model_copy(update=changes) if before else Manifest(detector=part))
    return TrainingResult(model, run.state.history, kept_start)


class Run:
    def __init__(
        self,
        state: RunState,
        learner: Learner,
        training: ViewStore,
        validator: Validator,
        batch_size: int,
        folder: Path,
        on_progress: OnProgress,
    ) -> None:
        self.state, self._config, self._recipe = state, state.config, state.config.recipe
        self._learner, self._validator, self._folder = learner, validator, folder
        self._batch_size, self._on_progress = batch_size, on_progress
        self._sampler = LayoutSampler(state.config, training.views, training.extents)
        self._batches_per_epoch = math.ceil(len(training.views) / batch_size)
        self.best = copy.deepcopy(learner.average)
        if state.epoch:
            restore_tensors(folder, self._tensors())
        self._started = time.monotonic() - state.seconds
        self._reported = self._saved = self._validation_due = time.monotonic()
        self._batches_reported = self._batches_validated = state.batches
        self._loss_sums: Counter[str] = Counter()
        self._losses: dict[str, float] = {}

    def finish(self) -> None:
        state = self.state
        self._report(state.fraction)
        while (before := state.fraction) < 1:
            self._train_epoch(plain=before >= 1 - self._recipe.plain_finish)
            state.epoch += 1
            state.fraction = self._fraction(state.epoch)
            affordable = (
                self._config.epochs or state.fraction >= 1 or time.monotonic() >= self._validation_due
            )
            if affordable and int(state.fraction * _VALIDATIONS) > int(before * _VALIDATIONS):
                self._report(state.fraction)
                self._validate()
            if state.fraction >= 1 or time.monotonic() - self._saved >= self._recipe.checkpoint_seconds:
                state.seconds = time.monotonic() - self._started
                save_checkpoint(self._folder, state, self._tensors())
                self._saved = time.monotonic()
                self._report(state.fraction)

    def _fraction(self, epochs: float) -> float:
        """How much of the budget is spent."""
        if self._config.minutes is None:
            return epochs / (self._config.epochs or 1)
        return min(1, (time.monotonic() - self._started) / (60 * self._config.minutes))

    def _train_epoch(self, *, plain: bool) -> None:
        state, batches = self.state, self._batches_per_epoch
        layout = self._sampler.epoch(state.epoch, batches * self._batch_size, plain=plain)
        layout = layout.to(self._validator.device)
        warmup = max(self._recipe.warmup_epochs * batches, _MIN_WARMUP_BATCHES)
        summed = 0
        for batch in range(batches):
            fraction = self._fraction(state.epoch + batch / batches)
            if fraction >= 1 and batch:
                return
            self._learner.learn(layout.rows(batch * self._batch_size, self._batch_size))
            state.batches += 1
            summed += 1
            warmth = min(1, max(state.batches / warmup, fraction / _MAX_WARMUP_SHARE))
            if (
                summed >= round(warmth * self._recipe.images_per_update / self._batch_size)
                or batch + 1 == batches
            ):
                state.updates += 1
                self._learner.update(fraction, warmth, state.updates)
                summed = 0
            self._report_if_due(self._fraction(state.epoch + (batch + 1) / batches))

    def _validate(self) -> None:
        state, config, average = self.state, self._config, self._learner.average
        if not all(value.isfinite().all() for value in average.state_dict().values()):
            raise self._divergence("weights")
        began = time.monotonic()
        map50, map50_95 = self._validator.score(
            average, config.detector(""), lambda *_: self._report_if_due(state.fraction)
        )
        self._validation_due = time.monotonic() + _TRAINING_PER_VALIDATION * (time.monotonic() - began)
        batches = max(1, state.batches - self._batches_validated)
        state.history += (
            EpochResult(
                epoch=state.epoch,
                seconds=time.monotonic() - self._started,
                losses={name: total / batches for name, total in self._loss_sums.items()},
                map50=map50,
                map50_95=map50_95,
            ),
        )
        self._loss_sums.clear()
        self._batches_validated = state.batches
        if state.best.epoch == state.epoch:
            self.best.load_state_dict(average.state_dict())

    def _report_if_due(self, fraction: float) -> None:
        if time.monotonic() - self._reported > _REPORT_SECONDS:
            self._report(fraction)

    def _report(self, fraction: float) -> None:
        sums = self._learner.take_losses()
        if not math.isfinite(sum(sums.values())):
            raise self._divergence("loss")
        self._loss_sums.update(sums)
        now, batches = time.monotonic(), self.state.batches - self._batches_reported
        if batches:
            self._losses = {name: total / batches for name, total in sums.items()}
        self._reported, self._batches_reported = now, self.state.batches
        elapsed = now - self._started
        if self._config.minutes:
            seconds_left: float | None = max(0, 60 * self._config.minutes - elapsed)
        else:
            seconds_left = elapsed * (1 - fraction) / fraction if fraction else None
        self._on_progress(
            Progress(
                stage="training",
                fraction=fraction,
                epoch=self.state.epoch,
                epochs=self._config.epochs,
                images_per_second=self.state.batches * self._batch_size / max(elapsed, 1e-3),
                seconds_left=seconds_left,
                losses=self._losses,
                history=self.state.history,
            )
        )

    def _divergence(self, what: str) -> TrainingDiverged:
        return TrainingDiverged(
            f"Training diverged near epoch {self.state.epoch + 1}: the {what} stopped being finite. "
            "Lower the recipe's `learning_rate`."
        )

    def _tensors(self) -> dict[str, Tensor]:
        return self._learner.state() | {
            f"best.{name}": value for name, value in self.best.state_dict().items()
        }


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

"""The epochs of one run: schedule, validation, checkpoints and progress."""

import copy
import math
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from torch import Tensor

from leafscout_core.errors import TrainingDiverged
from leafscout_core.networks.hardware import training_dtype
from leafscout_core.training.checkpoint import RunState, restore_tensors, save_checkpoint
from leafscout_core.training.data.layout import LayoutSampler
from leafscout_core.training.data.store import ViewStore
from leafscout_core.training.learner import Learner
from leafscout_core.training.progress import EpochResult, Progress
from leafscout_core.training.validation import validate

_MIN_WARMUP_BATCHES = 100
_MAX_WARMUP_SHARE = 0.25
_VALIDATIONS = 20  # at most, spread over the run
_REPORT_SECONDS = 1.0


class Run:
    def __init__(
        self,
        state: RunState,
        learner: Learner,
        training: ViewStore,
        validation: ViewStore,
        batch_size: int,
        folder: Path,
        on_progress: Callable[[Progress], None],
    ) -> None:
        self.state, self._config, self._recipe = state, state.config, state.config.recipe
        self._learner, self._validation, self._folder = learner, validation, folder
        self._batch_size, self._on_progress = batch_size, on_progress
        self._sampler = LayoutSampler(state.config, training.views, training.extents)
        self._batches_per_epoch = math.ceil(len(training.views) / batch_size)
        self.best = copy.deepcopy(learner.average)
        if state.epoch:
            restore_tensors(folder, self._tensors())
        self._started = time.monotonic() - state.seconds
        self._reported = self._saved = time.monotonic()
        self._batches_reported = self._batches_validated = state.batches
        self._loss_sums: Counter[str] = Counter()
        self._losses: dict[str, float] = {}

    def finish(self, *, start_may_win: bool) -> None:
        state = self.state
        if start_may_win and not state.history:
            self._validate()  # so that fine-tuning never ends worse on `val` than it began
        while (before := state.fraction) < 1:
            self._train_epoch(plain=before >= 1 - self._recipe.plain_finish)
            state.epoch += 1
            state.fraction = self._fraction(state.epoch)
            if int(state.fraction * _VALIDATIONS) > int(before * _VALIDATIONS):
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
        layout = layout.to(self._validation.device)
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
            if time.monotonic() - self._reported > _REPORT_SECONDS:
                self._report(fraction)

    def _validate(self) -> None:
        state, config, average = self.state, self._config, self._learner.average
        if not all(value.isfinite().all() for value in average.state_dict().values()):
            raise self._divergence("weights")
        dtype = training_dtype(self._validation.device)
        scores = validate(average, config.anchors, config.classes, self._validation, self._batch_size, dtype)
        batches = max(1, state.batches - self._batches_validated)
        state.history += (
            EpochResult(
                epoch=state.epoch,
                seconds=time.monotonic() - self._started,
                losses={name: total / batches for name, total in self._loss_sums.items()},
                map50=scores.map50,
                map50_95=scores.map50_95,
            ),
        )
        self._loss_sums.clear()
        self._batches_validated = state.batches
        if (fitness := 0.1 * scores.map50 + 0.9 * scores.map50_95) >= state.best_fitness:
            state.best_fitness = fitness
            self.best.load_state_dict(average.state_dict())

    def _report(self, fraction: float) -> None:
        sums = self._learner.take_losses()
        if not math.isfinite(sum(sums.values())):
            raise self._divergence("loss")
        self._loss_sums.update(sums)
        now, batches = time.monotonic(), self.state.batches - self._batches_reported
        if batches:
            self._losses = {name: total / batches for name, total in sums.items()}
        self._reported, self._batches_reported = now, self.state.batches
        self._on_progress(
            Progress(
                stage="training",
                fraction=fraction,
                epoch=self.state.epoch,
                epochs=self._config.epochs,
                images_per_second=self.state.batches * self._batch_size / (now - self._started),
                seconds_left=(now - self._started) * (1 - fraction) / fraction if fraction else None,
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

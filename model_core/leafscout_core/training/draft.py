"""The new model while its parts are taught. Only the parts that need torch load it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.shares import merged_classes
from leafscout_core.errors import DeviceError, InferenceError
from leafscout_core.evaluation.assessment import HELD_OUT
from leafscout_core.evaluation.evaluate import evaluate
from leafscout_core.evaluation.identifier import Answers
from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.splits import held_out_split, scorable_splits
from leafscout_core.evaluation.tables import listed, photo_count
from leafscout_core.evaluation.thresholds import choose_confidence, choose_naming_confidence
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest, write_manifest
from leafscout_core.model.manifest import PartName
from leafscout_core.text import storable
from leafscout_core.training.data.views import background_sample
from leafscout_core.training.folders import copy_model
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, OnProgress, Progress, counting, timed
from leafscout_core.training.report import KEPT_START, MODEL_FOLDER, TRAINING_FOLDER
from leafscout_core.training.scoring import BoxExam, only_parts

Result = TypeVar("Result")


@dataclass
class Draft:
    """Each step changes one part of the model in `folder`, and leaves here what the report needs."""

    out: Path
    device: str  # `cpu` or `cuda`
    on_progress: OnProgress
    history: Sequence[EpochResult] = ()
    kept_start: bool = False
    done: dict[PartName, str] = field(default_factory=dict)  # a sentence for the card
    notes: list[str] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    on_val: dict[int, ScoredDetections] = field(default_factory=dict)  # by the dataset's `id`
    held_out_pixels: BoxExam | None = None
    left_out: Answers = ()

    @property
    def folder(self) -> Path:
        return self.out / f"{MODEL_FOLDER}.partial"

    def load(self, folder: Path) -> Detector:
        """`auto` falls back to the CPU where a GPU that could train cannot serve."""
        return Detector.load(folder, "auto" if self.device == "cuda" else "cpu")

    def despite_the_gpu(self, step: Callable[[], Result]) -> Result:
        """The weights are learnt by now, so a step that fails on the GPU is done again on the CPU."""
        try:
            return step()
        except (DeviceError, InferenceError) as error:
            if self.device == "cpu":
                raise
            self.device = "cpu"
            self.notes.append(f"The model was scored on the CPU, because the GPU failed. {error}")
            return step()

    def train_detector(
        self,
        datasets: Sequence[Dataset],
        options: TrainingOptions,
        start_from: Path | None,
        backgrounds: Sequence[Path],
    ) -> None:
        from leafscout_core.training.loop import train

        trained = train(
            datasets,
            self.out / TRAINING_FOLDER,
            options,
            start_from=start_from,
            backgrounds=backgrounds,
            device=self.device,
            on_progress=self._progress_of("detector"),
        )
        self.history, self.kept_start = trained.history, trained.kept_start
        self.adopt_detector(trained.model, datasets)

    def adopt_detector(self, trained: Path, datasets: Sequence[Dataset]) -> None:
        """New weights get CPU graphs and thresholds. A start that was kept has its own."""
        from leafscout_core.export.package import add_cpu_graphs

        manifest = copy_model(trained, self.folder)
        assert manifest
        if self.kept_start:
            self.done["detector"] = f"{KEPT_START} {manifest.card.summary}".strip()
        else:
            self.done["detector"] = f"{manifest.architecture} trained on {_sources(datasets)}."
        if not (self.kept_start and manifest.trained_detector.cpu):
            self.on_progress(Progress(stage="building CPU graphs"))
            write_manifest(self.folder, manifest.with_detector(cpu=None).model_copy(update={"metrics": ()}))
            add_cpu_graphs(self.folder, datasets)
            self.despite_the_gpu(lambda: self._choose_thresholds(datasets))

    def _choose_thresholds(self, datasets: Sequence[Dataset]) -> None:
        on_photo = counting("choosing thresholds", self.on_progress)
        model = self.load(self.folder)
        detector = only_parts(model, "detector")
        self.on_val = {
            id(dataset): evaluate(detector, dataset, "val", on_progress=on_photo)
            for dataset in datasets
            if "val" in scorable_splits(dataset)
        }
        results = list(self.on_val.values())
        confidence = choose_confidence(results)
        chosen = {
            "confidence": confidence,
            "naming_confidence": choose_naming_confidence(results, confidence),
        }
        write_manifest(self.folder, model.manifest.model_copy(update=chosen))

    def teach_spotter(
        self, datasets: Sequence[Dataset], options: TrainingOptions, backgrounds: Sequence[Path]
    ) -> None:
        from leafscout_core.training.spotter import teach
        from leafscout_core.training.threads import fit_threads

        fit_threads()
        first, *others = datasets
        datasets = [replace(first, samples=(*first.samples, *map(background_sample, backgrounds))), *others]
        minutes = None if "detector" in self.done else options.minutes  # a detector needs the budget more
        taught = teach.teach_spotter(
            datasets,
            self.folder,
            classes=merged_classes(datasets),
            start_from=self.folder if any(self.folder.iterdir()) else None,
            steps=None if minutes else teach.STEPS,
            seconds=60 * minutes if minutes else teach.SECONDS,
            seed=options.seed,
            device=self.device,
            on_progress=self._progress_of("spotter"),
        )
        if not all(map(held_out_split, datasets)):
            self.held_out_pixels = BoxExam(_names(datasets), HELD_OUT, taught.classes, taught.score)
        self.credits += teach.CREDITS
        self.done["spotter"] = f"A spotter was taught {listed(taught.classes)} on {_sources(datasets)}."

    def teach_identifier(self, datasets: Sequence[Dataset]) -> None:
        from leafscout_core.training.identifier import teach

        on_share = timed("training", self._progress_of("identifier"))
        manifest = read_manifest(self.folder)
        finder = only_parts(self.load(self.folder), "detector") if manifest.detector else None
        with TemporaryDirectory(dir=self.out) as scratch:
            taught = teach.teach_identifier(
                datasets,
                Path(scratch),
                start_from=self.folder,
                finder=finder,
                device="auto" if self.device == "cuda" else "cpu",
                on_progress=on_share,
            )
            for name in taught.part.checksums():
                Path(scratch, name).replace(self.folder / name)
        write_manifest(self.folder, manifest.model_copy(update={"identifier": taught.part, "metrics": ()}))
        self.left_out = taught.answers
        self.credits += teach.CREDITS
        self.notes.append(
            f"With a whole species left out, {taught.strangers_named:.0%} of its photos got another's name."
        )
        if taught.misfiled:
            photos = [
                f"{'/'.join(sample.path.parts[-2:])} (it looks like {other})"
                for sample, other in taught.misfiled
            ]
            self.notes.append(storable(f"These photos may be in the wrong folder: {listed(photos)}."))
        species = len(taught.part.classes)
        self.done["identifier"] = f"An identifier of {species} species was taught on {_sources(datasets)}."

    def _progress_of(self, part: PartName) -> OnProgress:
        return lambda progress: self.on_progress(progress.model_copy(update={"part": part}))


def _names(datasets: Sequence[Dataset]) -> str:
    return ", ".join(dataset.name for dataset in datasets)


def _sources(datasets: Sequence[Dataset]) -> str:
    return f"{photo_count(sum(len(dataset.split('train')) for dataset in datasets))} from {_names(datasets)}"

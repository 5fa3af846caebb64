"""Scores a new model, and then its baseline, on what the new one did not learn from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Self

from leafscout_core.datasets.dataset import Dataset, Split
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.evaluation.class_names import shared_classes
from leafscout_core.evaluation.compare import compare
from leafscout_core.evaluation.evaluate import assess, evaluate
from leafscout_core.evaluation.identifier import Answers, assess_species, name_photos
from leafscout_core.evaluation.identifier_scores import SpeciesAssessment
from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.splits import held_out_split
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import read_manifest
from leafscout_core.model.manifest import PartName
from leafscout_core.training.plan import lost_classes
from leafscout_core.training.progress import OnProgress, Progress, counting
from leafscout_core.training.report import BaselineReport

OnPhoto = Callable[[int, int], None]


@dataclass(frozen=True)
class Baseline:
    """A model to score on the same photos, such as the one in use."""

    name: str
    folder: Path


@dataclass(frozen=True)
class BoxExam:
    """Labelled photos, or parts of photos, on which any model can be scored."""

    dataset: str
    split: str
    classes: Sequence[str]
    score: Callable[[Detector, OnPhoto], ScoredDetections]

    @classmethod
    def of(cls, dataset: Dataset, split: Split) -> Self:
        def score(detector: Detector, on_photo: OnPhoto) -> ScoredDetections:
            return evaluate(detector, dataset, split, on_progress=on_photo)

        return cls(dataset.name, split, dataset.classes, score)

    def take(self, detector: Detector, stage: str, on_progress: OnProgress) -> "BoxResult":
        identifier = detector.manifest.identifier
        if identifier and not shared_classes(identifier.classes, self.classes):
            detector = only_parts(
                detector, "detector", "spotter"
            )  # it would rename every box to something else
        scored = self.score(detector, counting(stage, on_progress))
        return BoxResult(self, scored, assess(scored, detector.manifest, self.dataset, self.split))


@dataclass(frozen=True)
class BoxResult:
    exam: BoxExam
    scored: ScoredDetections
    assessment: Assessment


@dataclass(frozen=True)
class SpeciesResult:
    answers: Answers
    assessment: SpeciesAssessment


def only_parts(model: Detector, *parts: PartName) -> Detector:
    """The loaded model without its other parts, unless that would leave none."""
    manifest = model.manifest.model_copy(update=dict.fromkeys(model.manifest.parts.keys() - parts))
    return model.with_manifest(manifest) if manifest.parts else model


def score_species(
    load: Callable[[], Detector],
    dataset: Dataset,
    known: Sequence[str],
    left_out: Answers,
    on_progress: OnProgress,
) -> SpeciesResult:
    """On a held-out split. Without one, teaching has already named each photo as if it were left out."""
    assess_here = partial(assess_species, known=known, dataset=dataset.name)
    if split := held_out_split(dataset):
        answers = name_photos(load(), dataset.split(split), counting(f"scoring on {split}", on_progress))
        return SpeciesResult(answers, assess_here(answers, split=split))
    own = {sample.path for sample in dataset.samples}
    answers = [(sample, answer) for sample, answer in left_out if sample.path in own]
    return SpeciesResult(answers, assess_here(answers, split="train", left_out=True))


def score_baseline(
    baseline: Baseline,
    load: Callable[[Path], Detector],
    classes: Sequence[str],
    boxes: Sequence[BoxResult],
    species: Sequence[SpeciesResult],
    on_progress: OnProgress,
) -> BaselineReport:
    """`classes`, `boxes` and `species` are the new model's."""
    stage, comparisons, named = f"scoring {baseline.name}", [], []
    on_progress(Progress(stage=stage))
    manifest, rival = read_manifest(baseline.folder), cache(partial(load, baseline.folder))
    for own in boxes:
        other = own.exam.take(rival(), stage, on_progress)
        comparisons.append(compare(own.assessment, other.assessment, (own.scored, other.scored)))
    for result in species:
        scores = result.assessment
        if manifest.identifier and shared_classes(manifest.identifier.classes, scores.species):
            photos = [sample for sample, _ in result.answers]
            answers = name_photos(rival(), photos, counting(stage, on_progress))
            # Against the new model's species, so that one which the baseline lacks counts against it.
            named.append(assess_species(answers, list(scores.species), scores.dataset, scores.split))
    return BaselineReport(
        name=baseline.name,
        lost_classes=lost_classes(manifest, classes),
        comparisons=tuple(comparisons),
        species=tuple(named),
    )

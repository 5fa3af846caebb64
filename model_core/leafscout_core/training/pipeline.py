"""From datasets to a model that is ready to serve, with its report."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from leafscout_core.atomic import replacing
from leafscout_core.datasets.dataset import Dataset, Split
from leafscout_core.errors import DeviceError
from leafscout_core.evaluation.assessment import Assessment
from leafscout_core.evaluation.compare import compare
from leafscout_core.evaluation.evaluate import assess, evaluate, scorable_splits
from leafscout_core.evaluation.metrics import ScoredDetections
from leafscout_core.evaluation.tables import scored_photos
from leafscout_core.evaluation.thresholds import choose_confidence, choose_naming_confidence
from leafscout_core.export.package import add_cpu_graphs
from leafscout_core.inference.detector import Detector
from leafscout_core.model.files import verify_checksums, write_manifest
from leafscout_core.model.manifest import Manifest, ModelCard
from leafscout_core.model.topology import WEIGHTS_FILE
from leafscout_core.model_files import pack_model
from leafscout_core.text import fold
from leafscout_core.training.fit import train
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, Progress
from leafscout_core.training.report import (
    MODEL_FOLDER,
    MODEL_ZIP,
    REPORT_DATA,
    REPORT_PAGE,
    TRAINING_FOLDER,
    BaselineReport,
    Report,
)
from leafscout_core.training.report_page import report_page

FEW_PHOTOS = 10

OnProgress = Callable[[Progress], None]
_NO_CARD = ModelCard()


@dataclass(frozen=True)
class Baseline:
    """A model to score on the same photos, such as the one in use."""

    name: str
    folder: Path


def make_model(
    datasets: Sequence[Dataset],
    out: Path,
    options: TrainingOptions,
    *,
    start_from: Path | None = None,
    backgrounds: Sequence[Path] = (),
    card: ModelCard = _NO_CARD,
    baseline: Baseline | None = None,
    device: str = "auto",
    on_progress: OnProgress = lambda _: None,
) -> Report:
    """Train in `out`, or resume the run that is there, and then finish the model."""
    try:
        trained = train(
            datasets,
            out / TRAINING_FOLDER,
            options,
            start_from=start_from,
            backgrounds=backgrounds,
            device=device,
            on_progress=on_progress,
        )
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, MemoryError) or "allocate memory" in str(error):  # torch has no type for it
            raise DeviceError("Training ran out of memory. Lower `batch_size` or `image_size`.") from error
        raise
    return finish_model(
        trained.model,
        datasets,
        out,
        history=trained.history,
        card=card,
        baseline=baseline,
        device=device,
        on_progress=on_progress,
    )


def finish_model(
    trained: Path,
    datasets: Sequence[Dataset],
    out: Path,
    *,
    history: Sequence[EpochResult] = (),
    card: ModelCard = _NO_CARD,
    baseline: Baseline | None = None,
    device: str = "auto",
    on_progress: OnProgress = lambda _: None,
) -> Report:
    """Turn a folder of weights and their manifest into `model/`, `model.zip` and the report, in `out`.

    Thresholds are chosen on `val`; `test` is only reported. The card's empty fields are filled in.
    """
    on_progress(Progress(stage="building CPU graphs"))
    folder = _copy_weights(trained, out / f"{MODEL_FOLDER}.partial")
    add_cpu_graphs(folder, datasets)
    detector, on_val = _calibrate(Detector.load(folder, device), datasets, on_progress)
    manifest = detector.manifest
    on_test = _score(detector, _having("test", datasets), "scoring on test", on_progress)
    tested = {id(scored.dataset) for scored in on_test}
    held_out = on_test + [scored for scored in on_val if id(scored.dataset) not in tested]
    report = Report(
        **manifest.model_dump(include=set(Report.model_fields)),
        architecture=manifest.trained_detector.architecture,
        image_size=manifest.trained_detector.image_size,
        tiled=manifest.tiling is not None,
        runtime=detector.description,
        val=tuple(scored.assess(manifest) for scored in on_val),
        held_out=tuple(scored.assess(manifest) for scored in held_out),
        baseline=_against(baseline, manifest, held_out, device, on_progress) if baseline else None,
        history=tuple(history),
    )

    on_progress(Progress(stage="writing the report"))
    metrics = tuple(scores.scores() for scores in (*report.held_out[: len(on_test)], *report.val))
    card = _complete(card, manifest, datasets, report.held_out)
    write_manifest(folder, manifest.model_copy(update={"metrics": metrics, "card": card}))
    _publish(folder, out)
    (out / REPORT_DATA).write_text(report.model_dump_json(indent=1) + "\n", encoding="utf-8")
    page = report_page(report, [scored.evaluation for scored in held_out])
    (out / REPORT_PAGE).write_text(page, encoding="utf-8")
    return report


@dataclass(frozen=True)
class _Scored:
    dataset: Dataset
    split: Split
    evaluation: ScoredDetections

    def assess(self, manifest: Manifest) -> Assessment:
        return assess(self.evaluation, manifest, self.dataset.name, self.split)


def _having(split: Split, datasets: Sequence[Dataset]) -> list[tuple[Dataset, Split]]:
    return [(dataset, split) for dataset in datasets if split in scorable_splits(dataset)]


def _score(
    detector: Detector, parts: Sequence[tuple[Dataset, Split]], stage: str, on_progress: OnProgress
) -> list[_Scored]:
    def report(done: int, total: int) -> None:
        on_progress(Progress(stage=stage, fraction=done / total))

    return [_Scored(*part, evaluate(detector, *part, on_progress=report)) for part in parts]


def _calibrate(
    detector: Detector, datasets: Sequence[Dataset], on_progress: OnProgress
) -> tuple[Detector, list[_Scored]]:
    """The detector with its thresholds chosen, and its results on `val`."""
    on_val = _score(detector, _having("val", datasets), "choosing thresholds", on_progress)
    evaluations = [scored.evaluation for scored in on_val]
    confidence = choose_confidence(evaluations)
    chosen = {
        "confidence": confidence,
        "naming_confidence": choose_naming_confidence(evaluations, confidence),
    }
    detector = detector.with_manifest(detector.manifest.model_copy(update=chosen))
    if detector.manifest.tiling:  # how tiles merge depends on the default confidence
        on_val = _score(detector, _having("val", datasets), "scoring on val", on_progress)
    return detector, on_val


def _against(
    baseline: Baseline, manifest: Manifest, held_out: Sequence[_Scored], device: str, on_progress: OnProgress
) -> BaselineReport:
    rival = Detector.load(baseline.folder, device)
    parts = [(scored.dataset, scored.split) for scored in held_out]
    pairs = zip(held_out, _score(rival, parts, f"scoring {baseline.name}", on_progress), strict=True)
    known = set(map(fold, manifest.classes))
    return BaselineReport(
        name=baseline.name,
        lost_classes=tuple(name for name in rival.manifest.classes if fold(name) not in known),
        comparisons=tuple(
            compare(own.assess(manifest), other.assess(rival.manifest), (own.evaluation, other.evaluation))
            for own, other in pairs
        ),
    )


def _copy_weights(trained: Path, folder: Path) -> Path:
    manifest = verify_checksums(trained)
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(trained / WEIGHTS_FILE, folder / WEIGHTS_FILE)
    write_manifest(folder, manifest.with_detector(cpu=None))
    return folder


def _publish(folder: Path, out: Path) -> None:
    with replacing(out / MODEL_ZIP) as partial:
        pack_model(folder, partial)
    (out / MODEL_FOLDER).mkdir(exist_ok=True)
    for path in list(folder.iterdir()):
        path.replace(out / MODEL_FOLDER / path.name)
    folder.rmdir()


def _complete(
    card: ModelCard, manifest: Manifest, datasets: Sequence[Dataset], held_out: Sequence[Assessment]
) -> ModelCard:
    trained_on = sum(len(dataset.split("train")) for dataset in datasets)
    photos = {
        name: sum(scores.classes[name].photos for scores in held_out if name in scores.classes)
        for name in manifest.classes
    }
    few = ", ".join(f"{name} ({count})" for name, count in photos.items() if count < FEW_PHOTOS)
    found = {
        "summary": f"{manifest.architecture} trained on {trained_on:,} photos from "
        f"{', '.join(dataset.name for dataset in datasets)}.",
        "validated_on": "; ".join(map(scored_photos, held_out)),
        "limits": (f"Scored on few photos, so uncertain: {few}.",) if few else (),
    }
    return card.model_copy(
        update={field: value for field, value in found.items() if not getattr(card, field)}
    )

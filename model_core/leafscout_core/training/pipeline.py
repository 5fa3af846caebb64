"""From datasets to a model that is ready to serve, with its report."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from leafscout_core.datasets.dataset import Dataset, Split
from leafscout_core.datasets.shares import Shares, left_out_note, merged_classes, share_out
from leafscout_core.devices import resolve_device
from leafscout_core.errors import DeviceError, LeafscoutError
from leafscout_core.evaluation.class_names import shared_classes
from leafscout_core.evaluation.evaluate import assess
from leafscout_core.evaluation.splits import held_out_split, scorable_splits
from leafscout_core.model.files import read_manifest, write_manifest
from leafscout_core.model.manifest import Manifest, ModelCard, Scores
from leafscout_core.starters import starter_folder
from leafscout_core.training.card import complete_card
from leafscout_core.training.draft import Draft
from leafscout_core.training.folders import copy_model, publish
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.progress import EpochResult, OnProgress, Progress
from leafscout_core.training.report import REPORT_DATA, REPORT_PAGE, BaselineReport, Report
from leafscout_core.training.report_page import report_page
from leafscout_core.training.scoring import (
    Baseline,
    BoxExam,
    BoxResult,
    SpeciesResult,
    score_baseline,
    score_species,
)
from leafscout_core.training.unseen import remember, without_learnt

_NO_CARD = ModelCard()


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
    """Teach each part its share of the data, and write the model and its report in `out`.

    A detector's run that is already in `out` resumes. Species with no `start_from` start from `leaves`.
    """
    on_progress(Progress(stage="preparing"))
    draft = Draft(out, resolve_device(device), on_progress)
    datasets, draft.notes = without_learnt(datasets, start_from, baseline.folder if baseline else None)
    shares = share_out(datasets, detector_only=options.asks_for_detector)
    if shares.left_out:
        draft.notes.append(left_out_note(shares.left_out))
    try:
        if shares.detector:
            draft.train_detector(shares.detector, options, start_from, backgrounds)
        else:
            copy_model(start_from or (starter_folder("leaves") if shares.identifier else None), draft.folder)
        if shares.spotter:
            draft.teach_spotter(shares.spotter, options, backgrounds)
        if shares.identifier:
            draft.teach_identifier(shares.identifier)
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, MemoryError) or "allocate memory" in str(error):  # torch has no type for it
            raise DeviceError("Training ran out of memory. Lower `batch_size` or `image_size`.") from error
        raise
    return _finish(draft, shares, card, baseline)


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
    """Turn a folder of a detector's weights and their manifest into `model/`, `model.zip` and the report."""
    draft = Draft(out, resolve_device(device), on_progress, history=history)
    draft.adopt_detector(trained, datasets)
    return _finish(draft, Shares(detector=datasets, boxed=datasets), card, baseline)


def _finish(draft: Draft, shares: Shares, card: ModelCard, baseline: Baseline | None) -> Report:
    manifest = read_manifest(draft.folder)
    runtime, val, held_out, species = draft.despite_the_gpu(partial(_score, draft, manifest, shares))
    against = _against(baseline, draft, manifest, held_out, species) if baseline else None
    report = Report(
        **manifest.model_dump(include={"classes", "confidence", "naming_confidence"}),
        parts=tuple(draft.done),
        kept_start=draft.kept_start,
        architecture=manifest.architecture,
        image_size=manifest.image_size,
        tiled=bool(manifest.detector and manifest.detector.tiled),
        runtime=runtime,
        val=tuple(result.assessment for result in val),
        held_out=tuple(result.assessment for result in held_out),
        species=tuple(result.assessment for result in species),
        baseline=against,
        history=tuple(draft.history),
        notes=tuple(draft.notes),
    )

    draft.on_progress(Progress(stage="writing the report"))
    done, spotted = list(draft.done.values()), merged_classes(shares.spotter)
    card = complete_card(card, manifest.card, report, done, draft.credits, spotted)
    metrics = _metrics(report, manifest, spotted)
    learnt_from = remember(manifest, shares.spotter if draft.kept_start else shares.boxed)
    changes = {"metrics": metrics, "card": card, "learnt_from": learnt_from}
    write_manifest(draft.folder, manifest.model_copy(update=changes))
    publish(draft.folder, draft.out)
    (draft.out / REPORT_DATA).write_text(report.model_dump_json(indent=1) + "\n", encoding="utf-8")
    page = report_page(report, done, held_out, species)
    (draft.out / REPORT_PAGE).write_text(page, encoding="utf-8")
    return report


def _score(
    draft: Draft, manifest: Manifest, shares: Shares
) -> tuple[str, list[BoxResult], list[BoxResult], list[SpeciesResult]]:
    """The runtime, and the results on `val`, on what was held out, and on species."""
    load = cache(partial(draft.load, draft.folder))
    # Other parts add boxes, and how tiles merge depends on the confidence that was chosen since.
    reusable = draft.on_val if list(manifest.parts) == ["detector"] and not manifest.tiling else {}
    results: dict[tuple[int, Split], BoxResult] = {}

    def result(dataset: Dataset, split: Split) -> BoxResult:
        if (key := (id(dataset), split)) not in results:
            exam = BoxExam.of(dataset, split)
            if split == "val" and (scored := reusable.get(id(dataset))):
                results[key] = BoxResult(exam, scored, assess(scored, manifest, dataset.name, split))
            else:
                results[key] = exam.take(load(), f"scoring on {split}", draft.on_progress)
        return results[key]

    val = [result(each, "val") for each in shares.boxed if shares.detector and "val" in scorable_splits(each)]
    held_out = [result(each, split) for each in shares.boxed if (split := held_out_split(each))]
    if draft.held_out_pixels:
        held_out.append(draft.held_out_pixels.take(load(), "scoring on held-out pixels", draft.on_progress))
    known = manifest.identifier.classes if manifest.identifier else ()
    species = [
        score_species(load, each, known, draft.left_out, draft.on_progress) for each in shares.identifier
    ]
    return load().description if held_out else draft.device, val, held_out, species


def _against(
    baseline: Baseline,
    draft: Draft,
    manifest: Manifest,
    boxes: Sequence[BoxResult],
    species: Sequence[SpeciesResult],
) -> BaselineReport | None:
    try:
        return draft.despite_the_gpu(
            lambda: score_baseline(baseline, draft.load, manifest.classes, boxes, species, draft.on_progress)
        )
    except LeafscoutError as error:  # another model's fault must not cost the new one
        draft.notes.append(f"There is no comparison, because {baseline.name} could not be scored. {error}")
        return None


def _metrics(report: Report, manifest: Manifest, spotted: Sequence[str]) -> tuple[Scores, ...]:
    """The new scores, and those of the start that nothing in this run has changed."""
    new = {(each.data_sha256, each.split): each.scores() for each in (*report.held_out, *report.val)}
    kept = [
        scores
        for scores in manifest.metrics
        if not shared_classes(scores.classes, spotted) and (scores.data_sha256, scores.split) not in new
    ]
    return (*new.values(), *kept)

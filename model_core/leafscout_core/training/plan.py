"""What a run will do, decided from its data before any work. Importing this does not load torch."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, TypeVar

from leafscout_core.datasets.dataset import Dataset
from leafscout_core.datasets.shares import Shares, left_out_note, merged_classes, share_out
from leafscout_core.errors import InputError
from leafscout_core.evaluation.class_names import missing_classes, shared_classes
from leafscout_core.evaluation.tables import listed, photo_count
from leafscout_core.model.detector import TrainedDetector
from leafscout_core.model.identifier import UNKNOWN
from leafscout_core.model.manifest import Manifest, PartName
from leafscout_core.training.options import TrainingOptions
from leafscout_core.training.report import Plan


class Known(Protocol):
    """A model, and what the user calls it."""

    @property
    def reference(self) -> str: ...
    @property
    def manifest(self) -> Manifest: ...


Model = TypeVar("Model", bound=Known)


def plan_training(
    datasets: Sequence[Dataset],
    options: TrainingOptions,
    starters: Mapping[str, Known],
    *,
    start_from: Known | None = None,
    compare_with: Known | None = None,
    in_use: Known | None = None,
) -> Plan:
    """`in_use` is the model that the new one would replace. Raises whatever the run would refuse."""
    shares = share_out(datasets, detector_only=options.asks_for_detector)
    start = start_from
    if not start and not options.asks_for_random_weights:
        start = _choose_start(shares, starters, in_use)
    if start and shares.detector:
        width = start.manifest.trained_detector.network.stem_channels
        if options.network and options.network.stem_channels != width:
            raise InputError(
                f"No layer of {start.reference} fits that network, as its `stem_channels` is {width}. "
                "Use the same, or start from random weights."
            )
    baseline = choose_baseline(datasets, compare_with, in_use, start)
    notes = list(_describe(shares, options, start))
    lost: tuple[str, ...] = ()
    if before := baseline or start_from:
        lost = lost_classes(before.manifest, _classes_after(shares, start.manifest if start else None))
        if lost:
            notes.append(f"The new model will lack these classes of {before.reference}: {', '.join(lost)}.")
    return Plan(
        parts=_taught_parts(shares),
        start_from=start.reference if start else None,
        baseline=baseline.reference if baseline else None,
        lost_classes=lost,
        notes=tuple(notes),
    )


def choose_baseline(
    datasets: Sequence[Dataset], compare_with: Model | None, in_use: Model | None, start: Model | None
) -> Model | None:
    """The model that was asked for, else the one in use, else the start if it could score at all."""
    knows_some = start and shared_classes(start.manifest.classes, merged_classes(datasets))
    return compare_with or in_use or (start if knows_some else None)


def _taught_parts(shares: Shares) -> tuple[PartName, ...]:
    parts: tuple[PartName, ...] = ("detector", "spotter", "identifier")
    return tuple(part for part in parts if getattr(shares, part))


def lost_classes(before: Manifest, after: Sequence[str]) -> tuple[str, ...]:
    return missing_classes([*after, UNKNOWN], before.classes)


def _choose_start(shares: Shares, starters: Mapping[str, Known], in_use: Known | None) -> Known | None:
    if not shares.detector:
        # These parts add to a model, so the one in use loses nothing by being the start.
        return in_use or starters.get("leaves" if shares.identifier else "pests")
    classes = merged_classes(shares.detector)
    candidates = [
        (shared_classes(part.classes, classes), model)
        for model in (in_use, *starters.values())
        if model and isinstance(part := model.manifest.detector, TrainedDetector)
    ]
    return max(candidates, key=lambda candidate: candidate[0], default=(0, None))[1]


def _classes_after(shares: Shares, start: Manifest | None) -> list[str]:
    had = {name: part.classes for name, part in start.parts.items()} if start else {}
    species = [*had.get("identifier", ()), *merged_classes(shares.identifier)]
    boxed = merged_classes(shares.detector) or had.get("detector", ())
    return [*(species or boxed), *had.get("spotter", ()), *merged_classes(shares.spotter)]


def _describe(shares: Shares, options: TrainingOptions, start: Known | None) -> Iterator[str]:
    def lesson(datasets: Sequence[Dataset]) -> str:
        photos = sum(len(dataset.split("train")) for dataset in datasets)
        return f"{listed(merged_classes(datasets))} from {photo_count(photos)}"

    if shares.detector:
        origin = f"The detector of {start.reference}" if start else "A detector with random weights"
        yield f"{origin} will learn {lesson(shares.detector)}."
    if shares.spotter:
        yield f"A spotter will learn {lesson(shares.spotter)}, because those boxes are tiny."
    if shares.identifier:
        yield f"An identifier will learn {lesson(shares.identifier)}, because those are sorted by species."
    if start:
        had, taught = start.manifest.parts, _taught_parts(shares)
        if kept := [part for part in had if part not in taught]:
            yield f"{start.reference} is the start, and keeps its {listed(kept)} unchanged."
        for part in taught:
            others = had[part].classes if part in had and part != "detector" else ()
            if others := missing_classes(merged_classes(getattr(shares, part)), others):
                yield f"Its {part} also keeps {listed(others)}."
    if shares.detector and (shares.identifier or (start and start.manifest.identifier)):
        yield "The identifier names the detector's boxes, so the detector's own classes will not show."
    if shares.left_out:
        yield left_out_note(shares.left_out)
    if not shares.detector:
        unused = ["epochs", "image_size", "batch_size", *(() if shares.spotter else ["minutes"])]
        if given := [f"`{name}`" for name in unused if getattr(options, name)]:
            yield f"No detector is trained, so this run has no use for {listed(given)}."

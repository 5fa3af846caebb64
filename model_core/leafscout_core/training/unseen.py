"""Keeps the photos that a model has learnt from out of the scores of models that come after it.

A dataset that has grown is split anew, so its `val` and `test` hold many photos that were in `train`.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from leafscout_core.datasets.dataset import Dataset, Sample, Split
from leafscout_core.datasets.shares import has_boxes
from leafscout_core.model.files import file_sha256, read_manifest
from leafscout_core.model.manifest import Manifest

_DIGITS = 12
_MOST_REMEMBERED = 20_000


def remember(manifest: Manifest, datasets: Sequence[Dataset]) -> str:
    """The manifest's `learnt_from`, once its model has learnt these datasets too."""
    marks = [_mark(sample) for dataset in datasets for sample in dataset.split("train")]
    return "".join(list(dict.fromkeys([*marks, *_marks(manifest)]))[:_MOST_REMEMBERED])


def without_learnt(
    datasets: Sequence[Dataset], start: Path | None, baseline: Path | None
) -> tuple[list[Dataset], list[str]]:
    """The datasets without the held-out photos that either model learnt from, and what to tell the user."""
    by_start, by_baseline = (
        set(_marks(read_manifest(model)) if model else ()) for model in (start, baseline)
    )
    kept, notes = [], []
    for dataset in datasets:
        # The baseline may change while a run is stopped, so it has no say in `val`.
        dataset, on_val = _set_aside(dataset, "val", by_start)
        dataset, on_test = _set_aside(dataset, "test", by_start | by_baseline)
        kept.append(dataset)
        notes += on_val + on_test
    return kept, notes


def _set_aside(dataset: Dataset, split: Split, learnt: Collection[str]) -> tuple[Dataset, list[str]]:
    photos = dataset.split(split)
    unseen = [sample for sample in photos if _mark(sample) not in learnt] if learnt else photos
    if len(unseen) == len(photos) or dataset.format == "species":
        return dataset, []
    share = f"{len(photos) - len(unseen)} of the {len(photos)} {split} photos of {dataset.name}"
    cause = f"An earlier model learnt from {share}"
    if not has_boxes(unseen):
        return dataset, [f"{cause}, which leaves none to score instead. Expect lower scores on new photos."]
    others = (sample for sample in dataset.samples if sample.split != split)
    return replace(dataset, samples=(*others, *unseen)), [f"{cause}, so those were not scored."]


def _marks(manifest: Manifest) -> list[str]:
    joined = manifest.learnt_from
    return [joined[first : first + _DIGITS] for first in range(0, len(joined), _DIGITS)]


def _mark(sample: Sample) -> str:
    return file_sha256(sample.path)[:_DIGITS]

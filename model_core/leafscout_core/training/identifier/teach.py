"""Teaches an identifier from photos sorted by species. On the CPU this needs no torch."""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save_file

from leafscout_core.datasets.dataset import Dataset, Sample
from leafscout_core.detections import Species
from leafscout_core.errors import DatasetError, LimitExceeded
from leafscout_core.inference.detector import Detector
from leafscout_core.inference.identifier.backbone import load_backbone
from leafscout_core.inference.identifier.descriptors import Floats
from leafscout_core.model.dinov2 import Dinov2Size
from leafscout_core.model.files import file_sha256, verify_checksums
from leafscout_core.model.identifier import (
    DINOV2_FILE,
    MAX_TAUGHT_PHOTOS,
    TAUGHT_FILE,
    UNKNOWN,
    IdentifierPart,
    photo_digest,
)
from leafscout_core.model.part import MAX_CLASSES
from leafscout_core.model.pretrained import DINOV2_SMALL, fetch_pretrained
from leafscout_core.model.tensors import read_tensors
from leafscout_core.text import fold
from leafscout_core.training.identifier.ridge import (
    Ridge,
    choose_threshold,
    different_photos,
    misfiled_rows,
    species_weights,
)
from leafscout_core.training.identifier.taught import (
    TaughtPhoto,
    describe_photos,
    group_numbers,
    recall_photos,
    thin_out,
)

CREDITS = ("Species are named with DINOv2-small (Oquab et al., Meta AI), under Apache-2.0.",)
# The work before and after looking at the photos, in the time that one photo takes.
_PREPARING, _FITTING = 20, 2


@dataclass(frozen=True)
class TaughtIdentifier:
    part: IdentifierPart
    # For each photo given now, had it and its copies been left out. A species' only photo has none.
    answers: list[tuple[Sample, Species]]
    misfiled: list[tuple[Sample, str]]  # with the species that it looks like, the plainest case first
    strangers_named: float  # the share of a species' photos that got a name when that species was left out


def teach_identifier(
    datasets: Sequence[Dataset],
    folder: Path,
    *,
    start_from: Path | None = None,
    finder: Detector | None = None,
    device: str = "auto",
    on_progress: Callable[[float], None] = lambda _: None,
) -> TaughtIdentifier:
    """Learn from the datasets' `train` photos, and write the identifier's files into `folder`.

    If the model in `start_from` has an identifier, they add to its photos. A photo that it already has is
    not looked at again, and takes the species that it is given now. `finder` finds the leaves.
    """
    on_progress(0)
    earlier = verify_checksums(start_from).identifier if start_from else None
    old, descriptors = recall_photos(start_from, earlier) if start_from and earlier else ([], {})
    photos = _gather(datasets, old, lambda: on_progress(0))
    unseen = {
        photo.digest: photo.sample for photo in photos if photo.sample and photo.digest not in descriptors
    }

    folder.mkdir(parents=True, exist_ok=True)
    if start_from and earlier:
        size = earlier.dinov2
        shutil.copyfile(start_from / DINOV2_FILE, folder / DINOV2_FILE)
    else:
        size = _fetch_dinov2(folder / DINOV2_FILE)
    steps = _PREPARING + len(unseen) + _FITTING + len(photos) // 100
    on_progress(_PREPARING / 4 / steps)
    if unseen:
        described = describe_photos(
            [sample.path for sample in unseen.values()],
            load_backbone(
                partial(read_tensors, folder / DINOV2_FILE), file_sha256(folder / DINOV2_FILE), device
            ),
            finder,
            lambda done: on_progress((_PREPARING + done) / steps),
        )
        descriptors |= zip(unseen, described, strict=True)
    taught = _fit(photos, np.stack([descriptors[photo.digest] for photo in photos]), size, folder)
    on_progress(1)
    return taught


def _gather(
    datasets: Sequence[Dataset], old: Sequence[TaughtPhoto], on_photo: Callable[[], None]
) -> list[TaughtPhoto]:
    spellings = {fold(photo.species): photo.species for photo in old}
    new: dict[tuple[bytes, str], TaughtPhoto] = {}
    for source, dataset in enumerate(datasets):
        for sample in dataset.split("train"):
            if sample.species is None or fold(sample.species) == UNKNOWN:
                continue
            on_photo()
            species, digest = (
                spellings.setdefault(fold(sample.species), sample.species),
                photo_digest(sample.path),
            )
            group = None if sample.copy_group is None else (source, sample.copy_group)
            new.setdefault((digest, species), TaughtPhoto(species, digest, group, sample))
    if not new:
        raise DatasetError(
            "There are no photos to teach from. Put each species' photos in a folder with its name, "
            f"outside `val`, `test` and `{UNKNOWN}`."
        )
    refiled = {digest for digest, _ in new}
    photos = [*(photo for photo in old if photo.digest not in refiled), *new.values()]
    names = {photo.species for photo in photos}
    if len(names) < 2:
        raise DatasetError(
            f"The photos show one species, {photos[0].species!r}, and an identifier needs at least two to "
            "tell apart. Add a folder of another species, or start from a model that already names species."
        )
    if len(names) > MAX_CLASSES:
        raise LimitExceeded(f"The model would know {len(names):,} species; the limit is {MAX_CLASSES:,}.")
    return thin_out(photos, MAX_TAUGHT_PHOTOS)


def _fetch_dinov2(target: Path) -> Dinov2Size:
    """Stores the published weights in half precision."""
    remedy = "Connect once (it is 88 MB), or start from a model that already names species."
    published = read_tensors(fetch_pretrained(DINOV2_SMALL, remedy))
    size = Dinov2Size.of(published)
    save_file({name: published[name].astype(np.float16) for name in size.shapes()}, target)
    return size


def _fit(
    photos: Sequence[TaughtPhoto], descriptors: Floats, size: Dinov2Size, folder: Path
) -> TaughtIdentifier:
    counts = Counter(photo.species for photo in photos)
    classes = tuple(counts)
    class_ids = np.repeat(np.arange(len(classes)), list(counts.values()))
    groups = np.array(group_numbers(photos))
    ridge = Ridge(descriptors, class_ids)
    known, strangers = ridge.left_out(groups), ridge.left_out(class_ids)
    threshold = round(choose_threshold(known, strangers, class_ids), 4)
    tensors: dict[str, NDArray[Any]] = {
        "descriptors": descriptors.astype(np.float16),
        "coefficients": ridge.coefficients,
        "digests": np.array([list(photo.digest) for photo in photos], np.uint8),
        "copy_groups": groups.astype(np.int32),
    }
    save_file(tensors, folder / TAUGHT_FILE)
    part = IdentifierPart(
        classes=classes,
        photos=tuple(counts.values()),
        threshold=threshold,
        dinov2=size,
        sha256={name: file_sha256(folder / name) for name in (DINOV2_FILE, TAUGHT_FILE)},
    )
    given = {row: photo.sample for row, photo in enumerate(photos) if photo.sample}
    testable = different_photos(class_ids, groups) > 1
    return TaughtIdentifier(
        part,
        [(sample, known.species(row, classes, threshold)) for row, sample in given.items() if testable[row]],
        [
            (given[row], classes[known.by_species[row].argmax()])
            for row in misfiled_rows(known, class_ids, groups)
            if row in given
        ],
        float(species_weights(class_ids) @ (strangers.evidence >= threshold)),
    )

"""Splits a dataset by source photo: seeded, and stratified by class."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence

from leafscout_core.datasets.dataset import Sample, Split
from leafscout_core.text import fold

SHARES: dict[Split, float] = {"train": 0.7, "val": 0.2, "test": 0.1}
SHARES_WITHOUT_TEST: dict[Split, float] = {"train": 0.8, "val": 0.2}
_BACKGROUND = -1


def choose_splits(
    samples: Sequence[Sample], groups: Sequence[int], shares: dict[Split, float], seed: int
) -> list[Split]:
    """Samples with one group number stay together. A group with a pasted image goes to `train`.

    Groups are dealt out in the order of their rarest class, each to the split that has had least of its
    share of that class, so that a class with few photos still reaches `val`.
    """
    members: dict[int, list[Sample]] = defaultdict(list)
    for sample, group in zip(samples, groups, strict=True):
        members[group].append(sample)
    photos_of = {
        group: Counter(class_id for photo in photos for class_id in _classes(photo))
        for group, photos in members.items()
        if not any(photo.pasted for photo in photos)
    }
    totals = Counter(class_id for counts in photos_of.values() for class_id in counts.elements())

    def rarity(class_id: int) -> tuple[bool, int, int]:
        return (class_id == _BACKGROUND, totals[class_id], class_id)

    def turn(group: int) -> tuple[tuple[bool, int, int], bytes]:
        name = min(fold(photo.path.stem) for photo in members[group])
        lot = hashlib.sha256(f"{seed}/{name}".encode(errors="replace")).digest()
        return (min(map(rarity, photos_of[group])), lot)

    dealt: dict[Split, Counter[int]] = {split: Counter() for split in shares}
    chosen: dict[int, Split] = {}
    for group in sorted(photos_of, key=turn):
        class_id = min(photos_of[group], key=rarity)
        chosen[group] = _neediest(dealt, shares, class_id, photos_of[group][class_id], totals[class_id])
        dealt[chosen[group]].update(photos_of[group])
    labelled = [group for group in chosen if _BACKGROUND not in photos_of[group] or len(photos_of[group]) > 1]
    if len(labelled) > 1 and all(chosen[group] != "val" for group in labelled):
        # No class has photos to spare, but training needs something to be scored on.
        chosen[min(reversed(labelled), key=lambda group: len(members[group]))] = "val"
    return [chosen.get(group, "train") for group in groups]


def _classes(sample: Sample) -> set[int]:
    return set(sample.class_ids.tolist()) or {_BACKGROUND}


def _neediest(
    dealt: dict[Split, Counter[int]], shares: dict[Split, float], class_id: int, photos: int, total: int
) -> Split:
    if not dealt["train"][class_id] or photos > total / 2:
        return "train"
    if not dealt["val"][class_id]:
        return "val"
    return min(shares, key=lambda split: (dealt[split][class_id] + photos / 2) / shares[split])

"""Finds the photos that come from one source photo."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from leafscout_core.datasets.copies.fingerprints import MAX_SPOTS, Fingerprint
from leafscout_core.datasets.copies.likeness import LEAST_SPOTS, is_moved_copy, is_turned_copy
from leafscout_core.datasets.copies.neighbours import similar_rows
from leafscout_core.text import fold

_ROBOFLOW_SUFFIX = re.compile(r"(?:_(?:jpe?g|png|bmp|webp|tiff?|heic))?\.rf\.[0-9a-z]+$")
_AUGMENTATION = re.compile(
    r"(?:[_ .-]{1,3}(?:aug(?:mented)?|[hv]?flip(?:ped)?[hv]?|mirror(?:ed)?|rot(?:ated?)?|crop(?:ped)?|copy)"
    r"(?:[_-]?\d+)?)+$"
)
_LARGEST_FAMILY = 50
_CANDIDATES_PER_PHOTO = 6


class Groups:
    """Photos, by index, that were found to belong together."""

    def __init__(self, count: int) -> None:
        self._parents = list(range(count))

    def leader(self, index: int) -> int:
        parents = self._parents
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    def together(self, first: int, second: int) -> bool:
        return self.leader(first) == self.leader(second)

    def join(self, first: int, second: int) -> None:
        low, high = sorted((self.leader(first), self.leader(second)))
        self._parents[high] = low

    def leaders(self) -> list[int]:
        return [self.leader(index) for index in range(len(self._parents))]


def join_by_name(groups: Groups, stems: Sequence[str]) -> None:
    """Roboflow's `a_jpg.rf.1` and `a_jpg.rf.2`, or `a_flip` when there is an `a`.

    The same plain name twice means nothing: every camera starts at IMG_0001. Nor does a suffix alone,
    where photos are called `tomato_crop_12` and `black_rot_3`.
    """
    folded = [fold(stem) for stem in stems]
    plain = [_ROBOFLOW_SUFFIX.sub("", stem) for stem in folded]
    known = set(plain)
    families = defaultdict(list)
    for index, stem in enumerate(plain):
        source = _AUGMENTATION.sub("", stem)
        families[source if source in known else stem].append(index)
    for source, members in families.items():
        originals = sum(folded[index] == source for index in members)
        if originals <= 1 and len(members) <= _LARGEST_FAMILY:
            for index in members[1:]:
                groups.join(members[0], index)


def join_turned_copies(groups: Groups, prints: Sequence[Fingerprint], on_step: Callable[[], None]) -> None:
    """The same frame: saved again, resized, relit, flipped or turned by quarters."""
    originals: dict[bytes, int] = {}
    for index, fingerprint in enumerate(prints):
        groups.join(index, originals.setdefault(fingerprint.digest, index))
    distinct = np.array(list(originals.values()), np.intp)
    layouts = np.array([prints[index].layout for index in distinct], np.int8)
    # Each photo names only its closest match, so look again once those have been joined.
    for _ in range(3):
        before = groups.leaders()
        for first, second in distinct[
            similar_rows(layouts, np.take(before, distinct), 0.8, 4, on_step)
        ].tolist():
            if not groups.together(first, second) and is_turned_copy(prints[first], prints[second]):
                groups.join(first, second)
        if groups.leaders() == before:
            break


def join_moved_copies(groups: Groups, prints: Sequence[Fingerprint], on_step: Callable[[], None]) -> None:
    """Cropped, scaled, sheared or turned by any angle. One photo stands for each group found so far."""
    leaders = np.unique(groups.leaders())
    counts = [len(prints[index].spot_codes) for index in leaders]
    owners = np.repeat(leaders, counts)
    numbers = np.concatenate([np.arange(count) for count in counts])
    codes = np.concatenate([prints[index].spot_codes for index in leaders])
    matches = similar_rows(codes, owners, 0.85, 6, on_step)

    pairs = owners[matches[:, 0]] * len(prints) + owners[matches[:, 1]]
    order = np.argsort(pairs, kind="stable")
    candidates, starts, votes = np.unique(pairs[order], return_index=True, return_counts=True)
    likely = np.flatnonzero(votes >= LEAST_SPOTS)
    tries = [0] * len(prints)
    for position in likely[np.argsort(-votes[likely], kind="stable")].tolist():
        first, second = divmod(int(candidates[position]), len(prints))
        if groups.together(first, second) or min(tries[first], tries[second]) >= _CANDIDATES_PER_PHOTO:
            continue
        on_step()
        tries[first] += 1
        tries[second] += 1
        voters = order[starts[position] :][: min(votes[position], 2 * MAX_SPOTS)]
        if is_moved_copy(prints[first], prints[second], numbers[matches[voters]]):
            groups.join(first, second)


@dataclass(frozen=True)
class Copies:
    """Group numbers, one for each photo. Each list groups at least what the one before it does."""

    same_frame: list[int]
    same_look: list[int]
    same_source: list[int]


def find_copies(prints: Sequence[Fingerprint], stems: Sequence[str], on_step: Callable[[], None]) -> Copies:
    groups = Groups(len(prints))
    join_turned_copies(groups, prints, on_step)
    same_frame = groups.leaders()
    join_moved_copies(groups, prints, on_step)
    same_look = groups.leaders()
    join_by_name(groups, stems)
    return Copies(same_frame, same_look, groups.leaders())

"""Copies of one photo in several splits, which make scores look better than the model is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from leafscout_core.datasets.copies.groups import Copies
from leafscout_core.datasets.dataset import SPLITS, Sample
from leafscout_core.datasets.problems import Problem


def find_leaks(samples: Sequence[Sample], files: Sequence[str], copies: Copies) -> Iterator[Problem]:
    """One problem for each photo that has a copy in an earlier split, naming its closest kind of copy."""
    kinds = (
        (copies.same_frame, "a copy, perhaps flipped, resized or relit,"),
        (copies.same_look, "a cropped, turned or overlapping copy"),
        (copies.same_source, "a copy, to judge by the names,"),
    )
    ranks = [SPLITS.index(sample.split) for sample in samples]
    earliest: dict[int, dict[int, int]] = defaultdict(dict)
    for index in sorted(range(len(samples)), key=ranks.__getitem__):
        for kind, (groups, _) in enumerate(kinds):
            earliest[kind].setdefault(groups[index], index)
    for index, sample in enumerate(samples):
        for kind, (groups, relation) in enumerate(kinds):
            if ranks[other := earliest[kind][groups[index]]] < ranks[index]:
                source = f"{files[other]} in {samples[other].split}"
                message = f"It is in {sample.split}, and is {relation} of {source}. Keep copies in one split."
                yield Problem("leak", files[index], message)
                break

"""Finds the photos that are copies of one source photo."""

import re
from collections.abc import Iterable, Sequence

from leafscout_core.datasets.dataset import Sample
from leafscout_core.datasets.files import fold

_ROBOFLOW_SUFFIX = re.compile(r"(?:_(?:jpe?g|png|bmp|webp|tiff?|heic))?\.rf\.[0-9a-z]+$")
_AUGMENTATION = re.compile(
    r"(?:[_ .-]+(?:aug(?:mented)?|[hv]?flip(?:ped)?[hv]?|mirror(?:ed)?|rot(?:ated?)?|crop(?:ped)?|copy)"
    r"(?:[_-]?\d+)?)+$"
)


def copies_by_name(samples: Sequence[Sample]) -> list[tuple[int, int]]:
    """Pairs such as `a.jpg` and `a_flip.jpg`, or Roboflow's `a_jpg.rf.1.jpg` and `a_jpg.rf.2.jpg`.

    The same plain name twice means nothing: every camera starts at IMG_0001.
    """
    stems = [fold(sample.path.stem) for sample in samples]
    sources = [_AUGMENTATION.sub("", _ROBOFLOW_SUFFIX.sub("", stem)) for stem in stems]
    derived = {source: index for index, source in enumerate(sources) if source != stems[index]}
    return [
        (index, derived[source])
        for index, source in enumerate(sources)
        if derived.get(source, index) != index
    ]


def group_numbers(count: int, pairs: Iterable[tuple[int, int]]) -> list[int]:
    """The same number for all that are linked by pairs."""
    parents = list(range(count))

    def find(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for first, second in pairs:
        parents[find(first)] = find(second)
    return [find(index) for index in range(count)]

"""Matching a model's classes with a dataset's, by name and whatever the letter case."""

from collections.abc import Iterable, Sequence

from leafscout_core.errors import DatasetError
from leafscout_core.text import fold


def shared_classes(known: Iterable[str], labelled: Iterable[str]) -> int:
    return len(set(map(fold, known)) & set(map(fold, labelled)))


def missing_classes(known: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    folded = set(map(fold, known))
    return tuple(name for name in wanted if fold(name) not in folded)


def require_shared_class(known: Sequence[str], labelled: Sequence[str]) -> None:
    """Refuse a model and a dataset whose scores could only be 0."""
    if not shared_classes(known, labelled):
        raise DatasetError(
            f"The model and the dataset share no class name. The model knows {', '.join(known)}; "
            f"the dataset has {', '.join(labelled)}. Rename the dataset's classes, or choose another model."
        )


def merge_classes(known: Sequence[str], labelled: Sequence[str]) -> tuple[list[str], list[int]]:
    """The model's classes and then the dataset's others; and each dataset class's place among them."""
    classes = list(known)
    places = {fold(name): place for place, name in enumerate(known)}
    for name in labelled:
        if places.setdefault(fold(name), len(classes)) == len(classes):
            classes.append(name)
    return classes, [places[fold(name)] for name in labelled]

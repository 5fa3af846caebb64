"""Names of photos, plots and columns, which come from users' disks and sheets."""

import re
from collections import Counter
from collections.abc import Iterable

MAX_NAME_LENGTH = 400


def natural_key(name: str) -> tuple[str, str]:
    """Sorts `bed 2` before `bed 10`."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name.casefold()), name


class UniqueNames:
    """Puts ` (2)`, ` (3)` and so on after a name that is already used, in any letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._used = Counter(name.casefold() for name in taken)

    def claim(self, name: str) -> str:
        candidate = name
        while self._used[candidate.casefold()]:
            self._used[name.casefold()] += 1
            candidate = f"{name} ({self._used[name.casefold()]})"
        self._used[candidate.casefold()] += 1
        return candidate


def unique_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    return list(map(UniqueNames(taken).claim, names))

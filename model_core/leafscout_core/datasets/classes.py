"""One class for every spelling of a name."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from leafscout_core.errors import DatasetError
from leafscout_core.text import fold

MAX_CLASSES = 1000
MAX_NAME_LENGTH = 200


def tidy(name: str) -> str:
    printable = "".join(
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in ("Cc", "Cs") and letter != "\ufeff"
    )
    return unicodedata.normalize("NFC", printable).strip()


class ClassTable:
    """Declared classes keep their order, and the others follow, sorted. The commonest spelling wins."""

    def __init__(self, declared: Iterable[str], used: Iterable[str]) -> None:
        uses = Counter(used)
        spellings: dict[str, list[str]] = defaultdict(list)
        for name in dict.fromkeys([*declared, *sorted(uses, key=lambda name: fold(tidy(name)))]):
            if not 0 < len(tidy(name)) <= MAX_NAME_LENGTH:
                raise DatasetError(
                    f"The class name {name[:60]!r} must have 1 to {MAX_NAME_LENGTH} characters."
                )
            spellings[fold(tidy(name))].append(name)
        if len(spellings) > MAX_CLASSES:
            raise DatasetError(f"The dataset has {len(spellings):,} classes; the limit is {MAX_CLASSES:,}.")
        self.names = tuple(
            tidy(max(names, key=lambda name: (uses[name], tidy(name)))) for names in spellings.values()
        )
        self.variants = {
            name
            for chosen, names in zip(self.names, spellings.values(), strict=True)
            for name in names
            if len(names) > 1 and name != chosen
        }
        self.ids = {name: class_id for class_id, names in enumerate(spellings.values()) for name in names}

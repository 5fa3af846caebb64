"""Names of photos, plots and columns, which come from users' disks and sheets."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

MAX_NAME_LENGTH = 400

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def clean_text(text: str) -> str:
    """One Unicode form, whichever system wrote it, and nothing that a database refuses."""
    return unicodedata.normalize("NFC", _UNSTORABLE.sub("\ufffd", text))


def path_parts(path: str) -> list[str]:
    return [part for part in re.split(r"[/\\]", path) if part not in ("", ".")]


def folder_of(file: str) -> str:
    return file.rpartition("/")[0]


def natural_key(name: str) -> str:
    """Sorts `bed 2` before `bed 10`. Hexadecimal, so that every database's collation agrees."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(10), name.casefold())
    return padded.encode()[:200].hex()


def unique_names(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names in order, with ` (2)`, ` (3)` and so on after those already used."""
    used = Counter(name.casefold() for name in taken)
    result = []
    for name in names:
        candidate = name
        while used[candidate.casefold()]:
            used[name.casefold()] += 1
            candidate = f"{name} ({used[name.casefold()]})"
        used[candidate.casefold()] += 1
        result.append(candidate)
    return result

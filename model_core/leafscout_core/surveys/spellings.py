"""People spell one plot in many ways."""

import re

from leafscout_core.text import fold


def name_key(name: str) -> str:
    """The same for names that differ only in case or spacing. `bed 1 2` is still not `bed 12`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(fold(name).split()))

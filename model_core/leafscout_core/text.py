"""Users' text, made fit for where it goes."""

import re
import unicodedata

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """With the characters that databases and encoders refuse (NUL, lone surrogates) replaced."""
    return _UNSTORABLE.sub("\ufffd", text)


def clean_text(text: str) -> str:
    """Storable, and in one Unicode form whichever system wrote it."""
    return unicodedata.normalize("NFC", storable(text))


def printable(text: str) -> str:
    """One line that cannot steer a terminal: other characters are written as escapes."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def fold(name: str) -> str:
    """One spelling for names that differ in letter case or Unicode form."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name).casefold()

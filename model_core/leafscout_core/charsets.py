"""Turns the bytes of users' text files into text."""

import codecs
from typing import NamedTuple

_CODE_PAGES = ("ascii", "big5", "cp", "euc", "gb", "iso", "koi8", "mac", "shift_jis", "tis", "utf")


class Decoded(NamedTuple):
    text: str
    is_unicode: bool


def decode_text(data: bytes, code_page: str = "utf-8") -> Decoded | None:
    """Unicode if the bytes are that, and otherwise in `code_page`. `None` if they are neither."""
    from bs4.dammit import UnicodeDammit  # slow to import, and `detect` reads no text

    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return Decoded("", True)  # the library would log an empty text as a failure
    # Latin-1 fits any bytes, so the library never goes on to guess, which misreads short files.
    found = UnicodeDammit(data, user_encodings=["utf-8", code_page, "l1"])
    text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    if encoding == "l1" or text.count("\0") > len(text) / 20:
        return None
    return Decoded(text.replace("\0", ""), encoding.startswith("utf"))


def is_code_page(name: str) -> bool:
    """Whether files are saved in an encoding of this name. Python also knows such things as `punycode`."""
    try:
        return codecs.lookup(name).name.startswith(_CODE_PAGES)
    except (LookupError, ValueError):
        return False

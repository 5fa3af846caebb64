"""Strings that every database and encoder accepts."""

from typing import Annotated

from pydantic import AfterValidator


def storable(text: str) -> str:
    """`text` with the characters that PostgreSQL refuses (NUL, lone surrogates) replaced."""
    return text.replace("\0", "?").encode(errors="replace").decode()


def _refuse_unstorable(text: str) -> str:
    if storable(text) != text:
        raise ValueError("it holds a NUL or an invalid Unicode character")
    return text


Text = Annotated[str, AfterValidator(_refuse_unstorable)]

"""Strings that every database and encoder accepts."""

from typing import Annotated

from pydantic import AfterValidator

from leafscout_core.text import storable


def _refuse_unstorable(text: str) -> str:
    if storable(text) != text:
        raise ValueError("it holds a NUL or an invalid Unicode character")
    return text


Text = Annotated[str, AfterValidator(_refuse_unstorable)]

"""A photo that travels inside JSON, as base64 or as a data URL."""

import base64
import re

from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError

from leafscout.http.limits import too_large
from leafscout_core.errors import InputError, LimitExceeded
from leafscout_core.records import Record

JSON_GROWTH = 1.5  # base64 adds a third, and some writers add line ends and escapes
_JSON_OBJECT = re.compile(rb"\s*\{")
_TO_STANDARD = str.maketrans("-_", "+/", "= \t\r\n")


class EmbeddedPhoto(Record):
    image: str = Field(description="The photo's file in base64, or a data URL of it. Options go in the URL.")


def is_json(body: bytes) -> bool:
    """No photo's file starts as JSON does."""
    return _JSON_OBJECT.match(body) is not None


def photo_in_json(body: bytes, limit_bytes: int) -> bytes:
    try:
        return embedded_photo(EmbeddedPhoto.model_validate_json(body).image, limit_bytes)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_input=False)) from error


def embedded_photo(text: str, limit_bytes: int) -> bytes:
    if "://" in text[:20]:
        raise InputError("The photo is given by its address, and Leafscout fetches none. Send it in base64.")
    digits = (text.partition(",")[2] if text.startswith("data:") else text).translate(_TO_STANDARD)
    if len(digits) * 3 // 4 > limit_bytes:
        raise LimitExceeded(too_large("The photo", limit_bytes))
    try:
        return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)
    except ValueError as error:
        raise InputError("The photo is not valid base64, nor a data URL of that. Encode it again.") from error

"""Splits a multipart body into its parts as it arrives."""

from collections.abc import Callable
from typing import Protocol

from python_multipart import MultipartParser
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import parse_options_header

from leafscout.infra.errors import BadRequest, UnsupportedMediaType
from leafscout_core.text import storable


class Part(Protocol):
    def write(self, data: memoryview, /) -> object: ...

    def close(self) -> None: ...


class MultipartReader:
    """Calls `open_part(field, file name or None)` for each part, and writes the part to what that returns."""

    def __init__(self, content_type: str, open_part: Callable[[str, str | None], Part]) -> None:
        media_type, options = parse_options_header(content_type)
        if media_type.lower() != b"multipart/form-data":
            raise UnsupportedMediaType("Send multipart/form-data, as `curl -F field=@file` does.")
        if not options.get(b"boundary"):
            raise BadRequest("Content-Type names no boundary. Let your HTTP library set that header itself.")
        self._open_part = open_part
        self._part: Part | None = None
        self._header = self._value = self._disposition = b""
        self._ended = False
        try:
            self._parser = MultipartParser(
                options[b"boundary"],
                {
                    "on_header_field": self._on_header_field,
                    "on_header_value": self._on_header_value,
                    "on_header_end": self._on_header_end,
                    "on_headers_finished": self._on_headers_finished,
                    "on_part_data": self._on_part_data,
                    "on_part_end": self.close,
                    "on_end": self._on_end,
                },
            )
        except FormParserError as error:
            raise BadRequest(f"The multipart boundary is malformed: {error}.") from error

    def feed(self, chunk: bytes) -> None:
        try:
            self._parser.write(chunk)
        except FormParserError as error:
            raise BadRequest(f"The multipart body is malformed: {error}.") from error

    def finish(self) -> None:
        if not self._ended:
            raise BadRequest("The multipart body ends before its last boundary. Send it again, whole.")

    def close(self) -> None:
        part, self._part = self._part, None
        if part is not None:
            part.close()

    def _on_header_field(self, data: bytes, start: int, end: int) -> None:
        self._header += data[start:end]

    def _on_header_value(self, data: bytes, start: int, end: int) -> None:
        self._value += data[start:end]

    def _on_header_end(self) -> None:
        if self._header.lower() == b"content-disposition":
            self._disposition = self._value
        self._header = self._value = b""

    def _on_headers_finished(self) -> None:
        _, options = parse_options_header(self._disposition)
        self._disposition = b""
        if b"name" not in options:
            raise BadRequest("A part of the multipart body has no field name.")
        file_name = options.get(b"filename")
        self._part = self._open_part(_text(options[b"name"]), None if file_name is None else _text(file_name))

    def _on_part_data(self, data: bytes, start: int, end: int) -> None:
        assert self._part is not None
        self._part.write(memoryview(data)[start:end])

    def _on_end(self) -> None:
        self._ended = True


def _text(raw: bytes) -> str:
    # Browsers and curl write a quotation mark in a name as %22.
    return storable(raw.decode(errors="replace")).replace("%22", '"')

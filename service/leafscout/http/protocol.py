"""uvicorn's HTTP protocol, with bounds on the size and time of headers, which come before any key.

uvicorn has no such settings for its quick parser, but takes a protocol class. This one overrides only the
callbacks that asyncio and httptools document.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from leafscout.http.problems import problem

MAX_HEADER_BYTES = 64 * 1024
# Longer than proxies keep an idle connection, so that they never send on one that is closing.
IDLE_SECONDS = 75


class BoundedHeaders(HttpToolsProtocol):
    _in_body = False
    # Bytes since the parser last handed anything on: headers, or a chunked body's trailers.
    _held_bytes = 0
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._connection = transport
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_deadline()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and not self._connection.is_closing():
            size = len(data) if self._in_body else MAX_HEADER_BYTES - self._held_bytes
            piece, data = data[:size], data[size:]
            self._held_bytes += len(piece)
            super().data_received(piece)
            if self._held_bytes >= MAX_HEADER_BYTES:
                self._refuse()
            elif self._held_bytes and not self._in_body and self._deadline is None:
                self._start_deadline()

    def on_headers_complete(self) -> None:
        self._in_body, self._held_bytes = True, 0
        self._stop_deadline()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_body, self._held_bytes = False, 0
        super().on_message_complete()

    def _start_deadline(self) -> None:
        self._deadline = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._connection.close)

    def _stop_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse(self) -> None:
        detail = f"The URL and headers are longer than {MAX_HEADER_BYTES:,} bytes. Send fewer."
        answer = problem(431, "limit_exceeded", detail, {"Connection": "close"})
        headers = b"".join(b"%s: %s\r\n" % header for header in answer.raw_headers)
        if not self._connection.is_closing():
            self._connection.write(
                b"HTTP/1.1 431 Request Header Fields Too Large\r\n" + headers + b"\r\n" + answer.body
            )
        self._connection.close()

import asyncio
from unittest import mock

import uvicorn

from leafscout.http.protocol import MAX_HEADER_BYTES, BoundedHeaders

START = b"POST / HTTP/1.1\r\nHost: localhost\r\n"


async def count_body(_scope, receive, send):
    size, more = 0, True
    while more:
        message = await receive()
        size, more = size + len(message.get("body", b"")), message.get("more_body")
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"got %d." % size})


def answer_to(*pieces, patience=60):
    """All that the server sends until it closes the connection."""

    async def exchange():
        config = uvicorn.Config(count_body, lifespan="off", log_config=None, timeout_keep_alive=patience)
        state = uvicorn.server.ServerState()
        loop = asyncio.get_running_loop()
        async with await loop.create_server(
            lambda: BoundedHeaders(config, state, {}), "127.0.0.1", 0
        ) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            for piece in pieces:
                writer.write(piece)
                await asyncio.sleep(0.02)
            try:
                return await asyncio.wait_for(reader.read(), 30)
            finally:
                writer.close()

    with mock.patch("leafscout.http.protocol.IDLE_SECONDS", patience):
        return asyncio.run(exchange())


def headers_of(size):
    return (START + b"Connection: close\r\nX-Padding: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def test_headers_are_refused_one_byte_past_the_limit():
    assert answer_to(headers_of(MAX_HEADER_BYTES)).startswith(b"HTTP/1.1 200")
    refusal = answer_to(headers_of(MAX_HEADER_BYTES + 1)[:-1])
    assert refusal.startswith(b"HTTP/1.1 431") and b"65,536 bytes" in refusal


def test_bodies_and_earlier_requests_do_not_count_as_headers():
    large = START + b"Content-Length: 300000\r\n\r\n" + bytes(300_000)
    answers = answer_to(large, large, headers_of(MAX_HEADER_BYTES // 2))
    assert (answers.count(b"got 300000."), answers.count(b"got 0.")) == (2, 1)


def test_trailers_are_bounded_too():
    chunked = START + b"Transfer-Encoding: chunked\r\n\r\n0\r\n"
    assert b" 431 " in answer_to(chunked, b"X-Padding: ".ljust(MAX_HEADER_BYTES + 1, b"x"))


def test_a_connection_that_never_finishes_its_headers_is_closed():
    assert answer_to(patience=0.1) == answer_to(START, patience=0.1) == b""
    assert answer_to(START + b"\r\n", START, patience=1).count(b"HTTP/1.1 200") == 1

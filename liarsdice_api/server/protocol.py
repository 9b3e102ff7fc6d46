"""uvicorn's fast HTTP parser, with bounds on what one connection can make it hold or wait for."""

import asyncio
import re
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from games.errors import Refused
from liarsdice_api.server import answers, bodies

MAX_HEAD_BYTES = 32 * 1024
MAX_HEAD_SECONDS = 10
# What is left of a refused body is read up to here, so that its sender can hear the refusal.
_MAX_REQUEST_BYTES = 8 * 1024 * 1024
_MAX_PIPELINED = 32
_MAX_UNREAD_SECONDS = 60
_FED_AT_ONCE = 4096

# Java's client offers HTTP/2 on every plain connection, and httptools then drops the body.
# The other parser, h11, keeps it, but adds an eighth to the cost of a move.
_OFFER = re.compile(rb"\nupgrade:", re.IGNORECASE)

_HEAD_TOO_LARGE = Refused(
    "too_large", f"A request's address and headers are {MAX_HEAD_BYTES // 1024} KiB at most."
)
_HEAD_TOO_SLOW = Refused(
    "request_timeout", f"The request's headers did not arrive within {MAX_HEAD_SECONDS} seconds."
)


class Bounded(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._gateway, self.app = self.app, self._run
        self._request: asyncio.Task[Any] | None = None
        # Of the request that is arriving.
        self._received, self._in_body = 0, False
        self._arriving: asyncio.TimerHandle | None = None
        self._unread: asyncio.TimerHandle | None = None
        # uvicorn starts this clock only after a first answer.
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for pending in (self._request, self._arriving, self._unread):
            if pending:
                pending.cancel()

    def data_received(self, data: bytes) -> None:
        # Renamed, not removed: every length that the client stated must stay true.
        data = _OFFER.sub(b"\nIgnored:", data)
        for start in range(0, len(data), _FED_AT_ONCE):
            piece = data[start : start + _FED_AT_ONCE]
            self._received += len(piece)
            super().data_received(piece)
            if self._received > MAX_HEAD_BYTES and not self._in_body:
                self._hang_up(_HEAD_TOO_LARGE)
            elif self._received > _MAX_REQUEST_BYTES or len(self.pipeline) > _MAX_PIPELINED:
                self.transport.close()
            if self.transport.is_closing():
                return
        if self._received and not self._arriving:
            self._arriving = self._time_arrival()

    def on_headers_complete(self) -> None:
        self._in_body = True
        self._stop_timing_arrival()
        super().on_headers_complete()

    def on_header(self, name: bytes, value: bytes) -> None:
        # Trailers, after a chunked body, would otherwise be taken for headers.
        if not self._in_body:
            super().on_header(name, value)

    def on_message_complete(self) -> None:
        self._received, self._in_body = 0, False
        self._stop_timing_arrival()
        if self.cycle.response_complete:
            # The end of a refused body stopped the keep-alive clock, and nothing would restart it.
            self.on_response_complete()
        super().on_message_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._unread = self.loop.call_later(_MAX_UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._unread:
            self._unread.cancel()

    async def _run(self, scope: Any, receive: Any, send: Any) -> None:
        self._request = asyncio.current_task()
        try:
            await self._gateway(scope, receive, send)
        except asyncio.CancelledError:
            if not self.transport.is_closing():
                raise
        finally:
            self._request = None

    def _time_arrival(self) -> asyncio.TimerHandle:
        if self._in_body:
            # By then the gateway has refused it.
            return self.loop.call_later(2 * bodies.MAX_SECONDS, self.transport.close)
        return self.loop.call_later(MAX_HEAD_SECONDS, self._hang_up, _HEAD_TOO_SLOW)

    def _stop_timing_arrival(self) -> None:
        if self._arriving:
            self._arriving.cancel()
            self._arriving = None

    def _hang_up(self, refused: Refused) -> None:
        if self._request is None:
            status, headers, body = answers.refusal(refused)
            headers = [*headers, (b"content-length", b"%d" % len(body)), (b"connection", b"close")]
            lines = b"".join(b"%s: %s\r\n" % header for header in headers)
            self.transport.write(b"%s%s\r\n%s" % (STATUS_LINE[status], lines, body))
        self.transport.close()

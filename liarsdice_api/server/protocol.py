"""uvicorn's fast HTTP parser, with bounds on what one connection can make it hold or wait for."""

import asyncio
import math
import re
from functools import cache
from typing import Any, cast

from a2wsgi.asgi_typing import HTTPScope
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from games.api.http.problems import BUSY
from games.errors import Invalid, Refused
from games.language import Language, plural, say
from liarsdice_api import errors
from liarsdice_api.server import answers, bodies
from liarsdice_api.server.admission import player_at
from liarsdice_api.server.gateway import Gateway
from liarsdice_api.server.skimming import Skimmer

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

_skimmer = Skimmer()

_HEAD_TOO_LARGE = Refused(
    "too_large",
    say(
        "A request's address and headers are {max_kib} KiB at most.", max_kib=MAX_HEAD_BYTES // 1024
    ),
)
_NOT_HTTP = Invalid(
    None,
    say("That is not valid HTTP. Percent-encode spaces and accents in a URL."),
    cause="not_http",
)
_HEAD_TOO_SLOW = Refused(
    "request_timeout",
    plural(
        "The request's headers did not arrive within {seconds} second.",
        "The request's headers did not arrive within {seconds} seconds.",
        seconds=MAX_HEAD_SECONDS,
    ),
)


class Bounded(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._gateway: Gateway = self.app
        self.app = self._run
        self._request: asyncio.Task[Any] | None = None
        # Of the request that is arriving.
        self.url = b""
        self._received, self._in_body, self._shed = 0, False, False
        self._arriving: asyncio.TimerHandle | None = None
        self._unread: asyncio.TimerHandle | None = None
        self._skimmed_at = -math.inf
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
        if self._gateway.admission.strict and self._shed_unread(data):
            return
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
        self._shed = self._must_shed()
        if not self._shed:
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._shed:
            super().on_body(body)

    def on_header(self, name: bytes, value: bytes) -> None:
        # Trailers, after a chunked body, would otherwise be taken for headers.
        if not self._in_body:
            super().on_header(name, value)

    def on_message_complete(self) -> None:
        self._received, self._in_body = 0, False
        self._stop_timing_arrival()
        if self._shed:
            self._refuse(BUSY, keep_open=self.parser.should_keep_alive())
        if self._shed or self.cycle.response_complete:
            # Its bytes stopped the keep-alive clock, and no later answer will restart it.
            self.on_response_complete()
        else:
            super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._hang_up(_NOT_HTTP)

    def shutdown(self) -> None:
        if self._in_body and self._unanswered:
            # The rest of its body could take longer than we have left.
            self._refuse(BUSY, keep_open=False)
        else:
            super().shutdown()

    def timeout_keep_alive_handler(self) -> None:
        """A request that was only skimmed has not restarted this clock, to spare its cost."""
        left = self._skimmed_at + self.timeout_keep_alive - self.loop.time()
        if left > 0:
            self.timeout_keep_alive_task = self.loop.call_later(
                left, self.timeout_keep_alive_handler
            )
        else:
            super().timeout_keep_alive_handler()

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
            # uvicorn marks only the last of pipelined requests, and would answer the rest a 500.
            send.__self__.disconnected = True
        finally:
            self._request = None

    def _shed_unread(self, data: bytes) -> bool:
        """With no room for anybody, it does not matter whose request this is."""
        between_requests = not self._received and (not self.cycle or self.cycle.response_complete)
        url = between_requests and len(data) <= _FED_AT_ONCE and _skimmer.url_of(data)
        if not url or self._gateway.admission.admits_anybody():
            return False
        self.url, self._skimmed_at = url, self.loop.time()
        self._refuse(BUSY, keep_open=True)
        return True

    def _must_shed(self) -> bool:
        """A refusal from here costs a fraction of the gateway's, which sees to the rarer kinds."""
        plain = (
            (self.cycle is None or self.cycle.response_complete)
            and self.url.startswith(b"/api/")
            and not self.expect_100_continue
            and self.parser.get_method() in (b"GET", b"POST")
        )
        return plain and not self._gateway.admission.admits_early(
            player_at(cast(HTTPScope, self.scope))
        )

    @property
    def _unanswered(self) -> bool:
        return not self._shed and not self.cycle.response_started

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
        # An earlier request's answer may be on its way, and would be taken for refused.
        if self._request is None or (self._in_body and not self.pipeline and self._unanswered):
            self._refuse(refused, keep_open=False)
        self.transport.close()

    def _refuse(self, refused: Refused, *, keep_open: bool) -> None:
        path, _, query = self.url.partition(b"?")
        admin = errors.in_admin(path.decode("latin-1"))
        self.transport.write(_raw(refused, answers.language_in(query), admin, keep_open))
        # A client that reads none of its refusals gets no more.
        if not keep_open or self.flow.write_paused:
            self.transport.close()


@cache
def _raw(refused: Refused, language: Language, admin: bool, keep_open: bool) -> bytes:
    status, headers, body = answers.refusal(refused, language, admin)
    connection = b"keep-alive" if keep_open else b"close"
    headers = [*headers, (b"content-length", b"%d" % len(body)), (b"connection", connection)]
    lines = b"".join(b"%s: %s\r\n" % header for header in headers)
    return b"%s%s\r\n%s" % (STATUS_LINE[status], lines, body)

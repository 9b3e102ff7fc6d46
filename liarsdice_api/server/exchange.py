"""One request and its answer, as the gateway sees them."""

import io
import random
import re
import time
from http import HTTPMethod, HTTPStatus
from typing import Any, cast

from a2wsgi.asgi_typing import HTTPScope, Send
from a2wsgi.wsgi import build_environ

from games.errors import Refused
from liarsdice_api import errors, logs, metrics
from liarsdice_api.server import answers
from liarsdice_api.server.answers import Answer, Headers

Environ = dict[str, Any]

# Not HTTP's own: nginx's status for a request whose client left before the answer.
CLIENT_LEFT = 499

_REQUEST_ID = re.compile(rb"[A-Za-z0-9_-]{1,64}")
_NO_BODY = (HTTPStatus.NO_CONTENT, HTTPStatus.NOT_MODIFIED)


class Exchange:
    __slots__ = ("_id", "_send", "arrived", "route", "scope", "status", "waited")

    def __init__(self, scope: HTTPScope, send: Send) -> None:
        self.scope, self._send = scope, send
        self.arrived = time.monotonic()
        self.route, self.status, self.waited = "other", CLIENT_LEFT, False
        offered = dict(scope["headers"]).get(b"x-request-id", b"")
        # No secret, and asking the system for one would give up the interpreter's lock.
        self._id = offered.decode() if _REQUEST_ID.fullmatch(offered) else random.randbytes(8).hex()
        logs.request_id.set(self._id)

    def environ(self, body: bytes) -> Environ:
        # WSGI would merge X_Forwarded_For, which a proxy passes unread, into X-Forwarded-For.
        self.scope["headers"] = [pair for pair in self.scope["headers"] if b"_" not in pair[0]]
        environ = cast(Environ, build_environ(self.scope, io.BytesIO(body)))  # type: ignore[arg-type]
        # Django reads the parameters before it can catch errors, and an odd charset raises one.
        environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE", "").partition(";")[0]
        # Set here because a chunked body has none, and Django would take it for empty.
        environ["CONTENT_LENGTH"] = str(len(body))
        return environ

    async def answer(self, answer: Answer) -> None:
        status, headers, body = answer
        if status not in _NO_BODY and b"content-length" not in dict(headers):
            headers = [*headers, (b"content-length", b"%d" % len(body))]
        if status == HTTPStatus.REQUEST_TIMEOUT:
            headers = [*headers, (b"connection", b"close")]
        await self.begin(status, headers)
        await self.write(body, more=False)

    async def refuse(self, refused: Refused) -> None:
        language = answers.language_in(self.scope["query_string"])
        await self.answer(answers.refusal(refused, language, errors.in_admin(self.scope["path"])))

    async def begin(self, status: int, headers: Headers) -> None:
        self.status = status
        headers = [*headers, (b"x-request-id", self._id.encode()), answers.date_header()]
        await self._send({"type": "http.response.start", "status": status, "headers": headers})

    async def write(self, body: bytes, *, more: bool = True) -> None:
        await self._send({"type": "http.response.body", "body": body, "more_body": more})

    def record(self) -> None:
        """By route and never by path, which may hold a code."""
        seconds, method = time.monotonic() - self.arrived, self.scope["method"]
        method = method if method in HTTPMethod.__members__ else "other"
        metrics.REQUESTS.labels(method, self.route, self.status).inc()
        if not self.waited:
            metrics.SECONDS.labels(self.route).observe(seconds)
        ms = round(seconds * 1000, 1)
        logs.request({"method": method, "route": self.route, "status": self.status, "ms": ms})

"""ASGI outside, Django's WSGI handler inside.

Django's own ASGI handler gives every request a thread, waiting ones too. Here a request has
a thread only while its view runs: its body is read before, and any waiting is done between runs.
"""

import asyncio
import io
import logging
import re
import secrets
import time
from contextlib import closing, suppress
from functools import partial
from http import HTTPMethod, HTTPStatus
from typing import Any, NamedTuple, cast

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from games.api.waiting import WAITER
from games.errors import Refused
from liarsdice_api import logs, metrics
from liarsdice_api.middleware import BODY_REFUSAL, ROUTE
from liarsdice_api.server import bodies, lifespan
from liarsdice_api.server.threads import Threads
from liarsdice_api.server.waiting import Room, Waiter

logger = logging.getLogger("liarsdice.request")

Environ = dict[str, Any]

_REQUEST_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Gateway:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._threads = Threads()
        self._room = Room()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await lifespan.run(self._threads, self._room, receive, send)
        elif scope["type"] == "http":
            with suppress(bodies.Disconnected):
                await self._serve(scope, receive, send)

    async def _serve(self, scope: HTTPScope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        environ = await _environ(scope, receive)
        offered = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(8)
        logs.request_id.set(request_id)

        waiter = environ[WAITER] = Waiter(self._room)
        try:
            status, headers, body = await self._answer(environ, waiter, receive)
        finally:
            waiter.leave()

        headers.append(("X-Request-ID", request_id))
        if status == HTTPStatus.REQUEST_TIMEOUT:
            headers.append(("Connection", "close"))
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body})
        _record(environ, status, time.perf_counter() - started, waited=waiter.resumed)

    async def _answer(self, environ: Environ, waiter: Waiter, receive: Receive) -> Answer:
        run_view = partial(self._run_django, environ)
        answer = await self._threads.run(run_view)
        while waiter.held:
            # The body has been read, so all that is left to receive is the client's leaving.
            leaving = asyncio.ensure_future(receive())
            leaving.add_done_callback(lambda task: None if task.cancelled() else waiter.wake())
            await waiter.park()
            if not leaving.cancel():
                raise bodies.Disconnected
            answer = await self._threads.run(run_view)
        return answer

    def _run_django(self, environ: Environ) -> Answer:
        headers: list[tuple[str, str]] = []
        response = self._django(environ, lambda _, sent: headers.extend(sent))  # type: ignore[arg-type]
        with closing(response):
            body = b"".join(response)
        if "Content-Length" not in response and response.status_code not in (204, 304):
            headers.append(("Content-Length", str(len(body))))
        return Answer(response.status_code, headers, body)


async def _environ(scope: HTTPScope, receive: Receive) -> Environ:
    body, refusal = b"", None
    try:
        body = await bodies.read(scope, receive)
    except Refused as refused:
        # Answered by Django's middleware, so that it carries the usual headers.
        refusal = refused
    # WSGI would merge X_Forwarded_For, which a proxy passes unread, into X-Forwarded-For.
    scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
    environ = cast(Environ, build_environ(scope, io.BytesIO(body)))  # type: ignore[arg-type]
    # Django reads the parameters before it can catch errors, and an odd charset raises one.
    environ["CONTENT_TYPE"] = environ.get("CONTENT_TYPE", "").partition(";")[0]
    # Set here because a chunked body has none, and Django would take it for empty.
    return environ | {"CONTENT_LENGTH": str(len(body)), BODY_REFUSAL: refusal}


def _record(environ: Environ, status: int, seconds: float, *, waited: bool) -> None:
    """By route and never by path, which may hold a code."""
    route, method = environ.get(ROUTE, "other"), environ["REQUEST_METHOD"]
    method = method if method in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, status).inc()
    if not waited:
        metrics.SECONDS.labels(route).observe(seconds)
    fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
    logger.info("request", extra={"fields": fields})

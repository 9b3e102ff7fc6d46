"""ASGI outside, Django's WSGI handler inside.

Django's own ASGI handler gives every request a thread, waiting ones too. Here a request has
a thread only while its view runs: its body is read before, and any waiting is done after.
When a client leaves, `protocol` cancels its request, wherever in here it is.
"""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http import HTTPStatus
from typing import NamedTuple

from a2wsgi.asgi_typing import HTTPScope, Receive, Scope, Send
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest

from games.api.http.downloads import Download
from games.api.http.following import FOLLOWER, Follower
from games.api.http.problems import BUSY, FAILED
from games.errors import Refused
from liarsdice_api import health, metrics
from liarsdice_api.middleware import ROUTE
from liarsdice_api.server import answers, bodies, lifespan
from liarsdice_api.server.admission import Admission, caller_of
from liarsdice_api.server.answers import DEADLINE_SECONDS, Answer
from liarsdice_api.server.exchange import Exchange
from liarsdice_api.server.fair_queue import Caller
from liarsdice_api.server.mailbox import Mailbox, Place
from liarsdice_api.server.resuming import Poll, Resumable
from liarsdice_api.server.threads import Busy, Threads
from liarsdice_api.server.waiters import Waiters

logger = logging.getLogger(__name__)

# Enough to overlap commits. More would only take turns at the interpreter's lock.
THREADS = 4
THREADS_PER_CALLER = 2
PATIENCE_SECONDS = 2
# A stream speaks at least every 5 seconds, also on a busy server.
_QUIET_SECONDS = 4
# At shutdown so many topics get a last reading, in this long. Other long polls get a 503.
_LAST_READINGS = 100
_LAST_READING_SECONDS = 0.5


def asks_if_alive(scope: HTTPScope) -> bool:
    return scope["path"].removesuffix("/") == health.LIVE and scope["method"] in ("GET", "HEAD")


class _Outcome(NamedTuple):
    answer: Answer
    follower: Follower | None
    # The body of a download, which is yet to be made.
    parts: Iterator[bytes] | None


class Gateway:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._threads = Threads(THREADS, THREADS_PER_CALLER)
        self._waiters = Waiters(self._threads)
        self._resumable = Resumable()
        self.admission = Admission(self._threads)
        self._alive = answers.without_django(health.alive())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await lifespan.run(self._threads, self._waiters, receive, send)
        elif scope["type"] == "http":
            exchange = Exchange(scope, send)
            try:
                await self._serve(exchange, receive)
            except Refused as refused:
                await exchange.refuse(refused)
            except Exception:
                logger.exception("request failed")
                await exchange.refuse(FAILED)
            finally:
                exchange.record()

    async def _serve(self, exchange: Exchange, receive: Receive) -> None:
        scope = exchange.scope
        if asks_if_alive(scope):
            exchange.route = health.LIVE
            return await exchange.answer(self._alive)

        run_view = partial(self._run_django, exchange, await bodies.read(scope, receive))
        caller = caller_of(scope)
        if resumed := self._resumable.take(scope, caller):
            metrics.RESUMED.inc()
            return await self._poll(exchange, caller, resumed)
        if not self.admission.admits(caller):
            return await exchange.refuse(BUSY)
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                read_at = time.monotonic()
                answer, follower, parts = await self._threads.run(
                    run_view, caller, PATIENCE_SECONDS
                )
        except (Busy, TimeoutError):
            return await exchange.refuse(BUSY)

        if parts:
            await exchange.begin(answer.status, answer.headers)
            return await self._download(exchange, caller, parts)
        if follower is None or answer.status != HTTPStatus.OK:
            return await exchange.answer(answer)
        place = Place(follower, read_at)
        if not follower.streams:
            answer = answer._replace(body=b"")
            return await self._poll(exchange, caller, Poll(exchange.route, answer, place))
        exchange.waited = True
        with self._waiters.enter(place) as mailbox:
            await exchange.begin(answer.status, answer.headers)
            await exchange.write(answer.body)
            del answer
            return await self._stream(exchange, mailbox)

    async def _download(self, exchange: Exchange, caller: Caller, parts: Iterator[bytes]) -> None:
        """Each part waits its turn for a thread, and is sent before the next is made."""
        next_part = partial(next, parts, b"")
        while True:
            try:
                async with asyncio.timeout(DEADLINE_SECONDS):
                    part = await self._threads.run(next_part, caller, PATIENCE_SECONDS)
            except Exception:
                # Too late for a refusal. Left unfinished, the answer cannot be taken for whole.
                return logger.exception("a download was cut short")
            await exchange.write(part, more=bool(part))
            if not part:
                return None

    async def _poll(self, exchange: Exchange, caller: Caller, poll: Poll) -> None:
        follower = poll.place.follower
        assert follower.seconds
        exchange.route, exchange.waited = poll.route, True
        with self._waiters.enter(poll.place) as mailbox:
            news = await self._news(follower, mailbox, exchange.arrived + follower.seconds)
        if isinstance(news, Refused):
            return await exchange.refuse(news)
        if mailbox.resumes_at:
            self._resumable.keep(exchange.scope, caller, poll._replace(place=mailbox.resumes_at))
        return await exchange.answer(poll.answer._replace(body=news))

    async def _news(self, follower: Follower, mailbox: Mailbox, until: float) -> bytes | Refused:
        if not self._waiters.closing and (news := await mailbox.next(until - time.monotonic())):
            return news
        if self._waiters.closing and len(self._threads.queue) >= _LAST_READINGS:
            return BUSY
        self._waiters.hurry(follower)
        if not self._waiters.closing and (news := await mailbox.next(DEADLINE_SECONDS)):
            return news
        return await mailbox.next(_LAST_READING_SECONDS) or BUSY

    async def _stream(self, exchange: Exchange, mailbox: Mailbox) -> None:
        while not self._waiters.closing:
            news = await mailbox.next(_QUIET_SECONDS)
            if isinstance(news, Refused):
                break
            await exchange.write(news or b":\n\n")
        await exchange.write(b"", more=False)

    def _run_django(self, exchange: Exchange, body: bytes) -> _Outcome:
        environ = exchange.environ(body)
        environ[FOLLOWER] = None
        # Not as a WSGI call, whose signal and script prefix we have no use for.
        response = self._django.get_response(WSGIRequest(environ))
        cookies = [("Set-Cookie", each.OutputString()) for each in response.cookies.values()]
        headers = [*response.items(), *cookies]
        parts = response.parts if isinstance(response, Download) else None
        with closing(response):
            body = b"" if parts else b"".join(response)
        answer = Answer(response.status_code, answers.encoded(headers), body)
        exchange.route = environ.get(ROUTE, exchange.route)
        return _Outcome(answer, environ[FOLLOWER], parts)

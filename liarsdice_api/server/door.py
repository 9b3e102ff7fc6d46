"""Who may join the line for a thread.

A burst may fill it, and is served in a few seconds. Once it overflows, more is arriving than can
be served, and a long line would only make every answer late. It is then kept short.
"""

import asyncio
import logging
import time

from a2wsgi.asgi_typing import HTTPScope

from games.api.addresses import address_of
from liarsdice_api import metrics
from liarsdice_api.health import PROBES
from liarsdice_api.server.line import Caller
from liarsdice_api.server.threads import Threads

logger = logging.getLogger(__name__)

# By `Line.crowding`: 500 requests of one token, 750 of one address, or 1,500 in all.
MOST_ROOM = 1500
LEAST_ROOM = 64
_STRICT_FOR_SECONDS = 3
_SECONDS_OF_WORK = 0.6
_REQUESTS = "requests"


def caller_of(scope: HTTPScope) -> Caller:
    """Probes have a line of their own, so that a busy process is not taken for a dead one."""
    _, *who = caller = player_at(scope)
    return ("probes", *who) if scope["path"].startswith(PROBES) else caller


def player_at(scope: HTTPScope) -> Caller:
    """Tokens are free and can be made up, so they share out only their address's turns."""
    forwarded, token = [], b""
    for name, value in scope["headers"]:
        if name == b"authorization":
            token = value
        elif name == b"x-forwarded-for":
            forwarded.append(value.decode("latin-1"))
    peer, _ = scope.get("client") or ("", 0)
    return _REQUESTS, address_of(peer, ",".join(forwarded)), token


class Door:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._room = MOST_ROOM
        self._strict_until = self._paced_at = 0.0
        self._served = 0
        self._entering = 0

    def lets_by(self, caller: Caller) -> bool:
        """Ask early. Those let by reach the line a turn of the loop later, but count at once."""
        if not self.admits(caller, self._entering):
            return False
        if not self._entering:
            asyncio.get_running_loop().call_soon(self._have_entered)
        self._entering += 1
        return True

    def admits(self, caller: Caller, entering: int = 0) -> bool:
        now = time.monotonic()
        if now > self._paced_at + 1:
            self._keep_pace(now)
        if self._threads.line.crowding(caller) + entering < self._room:
            return True
        was_strict, self._strict_until = now < self._strict_until, now + _STRICT_FOR_SECONDS
        if not was_strict:
            logger.warning("more requests than can be served, so some are refused")
            self._keep_pace(now)
        metrics.SHED.inc()
        return False

    def _have_entered(self) -> None:
        self._entering = 0

    def _keep_pace(self, now: float) -> None:
        pace = (self._threads.served - self._served) / max(now - self._paced_at, 1)
        self._served, self._paced_at = self._threads.served, now
        strict = self._threads.overloaded = now < self._strict_until
        self._room = max(round(pace * _SECONDS_OF_WORK), LEAST_ROOM) if strict else MOST_ROOM
        # Or those who filled the line would keep everybody else out of the shorter one.
        self._threads.shorten_line(_REQUESTS, 1.25 * self._room)

"""Who may join the queue for a thread.

A burst may fill it, and is served in a few seconds. Once it overflows, or stays long, more is
arriving than can be served, and a long queue would only make every answer late. It is then
kept short.
"""

import asyncio
import logging
import time

from a2wsgi.asgi_typing import HTTPScope

from games.api.http.addresses import address_of
from liarsdice_api import metrics
from liarsdice_api.health import is_probe
from liarsdice_api.server.fair_queue import Caller
from liarsdice_api.server.threads import Threads

logger = logging.getLogger(__name__)

# By `FairQueue.crowding`: 500 requests of one token, 750 of one address, or 1,500 in all.
MAX_BACKLOG = 1500
MIN_BACKLOG = 64
_STRICT_FOR_SECONDS = 3
# For how long a burst may keep more than a second's work queued.
_BURST_SECONDS = 8
_SECONDS_OF_WORK = 0.6
_REQUESTS = "requests"


def caller_of(scope: HTTPScope) -> Caller:
    """Probes have a queue of their own, so that a busy process is not taken for a dead one."""
    return ("probes", _peer(scope)) if is_probe(scope["path"]) else player_at(scope)


def player_at(scope: HTTPScope) -> Caller:
    """Tokens are free and can be made up, so they share out only their address's turns."""
    forwarded, token = [], b""
    for name, value in scope["headers"]:
        if name == b"authorization":
            token = b"".join(value.split()[1:])
        elif name == b"x-forwarded-for":
            forwarded.append(value.decode("latin-1"))
    return _REQUESTS, address_of(_peer(scope), ",".join(forwarded)), token


def _peer(scope: HTTPScope) -> str:
    address, _ = scope.get("client") or ("", 0)
    return address


class Admission:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._backlog = MAX_BACKLOG
        self._strict_until = self._paced_at = self._short_at = 0.0
        self._served = 0
        self._entering = 0

    @property
    def strict(self) -> bool:
        return self._threads.overloaded

    def admits_anybody(self) -> bool:
        """If not, that counts as a refusal."""
        return self.admits((_REQUESTS,), self._entering)

    def admits_early(self, caller: Caller) -> bool:
        """Ask early. Those admitted reach the queue a turn of the loop later, but count at once."""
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
        if self._threads.queue.crowding(caller) + entering < self._backlog:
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
        if len(self._threads.queue) <= max(pace, MIN_BACKLOG):
            self._short_at = now
        elif now > self._short_at + _BURST_SECONDS:
            self._strict_until = now + _STRICT_FOR_SECONDS
        strict = self._threads.overloaded = now < self._strict_until
        self._backlog = max(round(pace * _SECONDS_OF_WORK), MIN_BACKLOG) if strict else MAX_BACKLOG
        # Or those who filled the queue would keep everybody else out of the shorter one.
        self._threads.shed(_REQUESTS, 1.25 * self._backlog)

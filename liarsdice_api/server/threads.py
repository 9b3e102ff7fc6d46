"""The few threads that run Django, each with a database connection of its own."""

import asyncio
import contextvars
import select
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connections

from liarsdice_api.server.line import Caller, Line

T = TypeVar("T")

_SHIFT_SECONDS = 0.1
# Beyond one ticket for each thread, so that they seldom stand idle before the shift ends.
_EXTRA_IN_A_SHIFT = 12


class Busy(Exception):
    """No thread came free in time, and the work was not begun."""


@dataclass(eq=False, slots=True)
class _Ticket:
    work: Callable[[], Any]
    caller: Caller
    outcome: asyncio.Future[Any]
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    # Set while it stands in line.
    expiry: asyncio.TimerHandle | None = None


class Threads:
    """Used from the event loop alone. No caller has more than `share` of the threads at once."""

    def __init__(self, count: int, share: int) -> None:
        self.line: Line[_Ticket] = Line()
        self.served = 0
        self.overloaded = False
        self._count, self._share, self._free = count, share, count
        self._running: Counter[Caller] = Counter()
        self._shift: asyncio.TimerHandle | None = None
        self._finished = threading.Semaphore(0)
        self._handed: SimpleQueue[_Ticket] = SimpleQueue()

    def start(self) -> None:
        """Start every thread and connect it now, not during the first rush."""
        loop = asyncio.get_running_loop()
        connected = threading.Barrier(self._count + 1)
        for _ in range(self._count):
            threading.Thread(target=self._work, args=[loop, connected], daemon=True).start()
        connected.wait()

    def run(self, work: Callable[[], T], caller: Caller, patience: float) -> asyncio.Future[T]:
        """Cancel the future, and work that has not begun never will."""
        loop = asyncio.get_running_loop()
        ticket = _Ticket(work, caller, loop.create_future())
        if self._free > 0 and not self._shift and self._may_go(ticket):
            self._begin(ticket)
        else:
            self.line.add(caller, ticket)
            ticket.expiry = loop.call_later(patience, _settle, ticket.outcome, None, Busy())
            ticket.outcome.add_done_callback(lambda _: self._leave_line(ticket, served=False))
        return ticket.outcome

    def shorten_line(self, group: Hashable, most: float) -> None:
        """Turn away the most crowded of a group, until none is more crowded than `most`."""

        def crowding(ticket: _Ticket) -> int:
            return self.line.crowding(ticket.caller)

        theirs = [ticket for ticket in self.line if ticket.caller[0] == group]
        for ticket in sorted(theirs, key=crowding, reverse=True):
            if crowding(ticket) > most:
                self._leave_line(ticket, served=False)
                _settle(ticket.outcome, None, Busy())

    def _may_go(self, ticket: _Ticket) -> bool:
        return self._running[ticket.caller] < self._share

    def _leave_line(self, ticket: _Ticket, *, served: bool) -> None:
        if ticket.expiry:
            ticket.expiry.cancel()
            ticket.expiry = None
            self.line.remove(ticket.caller, ticket, served=served)

    def _begin(self, ticket: _Ticket) -> None:
        self._free -= 1
        self._running[ticket.caller] += 1
        self._handed.put(ticket)

    def _end(self, ticket: _Ticket, result: object, error: Exception | None) -> None:
        self._free += 1
        self.served += 1
        self._running[ticket.caller] -= 1
        if not self._running[ticket.caller]:
            del self._running[ticket.caller]
        _settle(ticket.outcome, result, error)
        if not self.overloaded:
            self._call_up()
        elif not self._shift:
            # Not at once: first the loop deals with all that came during the last one.
            self._shift = asyncio.get_running_loop().call_later(0.001, self._work_a_shift)

    def _call_up(self, extra: int = 0) -> int:
        begun = 0
        while self._free + extra > 0 and (following := self.line.first(self._may_go)):
            self._leave_line(following, served=True)
            if not following.outcome.done():
                self._begin(following)
                begun += 1
        return begun

    def _work_a_shift(self) -> None:
        """Stop the event loop for a moment, and leave the threads to themselves.

        Side by side, they would trade the interpreter's lock with it at every socket that it
        reads. A refusal then costs half as much again, and in an overload that is most of its work.
        """
        self._shift, self._finished = None, threading.Semaphore(0)
        ends = time.monotonic() + _SHIFT_SECONDS
        for _ in range(self._call_up(extra=_EXTRA_IN_A_SHIFT)):
            self._finished.acquire(timeout=max(0, ends - time.monotonic()))

    def _work(self, loop: asyncio.AbstractEventLoop, connected: threading.Barrier) -> None:
        with suppress(Error):
            connections[DEFAULT_DB_ALIAS].ensure_connection()
        connected.wait()
        while True:
            ticket = self._handed.get()
            result, error = None, None
            try:
                if not ticket.outcome.done():
                    result = ticket.context.run(_fresh, ticket.work)
            except Exception as raised:
                error = raised
            if loop.is_closed():
                return
            loop.call_soon_threadsafe(self._end, ticket, result, error)
            self._finished.release()


def _settle(outcome: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if outcome.done():
        return
    if error:
        outcome.set_exception(error)
    else:
        outcome.set_result(result)


def _fresh(work: Callable[[], T]) -> T:
    """Drop a connection that PostgreSQL has hung up on, so its restart fails no later request."""
    db = connections[DEFAULT_DB_ALIAS]
    if (
        db.vendor == "postgresql"
        and db.connection
        and (db.connection.closed or _has_spoken(db.connection.fileno()))
    ):
        db.close()
    return work()


def _has_spoken(socket: int) -> bool:
    """An idle connection hears only of its own end. Asking the socket costs no round trip."""
    poller = select.poll()
    poller.register(socket, select.POLLIN)
    return bool(poller.poll(0))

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
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connections

from liarsdice_api.server.fair_queue import Caller, FairQueue
from liarsdice_api.server.handover import Handover

T = TypeVar("T")

# More than threads that each wait on a lock get through, and far fewer than healthy ones do.
_MOVING_PER_SECOND = 10
_SHIFT_SECONDS = 0.15
# Beyond one job for each thread, so that they seldom stand idle before the shift ends.
_EXTRA_IN_A_SHIFT = 28


class Busy(Exception):
    """No thread came free in time, and the work was not begun."""


@dataclass(eq=False, slots=True)
class _Job:
    work: Callable[[], Any]
    caller: Caller
    outcome: asyncio.Future[Any]
    context: contextvars.Context = field(default_factory=contextvars.copy_context)
    # Set while it is queued.
    expiry: asyncio.TimerHandle | None = None


class Threads:
    """Used from the event loop alone. No caller has more than `share` of the threads at once."""

    def __init__(self, count: int, share: int) -> None:
        self.queue: FairQueue[_Job] = FairQueue()
        self.served = 0
        self.overloaded = False
        self._count, self._share, self._free = count, share, count
        self._running: Counter[Caller] = Counter()
        self._shift: asyncio.TimerHandle | None = None
        self._finished = threading.Semaphore(0)
        self._handed: Handover[_Job] = Handover()

    def start(self) -> None:
        """Start every thread and connect it now, not during the first rush."""
        loop = asyncio.get_running_loop()
        connected = threading.Barrier(self._count + 1)
        for _ in range(self._count):
            threading.Thread(target=self._work, args=[loop, connected], daemon=True).start()
        connected.wait()

    def run(self, work: Callable[[], T], caller: Caller, patience: float) -> asyncio.Future[T]:
        """Cancel the future, and work that has not begun never will.

        It fails with `Busy` once the queue has all but stood still for `patience` seconds.
        """
        loop = asyncio.get_running_loop()
        job = _Job(work, caller, loop.create_future())
        if self._free > 0 and not self._shift and self._may_go(job):
            self._begin(job)
        else:
            self.queue.add(caller, job)
            self._keep_waiting(job, patience)
            job.outcome.add_done_callback(lambda _: self._dequeue(job, served=False))
        return job.outcome

    def shed(self, group: Hashable, most: float) -> None:
        """Turn away the most crowded of a group, until none is more crowded than `most`."""

        def crowding(job: _Job) -> int:
            return self.queue.crowding(job.caller)

        theirs = [job for job in self.queue if job.caller[0] == group]
        for job in sorted(theirs, key=crowding, reverse=True):
            if crowding(job) > most:
                self._dequeue(job, served=False)
                _settle(job.outcome, None, Busy())

    def _keep_waiting(self, job: _Job, patience: float) -> None:
        def look_again() -> None:
            if self.served - served_before > _MOVING_PER_SECOND * patience:
                self._keep_waiting(job, patience)
            else:
                _settle(job.outcome, None, Busy())

        served_before = self.served
        job.expiry = asyncio.get_running_loop().call_later(patience, look_again)

    def _may_go(self, job: _Job) -> bool:
        return self._running[job.caller] < self._share

    def _dequeue(self, job: _Job, *, served: bool) -> None:
        if job.expiry:
            job.expiry.cancel()
            job.expiry = None
            self.queue.remove(job.caller, job, served=served)

    def _begin(self, job: _Job) -> None:
        self._free -= 1
        self._running[job.caller] += 1
        self._handed.put(job)

    def _end(self, job: _Job, result: object, error: Exception | None) -> None:
        self._free += 1
        self.served += 1
        self._running[job.caller] -= 1
        if not self._running[job.caller]:
            del self._running[job.caller]
        _settle(job.outcome, result, error)
        if not self.overloaded:
            self._dispatch()
        elif not self._shift:
            # Not at once: first the loop deals with all that came during the last one.
            self._shift = asyncio.get_running_loop().call_later(0.001, self._work_a_shift)

    def _dispatch(self, extra: int = 0) -> int:
        begun = 0
        while self._free + extra > 0 and (following := self.queue.first(self._may_go)):
            self._dequeue(following, served=True)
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
        for _ in range(self._dispatch(extra=_EXTRA_IN_A_SHIFT)):
            self._finished.acquire(timeout=max(0, ends - time.monotonic()))

    def _work(self, loop: asyncio.AbstractEventLoop, connected: threading.Barrier) -> None:
        with suppress(Error):
            connections[DEFAULT_DB_ALIAS].ensure_connection()
        connected.wait()
        while True:
            job = self._handed.get()
            result, error = None, None
            try:
                if not job.outcome.done():
                    result = job.context.run(_fresh, job.work)
            except Exception as raised:
                error = raised
            if loop.is_closed():
                return
            loop.call_soon_threadsafe(self._end, job, result, error)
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
    elif db.errors_occurred:
        db.close_if_unusable_or_obsolete()
    return work()


def _has_spoken(socket: int) -> bool:
    """An idle connection hears only of its own end. Asking the socket costs no round trip."""
    poller = select.poll()
    poller.register(socket, select.POLLIN)
    return bool(poller.poll(0))

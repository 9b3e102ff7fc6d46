"""The room where followers wait for their topics to change. It lives on the event loop.

No change is missed. One that is announced while a follower's view is still running is remembered
until the follower enters, and one that is announced during a reading starts another.
"""

import asyncio
import datetime as dt
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.api.following import Follower, Reader, Reading
from games.api.problems import BUSY, FAILED
from games.errors import Refused
from games.language import plural, say
from liarsdice_api import metrics
from liarsdice_api.server import answers
from liarsdice_api.server.threads import Busy, Threads

logger = logging.getLogger(__name__)

# Readings stand in line as one caller, so they and the requests take turns.
_READINGS = ("readings",)
# Longer than any view may run.
_REMEMBERED_SECONDS = 10


class Place:
    """One follower's news, in the order it is to be sent."""

    __slots__ = ("_arrival", "_news")

    def __init__(self) -> None:
        self._news: list[bytes | Refused] = []
        self._arrival: asyncio.Future[None] | None = None

    def deliver(self, news: bytes | Refused) -> None:
        self._news.append(news)
        self.nudge()

    def nudge(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def next(self, seconds: float) -> bytes | Refused | None:
        """`None` if the time ran out, or at a nudge."""
        if not self._news:
            loop = asyncio.get_running_loop()
            self._arrival, alarm = loop.create_future(), loop.call_later(seconds, self.nudge)
            try:
                await self._arrival
            finally:
                alarm.cancel()
        return self._news.pop(0) if self._news else None


@dataclass(eq=False, slots=True)
class _Audience:
    topic: UUID
    reader: Reader
    places: dict[Follower, Place] = field(default_factory=dict)
    reading: asyncio.Future[Reading] | None = None
    changed_since: bool = False
    alarm: asyncio.TimerHandle | None = None


class Room:
    def __init__(self, threads: Threads) -> None:
        self.closing = False
        self._threads = threads
        self._audiences: dict[UUID, _Audience] = {}
        self._waiting = 0
        self._waiting_by_client: Counter[str] = Counter()
        # When each topic was last announced, oldest first, and when all of them were.
        self._announced: OrderedDict[UUID, float] = OrderedDict()
        self._all_announced = 0.0

    @contextmanager
    def enter(self, follower: Follower, read_at: float) -> Iterator[Place]:
        """`read_at` is a monotonic time from before the follower's view read its topic."""
        topic, place = follower.topic, Place()
        with self._counted(follower.caller.client, follower.caller.allowance):
            audience = self._audiences.setdefault(topic, _Audience(topic, follower.reader))
            audience.places[follower] = place
            try:
                if max(self._announced.get(topic, 0), self._all_announced) >= read_at:
                    self._read(audience)
                elif len(audience.places) == 1:
                    self._set_alarm(audience, follower.changes_at)
                yield place
            finally:
                del audience.places[follower]
                if not audience.places:
                    self._disband(audience)

    def hurry(self, follower: Follower) -> None:
        follower.impatient = True
        self._read(self._audiences[follower.topic])

    def announce(self, topics: Iterable[UUID]) -> None:
        now = time.monotonic()
        for topic in topics:
            self._announced[topic] = now
            self._announced.move_to_end(topic)
            if audience := self._audiences.get(topic):
                self._read(audience)
        while self._announced[oldest := next(iter(self._announced))] < now - _REMEMBERED_SECONDS:
            del self._announced[oldest]

    def announce_all(self) -> None:
        self._all_announced = time.monotonic()
        for audience in self._audiences.values():
            self._read(audience)

    def close(self) -> None:
        """End every wait now."""
        self.closing = True
        for audience in self._audiences.values():
            for place in audience.places.values():
                place.nudge()

    @contextmanager
    def _counted(self, client: str, allowance: int) -> Iterator[None]:
        if settings.RATE_LIMITS and self._waiting_by_client[client] >= allowance:
            detail = plural(
                "You already have {max} request waiting.",
                "You already have {max} requests waiting.",
                max=allowance,
            )
            raise Refused("throttled", detail, retry_after=1)
        if self._waiting >= settings.MAX_WAITERS:
            raise Refused("unavailable", say("Too many requests are waiting here."), retry_after=2)
        self._count(client, 1)
        try:
            yield
        finally:
            self._count(client, -1)

    def _count(self, client: str, change: int) -> None:
        self._waiting += change
        metrics.WAITING.set(self._waiting)
        self._waiting_by_client[client] += change
        if not self._waiting_by_client[client]:
            del self._waiting_by_client[client]

    def _read(self, audience: _Audience) -> None:
        audience.changed_since = audience.reading is not None
        if audience.reading is None:
            followers = list(audience.places)
            read = partial(audience.reader, audience.topic, followers)
            audience.reading = self._threads.run(read, _READINGS, answers.DEADLINE_SECONDS)
            audience.reading.add_done_callback(partial(self._tell, audience, followers))

    def _tell(
        self, audience: _Audience, followers: list[Follower], done: asyncio.Future[Reading]
    ) -> None:
        audience.reading = None
        if done.cancelled():
            return
        error = done.exception()
        changes_at, news = (
            (None, dict.fromkeys(followers, _failure(error))) if error else done.result()
        )
        for follower, item in news.items():
            if place := audience.places.get(follower):
                place.deliver(item)
        if audience.places:
            self._set_alarm(audience, changes_at)
            if audience.changed_since:
                self._read(audience)

    def _set_alarm(self, audience: _Audience, changes_at: dt.datetime | None) -> None:
        if audience.alarm:
            audience.alarm.cancel()
        if changes_at:
            seconds = (changes_at - timezone.now()).total_seconds()
            # A deadline that a reading has left in the past is a broken game's, so do not spin.
            delay = seconds if seconds > 0 else 1
            audience.alarm = asyncio.get_running_loop().call_later(delay, self._read, audience)

    def _disband(self, audience: _Audience) -> None:
        del self._audiences[audience.topic]
        self._set_alarm(audience, None)
        if audience.reading:
            audience.reading.cancel()


def _failure(error: BaseException) -> Refused:
    if isinstance(error, Busy | OperationalError | InterfaceError):
        logger.warning("followers could not be told", exc_info=error)
        return BUSY
    logger.error("a reading failed", exc_info=error)
    return FAILED

"""The followers that wait for their topics to change. All but `read_here` runs on the event loop.

No change is missed. One that is announced while a follower's view is still running is remembered
until the follower enters, and one that is announced during a reading starts another. One that came
before we subscribed, or whose announcement was lost, is found by a check of the topic's stamp.
"""

import asyncio
import datetime as dt
import logging
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.api.http import following
from games.api.http.following import Follower, Reading, Source
from games.api.http.problems import BUSY, FAILED
from games.errors import Refused
from games.language import plural, say
from games.models.stamps import Stamp
from games.services.play.drafts import Update
from liarsdice_api import metrics
from liarsdice_api.server import answers
from liarsdice_api.server.mailbox import Mailbox, Place
from liarsdice_api.server.relay import Relay
from liarsdice_api.server.threads import Busy, Threads

logger = logging.getLogger(__name__)

# Readings queue as one caller, so they and the requests take turns.
_READINGS = ("readings",)
_CHECKS = ("checks",)
# A change may be three seconds late: this, `resuming.KEPT_SECONDS`, the check and the reading.
_CHECK_SECONDS = 2
_CHECKED_AT_ONCE = 1000
# A subscription outlasts its followers, since a long poll comes straight back.
_LINGER_SECONDS = 10
# A crowd is read for in a job of its own, so that no mover waits on it.
_MOST_READ_BY_MOVER = 16

_Stamps = dict[UUID, Stamp]


@dataclass(eq=False, slots=True)
class _Subscription:
    topic: UUID
    source: Source
    mailboxes: dict[Follower, Mailbox] = field(default_factory=dict)
    # Held from the start of a reading until its news is delivered, so that news keeps its order.
    lock: threading.Lock = field(default_factory=threading.Lock)
    job: asyncio.Future[Reading] | None = None
    changed_since: bool = False
    alarm: asyncio.TimerHandle | None = None
    # Monotonic times. A view that began after the first has missed nothing that we will not hear.
    announced_at: float = 0
    left_at: float = 0


class EarlyReading(NamedTuple):
    subscription: _Subscription
    followers: list[Follower]
    reading: Reading


class Waiters:
    def __init__(self, threads: Threads) -> None:
        self.closing = False
        self.relay = Relay(lambda topic: self.announce([topic]), self._subscribed)
        self._threads = threads
        self._subscriptions: dict[UUID, _Subscription] = {}
        self._waiting = 0
        self._waiting_by_client: Counter[str] = Counter()

    @contextmanager
    def enter(self, place: Place) -> Iterator[Mailbox]:
        (follower, read_at), mailbox = place, Mailbox()
        with self._counted(follower.caller.client, follower.caller.allowance):
            subscription = self._subscriptions.get(follower.topic) or self._subscribe(follower)
            subscription.mailboxes[follower] = mailbox
            try:
                is_due = follower.changes_at and follower.changes_at <= timezone.now()
                if is_due or subscription.announced_at >= read_at:
                    self._read(subscription)
                elif len(subscription.mailboxes) == 1:
                    self._set_alarm(subscription, follower.changes_at)
                yield mailbox
            finally:
                del subscription.mailboxes[follower]
                if not subscription.mailboxes:
                    self._leave(subscription)

    def hurry(self, follower: Follower) -> None:
        follower.impatient = True
        self._read(self._subscriptions[follower.topic])

    def read_here(self, saved: Update) -> EarlyReading | None:
        """In the thread that has saved a game, since waking another would cost a tenth of a move.

        The mover then waits for one query, of the followers' tokens. `announce` must follow.
        """
        subscription = self._subscriptions.get(saved.game.id)
        if not subscription or len(subscription.mailboxes) > _MOST_READ_BY_MOVER:
            return None
        # The loop may be changing them, but `list` copies in one step of the interpreter.
        followers = list(subscription.mailboxes)
        if not (followers and subscription.lock.acquire(blocking=False)):
            return None
        if not following.is_next(saved, followers):
            subscription.lock.release()
            return None
        try:
            reading = subscription.source.read(subscription.topic, followers, saved)
        except Exception as error:
            reading = _failed(followers, error)
        return EarlyReading(subscription, followers, reading)

    def announce(self, topics: Iterable[UUID], early: EarlyReading | None = None) -> None:
        for subscription in filter(None, map(self._subscriptions.get, topics)):
            subscription.announced_at = time.monotonic()
            if not early or subscription is not early.subscription:
                self._read(subscription)
        if early:
            subscription, followers, reading = early
            # Whoever has entered meanwhile may have read the game before this change.
            subscription.changed_since |= bool(subscription.mailboxes.keys() - followers)
            self._tell(subscription, reading)

    async def keep_checking(self) -> None:
        while True:
            began, checks = time.monotonic(), self._check(self._subscriptions.values())
            for topic, subscription in list(self._subscriptions.items()):
                if not subscription.mailboxes and subscription.left_at < began - _LINGER_SECONDS:
                    del self._subscriptions[topic]
                    self.relay.unsubscribe(topic)
            await asyncio.gather(asyncio.sleep(_CHECK_SECONDS), *checks, return_exceptions=True)

    def close(self) -> None:
        """End every wait now."""
        self.closing = True
        for subscription in self._subscriptions.values():
            for mailbox in subscription.mailboxes.values():
                mailbox.nudge()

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

    def _subscribe(self, follower: Follower) -> _Subscription:
        self._subscriptions[follower.topic] = _Subscription(follower.topic, follower.source)
        self.relay.subscribe(follower.topic)
        return self._subscriptions[follower.topic]

    def _subscribed(self, topics: Iterable[UUID]) -> None:
        subscriptions = list(filter(None, map(self._subscriptions.get, topics)))
        self._check(subscriptions)
        for subscription in subscriptions:
            subscription.announced_at = time.monotonic()
            # A reading that is under way may have begun before we could hear.
            subscription.changed_since |= subscription.lock.locked()

    def _check(self, subscriptions: Iterable[_Subscription]) -> list[asyncio.Future[_Stamps]]:
        """Read each topic whose stamp is not what its followers have."""
        by_source, checks = defaultdict(list), []
        for subscription in subscriptions:
            if subscription.mailboxes:
                by_source[subscription.source].append(subscription)
        for source, alike in by_source.items():
            for start in range(0, len(alike), _CHECKED_AT_ONCE):
                some = alike[start : start + _CHECKED_AT_ONCE]
                ask = partial(source.stamps, [subscription.topic for subscription in some])
                checks.append(self._threads.run(ask, _CHECKS, answers.DEADLINE_SECONDS))
                checks[-1].add_done_callback(partial(self._compare, some, time.monotonic()))
        return checks

    def _compare(
        self, subscriptions: list[_Subscription], began: float, done: asyncio.Future[_Stamps]
    ) -> None:
        if done.cancelled():
            return
        if error := done.exception():
            # Nobody is turned away for it: the next check may succeed.
            _failure(error)
            return
        for subscription in subscriptions:
            stamp = done.result().get(subscription.topic)
            if any(follower.stamp != stamp for follower in subscription.mailboxes):
                if subscription.announced_at < began and not subscription.lock.locked():
                    metrics.LATE.inc()
                self._read(subscription)

    def _read(self, subscription: _Subscription) -> None:
        followers = list(subscription.mailboxes)
        subscription.changed_since = False
        if not followers:
            return
        if not subscription.lock.acquire(blocking=False):
            subscription.changed_since = True
            return

        def tell(job: asyncio.Future[Reading]) -> None:
            if job.cancelled():
                self._end_reading(subscription)
            else:
                error = job.exception()
                self._tell(subscription, _failed(followers, error) if error else job.result())

        read = partial(subscription.source.read, subscription.topic, followers, None)
        subscription.job = self._threads.run(read, _READINGS, answers.DEADLINE_SECONDS)
        subscription.job.add_done_callback(tell)

    def _tell(self, subscription: _Subscription, reading: Reading) -> None:
        for follower, item in reading.news.items():
            if mailbox := subscription.mailboxes.get(follower):
                mailbox.deliver(item)
                up_to_date = isinstance(item, bytes) and not subscription.changed_since
                if up_to_date and not (follower.streams or follower.impatient):
                    # A copy, since the next reading may move this one on before it has left.
                    resumed = replace(follower, changes_at=reading.changes_at)
                    mailbox.resumes_at = Place(resumed, time.monotonic())
        self._set_alarm(subscription, reading.changes_at if subscription.mailboxes else None)
        self._end_reading(subscription)

    def _end_reading(self, subscription: _Subscription) -> None:
        subscription.job = None
        subscription.lock.release()
        if subscription.changed_since:
            self._read(subscription)

    def _set_alarm(self, subscription: _Subscription, changes_at: dt.datetime | None) -> None:
        if subscription.alarm:
            subscription.alarm.cancel()
        if changes_at:
            seconds = (changes_at - timezone.now()).total_seconds()
            # A deadline that a reading has left in the past is a broken game's, so do not spin.
            delay = seconds if seconds > 0 else 1
            subscription.alarm = asyncio.get_running_loop().call_later(
                delay, self._read, subscription
            )

    def _leave(self, subscription: _Subscription) -> None:
        subscription.left_at = time.monotonic()
        self._set_alarm(subscription, None)
        if subscription.job:
            subscription.job.cancel()


def _failed(followers: Iterable[Follower], error: BaseException) -> Reading:
    return Reading(None, dict.fromkeys(followers, _failure(error)))


def _failure(error: BaseException) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Busy | OperationalError | InterfaceError):
        logger.warning("followers could not be told", exc_info=error)
        return BUSY
    logger.error("a reading failed", exc_info=error)
    return FAILED

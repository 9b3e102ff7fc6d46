"""Announcements to and from other processes, sent after the commit. Nobody waits for one.

Any may be lost, with a process or with the carrier. `waiters` then finds the change by itself.
"""

import asyncio
import logging
import os
import secrets
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from uuid import UUID

from games.services import signals
from liarsdice_api.server import carriers
from liarsdice_api.server.carriers import Carrier

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_ANSWER_SECONDS = 5
# A server that is frozen, or that a failover has left behind, is as silent as an idle one.
_PING_SECONDS = 5
_FROM_COMMAND = "relay from a command"


class Relay:
    """Used from one event loop. What is asked during a round trip goes out together in the next.

    `heard` gets each topic that another process announces. `subscribed` gets topics from the moment
    that they would be heard, and so all of them again after a reconnection.
    """

    def __init__(
        self,
        heard: Callable[[UUID], None] = lambda _: None,
        subscribed: Callable[[Collection[UUID]], None] = lambda _: None,
    ) -> None:
        self._heard, self._subscribed = heard, subscribed
        self._name = secrets.token_hex(8)
        self._followed: set[UUID] = set()
        # Yet to be sent: topics followed or dropped, and topics announced.
        self._changed: set[UUID] = set()
        self._outgoing: set[UUID] = set()
        self._ping_due = False
        self._work, self._sent = asyncio.Event(), asyncio.Event()
        self._sent.set()

    def publish(self, topics: Collection[UUID]) -> None:
        self._outgoing.update(topics)
        self._sent.clear()
        self._work.set()

    def subscribe(self, topic: UUID) -> None:
        self._followed.add(topic)
        self._changed.add(topic)
        self._work.set()

    def unsubscribe(self, topic: UUID) -> None:
        self._followed.remove(topic)
        self._changed.add(topic)
        self._work.set()

    async def flush(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._sent.wait()

    async def run(self) -> None:
        while True:
            try:
                await self._run_on(carriers.new())
            except* Exception as errors:
                logger.warning(
                    "cut off from the other processes; trying again", exc_info=errors.exceptions[0]
                )
            self._outgoing.clear()
            self._sent.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _run_on(self, carrier: Carrier) -> None:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await carrier.open()
            self._changed = set(self._followed)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(carrier.listen(self._hear))
                tasks.create_task(self._ping())
                while await self._work.wait():
                    self._work.clear()
                    async with asyncio.timeout(_ANSWER_SECONDS):
                        await self._send(carrier)
        finally:
            await carrier.close()

    async def _send(self, carrier: Carrier) -> None:
        if self._outgoing:
            topics, self._outgoing = self._outgoing, set()
            await carrier.publish(topics, self._name)
        if not self._outgoing:
            self._sent.set()
        if self._changed or self._ping_due:
            added, dropped = self._changed & self._followed, self._changed - self._followed
            self._changed, self._ping_due = set(), False
            await carrier.subscribe(added, dropped)
            self._subscribed(added)

    async def _ping(self) -> None:
        while True:
            self._ping_due = True
            self._work.set()
            await asyncio.sleep(_PING_SECONDS)

    def _hear(self, topic: UUID, sender: str) -> None:
        if sender != self._name:
            self._heard(topic)


@contextmanager
def for_command() -> Iterator[None]:
    """A worker or a command has no event loop, so its first change starts one in a thread."""
    signals.game_changed.connect(_publish_from_command, dispatch_uid=_FROM_COMMAND)
    try:
        yield
    finally:
        if _in_thread.cache_info().currsize:
            relay, loop = _in_thread(os.getpid())
            asyncio.run_coroutine_threadsafe(relay.flush(2), loop).result()


def take_over(receiver: Callable[..., None]) -> None:
    """A server has a loop and a relay of its own."""
    signals.game_changed.disconnect(dispatch_uid=_FROM_COMMAND)
    signals.game_changed.connect(receiver)


def _publish_from_command(topics: Collection[UUID], **_: object) -> None:
    relay, loop = _in_thread(os.getpid())
    loop.call_soon_threadsafe(relay.publish, topics)


@cache
def _in_thread(pid: int) -> tuple[Relay, asyncio.AbstractEventLoop]:
    """By process, since a worker's children are forked and inherit no thread."""
    relay, loop = Relay(), asyncio.new_event_loop()
    threading.Thread(target=loop.run_until_complete, args=[relay.run()], daemon=True).start()
    return relay, loop

"""Where news waits between a reading and the request that sends it."""

import asyncio
from typing import NamedTuple

from games.api.http.following import Follower
from games.errors import Refused


class Place(NamedTuple):
    """Where a follower stands in its topic."""

    follower: Follower
    # A monotonic time. The follower has every change that was announced before it.
    read_at: float


class Mailbox:
    """One follower's news, in the order it is to be sent."""

    __slots__ = ("_arrival", "_news", "resumes_at")

    def __init__(self) -> None:
        # Where a long poll's news leaves it, if it can go on from there without its view.
        self.resumes_at: Place | None = None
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

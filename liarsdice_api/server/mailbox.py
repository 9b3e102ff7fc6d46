"""Where news waits between a reading and the request that sends it."""

import asyncio

from games.errors import Refused


class Mailbox:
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

"""The room where requests wait for a game to change. A waiter is a future and little else.

No wake-up is lost because a view subscribes before it reads, and a wake-up that arrives
while the view is still running is remembered.
"""

import asyncio
import datetime as dt
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.errors import Refused
from liarsdice_api import metrics


class Room:
    """Views call in from their threads. Waking is done on the event loop."""

    def __init__(self) -> None:
        self.closing = False
        self._lock = threading.Lock()
        self._watchers: defaultdict[UUID, set[Waiter]] = defaultdict(set)
        self._held: dict[Waiter, str] = {}
        self._held_by_client: Counter[str] = Counter()

    def watch(self, waiter: "Waiter", game_id: UUID) -> None:
        with self._lock:
            self._watchers[game_id].add(waiter)

    def admit(self, waiter: "Waiter", client: str, allowance: int) -> None:
        with self._lock:
            if waiter in self._held:
                return
            if settings.RATE_LIMITS and self._held_by_client[client] >= allowance:
                detail = f"You already have {allowance} requests waiting."
                raise Refused("throttled", detail, retry_after=1)
            if len(self._held) >= settings.MAX_WAITERS:
                raise Refused("unavailable", "Too many requests are waiting here.", retry_after=2)
            self._held[waiter] = client
            self._held_by_client[client] += 1
            metrics.WAITING.inc()

    def leave(self, waiter: "Waiter", game_id: UUID) -> None:
        with self._lock:
            self._watchers[game_id].discard(waiter)
            if not self._watchers[game_id]:
                del self._watchers[game_id]
            if (client := self._held.pop(waiter, None)) is not None:
                metrics.WAITING.dec()
                self._held_by_client[client] -= 1
                if not self._held_by_client[client]:
                    del self._held_by_client[client]

    def is_watched(self, game_id: UUID) -> bool:
        with self._lock:
            return game_id in self._watchers

    def wake(self, game_id: UUID) -> None:
        with self._lock:
            for waiter in self._watchers.get(game_id, ()):
                waiter.wake()

    def wake_all(self) -> None:
        with self._lock:
            game_ids = list(self._watchers)
        for game_id in game_ids:
            self.wake(game_id)

    def close(self) -> None:
        """Answer everyone now, and hold nobody new."""
        self.closing = True
        self.wake_all()


class Waiter:
    """One request's place in the room. See `games.api.waiting` for the view's side."""

    def __init__(self, room: Room) -> None:
        self.resumed = False
        self._room = room
        self._arrived = time.monotonic()
        self._game_id: UUID | None = None
        self._woken = asyncio.Event()
        self._hold_for: float | None = None

    @property
    def held(self) -> bool:
        return self._hold_for is not None

    def watch(self, game_id: UUID) -> None:
        self._game_id = game_id
        self._room.watch(self, game_id)

    def hold(self, client: str, allowance: int, seconds: int, due_at: dt.datetime | None) -> None:
        left = self._arrived + seconds - time.monotonic()
        if left > 0 and not self._room.closing:
            self._room.admit(self, client, allowance)
            self._hold_for = (
                min(left, (due_at - timezone.now()).total_seconds()) if due_at else left
            )

    def wake(self) -> None:
        self._woken.set()

    async def park(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._hold_for):
                await self._woken.wait()
        self._woken.clear()
        self._hold_for, self.resumed = None, True

    def leave(self) -> None:
        if self._game_id:
            self._room.leave(self, self._game_id)

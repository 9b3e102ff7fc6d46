"""The few threads that run Django, each with a database connection of its own."""

import asyncio
import contextvars
import select
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connections

T = TypeVar("T")

# Enough to overlap commits. More would only take turns at the interpreter's lock.
THREADS = 4


class Threads:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(THREADS, thread_name_prefix="django")

    async def start(self) -> None:
        """Start every thread and connect it now, not during the first rush."""
        everyone = threading.Barrier(THREADS)

        def connect() -> None:
            everyone.wait()
            with suppress(Error):
                connections[DEFAULT_DB_ALIAS].ensure_connection()

        await asyncio.gather(*(self.run(connect) for _ in range(THREADS)))

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        context = contextvars.copy_context()
        return asyncio.get_running_loop().run_in_executor(self._pool, context.run, _fresh, work)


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

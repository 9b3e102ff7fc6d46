"""What takes an announcement from one process to the others: Redis, or else PostgreSQL.

An announcement is a topic and the name of the process that made it, and so holds no secret.
Each topic has a channel of its own, so a process hears only of those that it follows.
"""

import asyncio
import os
from collections.abc import Callable, Collection, Iterable
from typing import Any
from uuid import UUID

import psycopg
from django.conf import settings
from django.db import connection
from django.db.utils import ConnectionHandler
from psycopg import pq
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

APPLICATION_NAME = "liarsdice listener"

# Called with a topic and who announced it.
Heard = Callable[[UUID, str], None]


class Carrier:
    """One try at staying connected. This one is for SQLite alone, which has no other process.

    `subscribe` and `publish` are called one at a time, while `listen` runs, and return once they
    have taken effect. The caller sets the deadlines, and after any error starts a new carrier.
    """

    async def open(self) -> None:
        pass

    async def close(self) -> None:
        pass

    async def listen(self, heard: Heard) -> None:
        pass

    async def subscribe(self, added: Collection[UUID], dropped: Collection[UUID]) -> None:
        """With no topics it still makes a round trip, which shows that we would hear."""

    async def publish(self, topics: Collection[UUID], sender: str) -> None:
        pass


def new() -> Carrier:
    if settings.REDIS:
        return RedisCarrier(settings.REDIS)
    return PostgresCarrier() if connection.vendor == "postgresql" else Carrier()


class RedisCarrier(Carrier):
    def __init__(self, address: dict[str, Any]) -> None:
        # Channels belong to the whole server, whichever database a client has selected.
        self._prefix = f"liarsdice:{address.get('db', 0)}:"
        # A connection that the library had quietly replaced would have no subscriptions.
        never = Retry(NoBackoff(), retries=0)
        pool = Redis(**address, protocol=2, retry=never, socket_timeout=None).connection_pool
        self._listening, self._publishing = (pool.make_connection() for _ in range(2))  # type: ignore[no-untyped-call]
        self._answered = asyncio.Event()

    async def open(self) -> None:
        await self._listening.connect()
        await self._publishing.connect()

    async def close(self) -> None:
        await self._listening.disconnect(nowait=True)
        await self._publishing.disconnect(nowait=True)

    async def listen(self, heard: Heard) -> None:
        while True:
            match await self._listening.read_response():
                case [b"message", channel, sender]:
                    heard(UUID(channel[len(self._prefix) :].decode()), sender.decode())
                case b"PONG" | [b"pong", _]:
                    self._answered.set()

    async def subscribe(self, added: Collection[UUID], dropped: Collection[UUID]) -> None:
        changes = {"SUBSCRIBE": added, "UNSUBSCRIBE": dropped}
        commands = [(verb, *self._channels(topics)) for verb, topics in changes.items() if topics]
        self._answered.clear()
        await self._listening.send_packed_command(
            self._listening.pack_commands([*commands, ("PING",)])
        )
        await self._answered.wait()

    async def publish(self, topics: Collection[UUID], sender: str) -> None:
        commands = [("PUBLISH", channel, sender) for channel in self._channels(topics)]
        await self._publishing.send_packed_command(self._publishing.pack_commands(commands))
        for _ in commands:
            await self._publishing.read_response()

    def _channels(self, topics: Iterable[UUID]) -> list[str]:
        return [self._prefix + topic.hex for topic in topics]


def direct_params() -> dict[str, Any]:
    """Straight to PostgreSQL: a pooler would hand our session to someone else."""
    direct = ConnectionHandler(
        {"default": settings.DIRECT_DATABASE or settings.DATABASES["default"]}
    )
    params: dict[str, Any] = direct["default"].get_connection_params()
    del params["cursor_factory"]
    return params | {"autocommit": True, "prepare_threshold": None}


class PostgresCarrier(Carrier):
    """LISTEN and NOTIFY, on one connection.

    Commits that notify pass one at a time through a lock. These write nothing, so none holds it
    while the disk is flushed. It uses libpq's own calls, since psycopg's listen or ask, never both.
    """

    _PREFIX = "liarsdice_"

    def __init__(self) -> None:
        self._db: psycopg.AsyncConnection | None = None
        self._answered = asyncio.Event()

    async def open(self) -> None:
        params = direct_params()
        params["application_name"] = APPLICATION_NAME
        self._db = await psycopg.AsyncConnection.connect(**params)
        self._libpq = self._db.pgconn

    async def close(self) -> None:
        if self._db:
            await self._db.close()

    async def listen(self, heard: Heard) -> None:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        # At an error libpq closes its own, whose number a client's socket could then take.
        socket = os.dup(self._libpq.socket)
        loop.add_reader(socket, readable.set)
        try:
            while await readable.wait():
                readable.clear()
                self._take_in(heard)
        finally:
            loop.remove_reader(socket)
            os.close(socket)

    async def subscribe(self, added: Collection[UUID], dropped: Collection[UUID]) -> None:
        statements = [f"LISTEN {self._PREFIX}{topic.hex}" for topic in added]
        statements += [f"UNLISTEN {self._PREFIX}{topic.hex}" for topic in dropped]
        await self._ask(";".join(statements))

    async def publish(self, topics: Collection[UUID], sender: str) -> None:
        channels = ",".join(self._PREFIX + topic.hex for topic in topics)
        await self._ask(
            f"SELECT count(pg_notify(c, '{sender}')) FROM unnest('{{{channels}}}'::text[]) c"
        )

    async def _ask(self, statements: str) -> None:
        self._answered.clear()
        self._libpq.send_query(statements.encode())
        while self._libpq.flush():
            await asyncio.sleep(0.01)
        await self._answered.wait()

    def _take_in(self, heard: Heard) -> None:
        libpq = self._libpq
        libpq.consume_input()
        while not libpq.is_busy():
            if (result := libpq.get_result()) is None:
                self._answered.set()
                break
            if result.status == pq.ExecStatus.FATAL_ERROR:
                raise psycopg.OperationalError(result.get_error_message())
        while notice := libpq.notifies():
            heard(UUID(notice.relname[len(self._PREFIX) :].decode()), notice.extra.decode())

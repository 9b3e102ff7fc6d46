"""Hearing of changes that other processes make, through PostgreSQL's LISTEN."""

import asyncio
import logging
import time
from typing import Any
from uuid import UUID

import psycopg
from django.conf import settings
from django.db.utils import ConnectionHandler

from games.database import bounds
from games.models.statements import CHANNEL
from liarsdice_api.server.room import Room

logger = logging.getLogger(__name__)

APPLICATION_NAME = "liarsdice listener"
_RETRY_SECONDS = 0.5
_PING_SECONDS = 5
_POLL_SECONDS = 2


def connection_params() -> dict[str, Any]:
    """Straight to PostgreSQL: a pooler would hand our session to someone else."""
    direct = ConnectionHandler(
        {"default": settings.DIRECT_DATABASE or settings.DATABASES["default"]}
    )
    params: dict[str, Any] = direct["default"].get_connection_params()
    del params["cursor_factory"]
    return params | {"autocommit": True, "prepare_threshold": None}


async def listen(room: Room) -> None:
    params = connection_params()
    params["application_name"] = APPLICATION_NAME
    polled_at = time.monotonic()
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**params) as db:
                await _listen_on(db, room)
        except (psycopg.Error, ValueError, TimeoutError) as error:
            logger.warning("not listening for changes; trying again", exc_info=error)
            await asyncio.sleep(_RETRY_SECONDS)
            # Play may be going on through a pooler, or on the connections that we still have.
            if time.monotonic() > polled_at + _POLL_SECONDS:
                polled_at = time.monotonic()
                room.announce_all()


async def _listen_on(db: psycopg.AsyncConnection, room: Room) -> None:
    await _ask(db, f"LISTEN {CHANNEL}")
    # Whatever was announced while nobody listened is gone, so every topic is read again.
    room.announce_all()
    while True:
        async for notice in db.notifies(timeout=_PING_SECONDS):
            room.announce(map(UUID, notice.payload.split(" ")))
        # A server that a failover has left behind is as silent as one with nothing to say.
        await _ask(db, "SELECT 1")


async def _ask(db: psycopg.AsyncConnection, statement: str) -> None:
    async with asyncio.timeout(bounds.ANSWER_SECONDS):
        await db.execute(statement)

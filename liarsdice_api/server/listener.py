"""Hearing of changes that other processes make, through PostgreSQL's LISTEN."""

import asyncio
import logging
from uuid import UUID

import psycopg
from django.db import connection

from games.models.statements import CHANNEL
from liarsdice_api.server.waiting import Room

logger = logging.getLogger(__name__)

APPLICATION_NAME = "liarsdice listener"
_RETRY_SECONDS = 0.5


async def listen(room: Room) -> None:
    params = connection.get_connection_params()
    params["application_name"] = APPLICATION_NAME
    del params["cursor_factory"]
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(**params, autocommit=True) as db:
                await db.execute(f"LISTEN {CHANNEL}")
                # Whatever was announced while nobody listened is gone, so everyone looks again.
                room.wake_all()
                async for notice in db.notifies():
                    room.wake(UUID(notice.payload))
        except (psycopg.Error, ValueError) as error:
            logger.warning("not listening for changes; trying again", exc_info=error)
            await asyncio.sleep(_RETRY_SECONDS)

"""What runs beside the requests, from start-up to shutdown."""

import asyncio
import gc
import logging
import signal
import time
from types import FrameType
from uuid import UUID

from a2wsgi.asgi_typing import Receive, Send
from django.conf import settings
from django.db import connection
from django.urls import get_resolver
from django.utils.module_loading import import_string

from games.bots import master
from games.services import signals
from liarsdice_api.celery import JOBS_AT_ONCE, SCHEDULE
from liarsdice_api.server import listener
from liarsdice_api.server.room import Room
from liarsdice_api.server.threads import Threads

logger = logging.getLogger(__name__)


async def run(threads: Threads, room: Room, receive: Receive, send: Send) -> None:
    await receive()
    loop = asyncio.get_running_loop()

    def announce_here(topics: set[UUID], **_: object) -> None:
        loop.call_soon_threadsafe(room.announce, topics)

    for stop in (signal.SIGINT, signal.SIGTERM):
        _close_room_on(stop, room, loop)
    threads.start()
    _warm_up()

    chores = []
    if connection.vendor == "postgresql":
        chores.append(asyncio.create_task(listener.listen(room)))
    else:
        signals.game_changed.connect(announce_here)
    if not settings.REDIS:
        workers = Threads(JOBS_AT_ONCE, share=1)
        workers.start()
        chores += [asyncio.create_task(_repeat(workers, *job)) for job in SCHEDULE.items()]
    await send({"type": "lifespan.startup.complete"})

    await receive()
    for chore in chores:
        chore.cancel()
    if chores:
        # The listener takes its leave of PostgreSQL, which may be frozen.
        await asyncio.wait(chores, timeout=0.5)
    await send({"type": "lifespan.shutdown.complete"})


def _warm_up() -> None:
    """Load what the first requests would, and spare the collector from ever scanning it."""
    get_resolver().resolve("/")
    master.shipped()
    gc.freeze()


def _close_room_on(stop: signal.Signals, room: Room, loop: asyncio.AbstractEventLoop) -> None:
    """uvicorn waits for open requests before it announces shutdown, so we hear the signal too."""
    uvicorns = signal.getsignal(stop)

    def handler(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(room.close)
        if callable(uvicorns):
            uvicorns(number, frame)

    signal.signal(stop, handler)


async def _repeat(threads: Threads, job: str, seconds: int) -> None:
    """With no broker there is no Celery, so the server does the timed jobs itself."""
    while True:
        began = time.monotonic()
        try:
            await threads.run(import_string(job).run, (job,), patience=60)
        except Exception:
            logger.exception("%s failed", job)
        await asyncio.sleep(began + seconds - time.monotonic())

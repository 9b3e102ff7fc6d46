"""What runs beside the requests, from start-up to shutdown."""

import asyncio
import gc
import logging
import signal
import time
from collections.abc import Collection
from contextlib import suppress
from types import FrameType
from uuid import UUID

from a2wsgi.asgi_typing import Receive, Send
from django.conf import settings
from django.urls import get_resolver
from django.utils.module_loading import import_string

from games.bots import master
from games.services.play.drafts import Update
from liarsdice_api import watchdog
from liarsdice_api.celery import JOBS_AT_ONCE, SCHEDULE
from liarsdice_api.server import relay
from liarsdice_api.server.threads import Busy, Threads
from liarsdice_api.server.waiters import EarlyReading, Waiters

logger = logging.getLogger(__name__)


async def run(threads: Threads, waiters: Waiters, receive: Receive, send: Send) -> None:
    await receive()
    loop = asyncio.get_running_loop()

    def announce(topics: Collection[UUID], early: EarlyReading | None) -> None:
        waiters.announce(topics, early)
        waiters.relay.publish(topics)

    def hand_to_loop(topics: Collection[UUID], saved: Update | None, **_: object) -> None:
        loop.call_soon_threadsafe(announce, topics, waiters.read_here(saved) if saved else None)

    for stop in (signal.SIGINT, signal.SIGTERM):
        _release_waiters_on(stop, waiters, loop)
    threads.start()
    _warm_up()

    relay.take_over(hand_to_loop)
    always = _show_progress(threads), waiters.relay.run(), waiters.keep_checking()
    chores = [asyncio.create_task(chore) for chore in always]
    if not settings.REDIS:
        workers = Threads(JOBS_AT_ONCE, share=1)
        workers.start()
        chores += [asyncio.create_task(_repeat(workers, *job)) for job in SCHEDULE.items()]
        chores.append(asyncio.create_task(_show_progress(workers)))
    await send({"type": "lifespan.startup.complete"})

    await receive()
    await waiters.relay.flush(0.5)
    for chore in chores:
        chore.cancel()
    # The relay takes its leave of a server that may be frozen.
    await asyncio.wait(chores, timeout=0.5)
    await send({"type": "lifespan.shutdown.complete"})


def _warm_up() -> None:
    """Load what the first requests would, and spare the collector from ever scanning it."""
    get_resolver().resolve("/")
    master.shipped()
    gc.freeze()
    # By default it runs every few requests, and so takes all that are queued for long-lived.
    gc.set_threshold(10_000, 5, 5)


def _release_waiters_on(
    stop: signal.Signals, waiters: Waiters, loop: asyncio.AbstractEventLoop
) -> None:
    """uvicorn waits for open requests before it announces shutdown, so we hear the signal too."""
    uvicorns = signal.getsignal(stop)

    def handler(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(waiters.close)
        if callable(uvicorns):
            uvicorns(number, frame)

    signal.signal(stop, handler)


async def _show_progress(threads: Threads) -> None:
    """It takes both the event loop and one of the threads to get an errand done."""
    dog = watchdog.Watchdog("this server's threads are stuck")
    dog.start()
    while True:
        await asyncio.sleep(watchdog.LOOK_SECONDS)
        with suppress(Busy):
            await threads.run(dog.progress, ("watchdog",), patience=60)


async def _repeat(threads: Threads, job: str, seconds: int) -> None:
    """With no broker there is no Celery, so the server does the timed jobs itself."""
    while True:
        began = time.monotonic()
        try:
            await threads.run(import_string(job).run, (job,), patience=60)
        except Exception:
            logger.exception("%s failed", job)
        await asyncio.sleep(began + seconds - time.monotonic())

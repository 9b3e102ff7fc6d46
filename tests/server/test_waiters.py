"""Races within one turn of the event loop, which no client could time."""

import asyncio
import datetime as dt
import time
from types import SimpleNamespace
from uuid import uuid4

from django.utils import timezone

from games.api.http.following import Caller, Follower, Source
from liarsdice_api.server.mailbox import Place
from liarsdice_api.server.waiters import Waiters
from tests.support.programs import PATIENCE


def test_a_reading_that_its_follower_left_does_not_cancel_the_next_ones_deadline():
    topic, caller = uuid4(), Caller(None, None, "client", 9, "site", None)

    def follower():
        deadline = timezone.now() + dt.timedelta(seconds=0.1)
        return Follower(topic, Source(list, list, dict), caller, 1, (1, 0), deadline, 20)

    async def readings():
        begun = asyncio.Queue()

        def run(*_):
            begun.put_nowait(job := asyncio.get_running_loop().create_future())
            return job

        waiters = Waiters(SimpleNamespace(run=run))
        with waiters.enter(Place(follower(), time.monotonic())):
            waiters.announce([topic])
        with waiters.enter(Place(follower(), time.monotonic())):
            async with asyncio.timeout(PATIENCE):
                return [(await begun.get()).cancelled() for _ in range(2)]

    assert asyncio.run(readings()) == [True, False]

"""Queueing the timed jobs. Each catches up by itself, so beat has nothing to remember."""

import logging
import time
from typing import Any

from celery import beat

from liarsdice_api.celery import SCHEDULE, jobs_queued
from liarsdice_api.watchdog import Watchdog

logger = logging.getLogger(__name__)

# With no worker running, jobs would pile up for ever.
MAX_QUEUED = 3 * len(SCHEDULE)
_REST_SECONDS = 1


class Scheduler(beat.Scheduler):
    """It goes by the monotonic clock. Celery's own queues nothing after the date is set back."""

    def setup_schedule(self) -> None:
        self._due = dict.fromkeys(SCHEDULE, time.monotonic())
        self._broker = self.app.connection_for_write()
        self._watchdog = Watchdog("beat is stuck")
        self._watchdog.start()

    def tick(self, *_: Any, **__: Any) -> float:
        """Queue the job that is due first, and answer for how long to sleep."""
        self._watchdog.progress()
        job, now = min(self._due, key=self._due.__getitem__), time.monotonic()
        if now < self._due[job]:
            return self._due[job] - now
        try:
            self._queue(job)
        except Exception as error:
            logger.warning("jobs cannot be queued; trying again", exc_info=error)
            self._replace_connection()
            return _REST_SECONDS
        return 0

    def _queue(self, job: str) -> None:
        self._due[job] = time.monotonic() + SCHEDULE[job]
        if jobs_queued(self._broker) < MAX_QUEUED:
            self.app.send_task(job, connection=self._broker, retry=False, ignore_result=True)

    def _replace_connection(self) -> None:
        """kombu never revives a channel that lost its connection in the middle of a call."""
        self._broker.collect()
        self._broker = self.app.connection_for_write()

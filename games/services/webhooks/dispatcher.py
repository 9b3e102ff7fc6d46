"""Delivering notices beside the timed jobs.

Only a few jobs run at once, and turn clocks need one of those places. So the job only starts the
dispatcher, as a thread of its process, and never waits for a receiver. The threads are daemons:
whatever they hold when the process ends comes due again.
"""

import logging
import threading
import time
from collections import Counter
from queue import Empty, SimpleQueue

from django.db import connection

from games.models import Notice
from games.services.webhooks import deliveries, endpoints, notices, sending
from games.services.webhooks.deliveries import Outcome

logger = logging.getLogger(__name__)

# While it waits for slow receivers, it looks for new notices this often.
_LOOK_EVERY = 0.5
# Outcomes that come this close together share a write, which also leaves SQLite to other writers.
_GATHER_FOR = 0.02

_running = threading.Lock()


def start() -> None:
    if deliveries.any_due() and not _running.locked():
        threading.Thread(target=_run, daemon=True).start()


def deliver_due() -> None:
    """Until nothing is due or under way. Each try has a thread, which needs no database."""
    under_way: Counter[int] = Counter()
    outcomes: SimpleQueue[Outcome] = SimpleQueue()
    trusted = sending.trusted_authorities()

    def try_once(notice: Notice, request: sending.Request) -> None:
        outcomes.put(Outcome(notice, sending.post(request, trusted)))

    while True:
        for app, claimed in deliveries.claim(under_way):
            under_way[app.id] += len(claimed)
            secrets = endpoints.signing_secrets(app)
            for notice, body in zip(claimed, notices.bodies(app, claimed), strict=True):
                if notices.is_stale(notice):
                    outcomes.put(Outcome(notice, dropped=True))
                else:
                    request = sending.Request(app.webhook_url, notice.webhook_id, body, secrets)
                    threading.Thread(target=try_once, args=[notice, request], daemon=True).start()
        if not under_way.total():
            return
        if ended := _gather(outcomes):
            deliveries.settle(ended)
            under_way.subtract(outcome.notice.app_id for outcome in ended)


def _run() -> None:
    with _running:
        try:
            deliver_due()
        except Exception:
            logger.exception("deliveries stopped, until the next run")
        finally:
            connection.close()


def _gather(outcomes: SimpleQueue[Outcome]) -> list[Outcome]:
    try:
        first = outcomes.get(timeout=_LOOK_EVERY)
    except Empty:
        return []
    time.sleep(_GATHER_FOR)
    return [first, *(outcomes.get() for _ in range(outcomes.qsize()))]

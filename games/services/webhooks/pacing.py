"""How soon a notice is tried again, and how fast an app is posted to.

An app that asks for less, or that fails every try, is paused. After the pause it gets one try at a
time until one succeeds. So however long its backlog, it costs the others one try a second at most.
"""

import datetime as dt
import random
from http import HTTPStatus

from games.models import App
from games.services.webhooks.sending import Failure

# In each process. Every app has its own allowance, so one that hangs holds up only itself.
TRIES_AT_ONCE = 16
OVERLOADED = {
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
}
# Fewer failures in a row may be the fault of those notices, and must not hold up the app's others.
DOWN_AFTER = 16

# In seconds.
FIRST_WAIT, LONGEST_WAIT = 2, 15 * 60
SHORTEST_PAUSE, LONGEST_PAUSE, LONGEST_RETRY_AFTER = 1, 30, 3600
# The share of a wait that chance may take off, so that what failed together is not tried together.
JITTER = 0.25


def tries_at_once(app: App) -> int:
    return 1 if app.paused_until else TRIES_AT_ONCE


def wait(earlier_tries: int) -> dt.timedelta:
    return _backoff(earlier_tries, LONGEST_WAIT)


def pause(failure: Failure, in_a_row: int, earlier_tries: int) -> dt.timedelta | None:
    """For how long to post nothing to an app whose last `in_a_row` tries have failed."""
    if failure.retry_after is not None:
        asked = min(max(failure.retry_after, SHORTEST_PAUSE), LONGEST_RETRY_AFTER)
        return dt.timedelta(seconds=asked)
    if failure.status in OVERLOADED:
        return _backoff(earlier_tries, LONGEST_PAUSE)
    return dt.timedelta(seconds=SHORTEST_PAUSE) if in_a_row >= DOWN_AFTER else None


def _backoff(doublings: int, longest: int) -> dt.timedelta:
    seconds = min(FIRST_WAIT << min(doublings, longest.bit_length()), longest)
    return dt.timedelta(seconds=seconds * random.uniform(1 - JITTER, 1))

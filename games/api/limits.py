"""Rate limits. Brisk play, and a classroom of forty behind one address, stay inside them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.conf import settings

from games.api.counters import counters
from games.errors import Refused


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int

    def charge(self, client: str, amount: int = 1) -> None:
        if not settings.RATE_LIMITS:
            return
        count = counters().add(f"{self.name}:{client}", amount, self.seconds)
        if amount > 0 and count.hits > self.most:
            wait = max(1, math.ceil(count.seconds_left))
            detail = f"Too many {self.name}. Try again in {wait} seconds."
            raise Refused("throttled", detail, retry_after=wait)


PER_TOKEN = Limit("requests", 1200, 60)
# The rest are per address.
WITHOUT_TOKEN = Limit("requests without a token", 6000, 60)
NEW_PLAYERS = Limit("new players", 120, 600)
DAILY_ATTEMPTS = Limit("daily attempts", 300, 600)
WRONG_CODES = Limit("wrong codes", 60, 600)

# Requests waiting at once, in each process.
WAITING_PER_TOKEN = 16
WAITING_PER_ADDRESS = 100


@contextmanager
def guessing(address: str) -> Iterator[None]:
    """Charge for a code before it is tried, so that a burst cannot slip past; refund if right."""
    WRONG_CODES.charge(address)
    wrong = False
    try:
        yield
    except Refused as refused:
        wrong = refused.code == "not_found"
        raise
    finally:
        if not wrong:
            WRONG_CODES.charge(address, -1)

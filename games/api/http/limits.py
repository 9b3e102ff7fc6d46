"""Rate limits. Brisk play, and a classroom of forty behind one address, stay inside them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest

from games.api.http.counters import counters
from games.errors import Refused, try_again
from games.language import Sentence, say

# About what a plain request takes, and how many of them make one costly.
_SECONDS_PER_REQUEST = 0.005
_BYTES_PER_REQUEST = 16 * 1024
_COSTLY = 20
# The key in `request.META` for the limit and the client that a request was counted against.
_ACCOUNT = "liarsdice.account"


class Limit(NamedTuple):
    name: str
    most: int
    seconds: int
    # What to tell someone who has reached it.
    refusal: Sentence
    by_address: bool = True

    def charge(self, client: str, amount: int = 1) -> None:
        if not settings.RATE_LIMITS:
            return
        count = counters().add(f"{self.name}:{client}", amount, self.seconds)
        most = self.most * settings.ADDRESS_LIMIT_FACTOR if self.by_address else self.most
        if amount > 0 and count.hits > most:
            raise try_again(self.refusal, max(1, math.ceil(count.seconds_left)))

    def charge_request(self, request: HttpRequest, client: str) -> None:
        self.charge(client)
        request.META[_ACCOUNT] = self, client


PER_TOKEN = Limit("requests", 1200, 60, say("Too many requests."), by_address=False)
PER_APP = Limit("requests", 30_000, 60, say("Too many requests."), by_address=False)
WITHOUT_TOKEN = Limit(
    "requests without a token", 6000, 60, say("Too many requests without a token.")
)
UNAUTHENTICATED = Limit(
    "requests that were not let in", 600, 60, say("Too many requests that were not let in.")
)
NEW_PLAYERS = Limit("new players", 120, 600, say("Too many new players."))
# Each token brings its own allowance of requests, so those made from codes are counted too.
NEW_TOKENS = Limit("new tokens", 120, 600, say("Too many new tokens."))
NEW_TOKENS_PER_PLAYER = Limit(
    "new tokens for this player",
    30,
    3600,
    say("Too many new tokens for this player."),
    by_address=False,
)
DAILY_ATTEMPTS = Limit("daily attempts", 300, 600, say("Too many daily attempts."))
INVITATIONS = Limit("invitations", 30, 600, say("Too many invitations."), by_address=False)
EXPORTS = Limit("exports", 30, 600, say("Too many exports."), by_address=False)
WRONG_CODES = Limit("wrong codes", 60, 600, say("Too many wrong codes."))

# Requests waiting at once, in each process.
WAITING_PER_TOKEN = 16
WAITING_PER_ADDRESS = 100


def charge_work(request: HttpRequest, seconds: float, file_bytes: int) -> None:
    """Once it is done, count a costly request as the many plain ones that it displaced."""
    cost = round(seconds / _SECONDS_PER_REQUEST + file_bytes / _BYTES_PER_REQUEST)
    if cost >= _COSTLY and _ACCOUNT in request.META:
        limit, client = request.META[_ACCOUNT]
        with suppress(Refused):
            limit.charge(client, cost)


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

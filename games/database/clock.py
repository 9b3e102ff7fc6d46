"""Holding this process's clock to the database's, which every process shares."""

import time
from typing import Any

import psycopg
from django.conf import settings
from django.db import OperationalError

from games.language import Sentence, plural

_TRUSTED_FOR_SECONDS = 5


class WrongClock(OperationalError):
    """To this process the database is away until its clock is put right."""


class Comparison:
    """The two clocks agreed when this was made."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._at, self._steady_at = time.time(), time.monotonic()
        ((theirs,),) = connection.execute("SELECT clock_timestamp()")
        # It was read at some moment between ours, so a slow answer is not taken for skew.
        ahead, behind = self._at - theirs.timestamp(), theirs.timestamp() - time.time()
        if (skew := max(ahead, behind)) > settings.MAX_CLOCK_SKEW:
            raise WrongClock((_ahead if ahead > 0 else _behind)(round(skew)))

    @property
    def holds(self) -> bool:
        """Whether it is recent, and our clock has not been set since."""
        passed = time.monotonic() - self._steady_at
        return passed < _TRUSTED_FOR_SECONDS and abs(time.time() - self._at - passed) < 1


def _ahead(seconds: int) -> Sentence:
    return plural(
        "This server's clock is {seconds:,} second ahead of the database's.",
        "This server's clock is {seconds:,} seconds ahead of the database's.",
        seconds=seconds,
    )


def _behind(seconds: int) -> Sentence:
    return plural(
        "This server's clock is {seconds:,} second behind the database's.",
        "This server's clock is {seconds:,} seconds behind the database's.",
        seconds=seconds,
    )

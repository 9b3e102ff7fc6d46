"""What a player has made of the daily game, over the ranked attempts that they finished."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models.functions import Coalesce

from daily.services.dealing import ONE_DAY
from games.models import Player


class Record(NamedTuple):
    wins: int
    streak: int
    best_streak: int
    days_by_points: Counter[int]


def of(player: Player, today: dt.date) -> Record:
    rows = list(player.attempts.values_list("day_id", "points", Coalesce("game__winner", "winner")))
    streaks = _streaks((day, points) for day, points, _ in rows)
    return Record(
        wins=sum(winner == 0 for _, _, winner in rows),
        streak=_alive(streaks, today),
        best_streak=max(streaks.values(), default=0),
        days_by_points=Counter(points for _, points, _ in rows if points is not None),
    )


def streak(player: Player, date: dt.date) -> int:
    attempts = player.attempts.filter(day__lte=date)
    return _alive(_streaks(attempts.values_list("day_id", "points")), date)


def _streaks(attempts: Iterable[tuple[dt.date, int | None]]) -> dict[dt.date, int]:
    """For each day attempted, the days in a row that end with it.

    An attempt that is still open will count however it ends, so meanwhile it breaks no streak.
    """
    streaks: dict[dt.date, int] = {}
    for day, points in sorted(attempts):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + (points is not None)
    return streaks


def _alive(streaks: dict[dt.date, int], date: dt.date) -> int:
    """A day that is yet to be played breaks no streak."""
    return streaks.get(date) or streaks.get(date - ONE_DAY, 0)

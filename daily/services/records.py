"""What a player has made of the daily game, over the ranked attempts that they finished."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from daily.models import Attempt
from daily.services.dealing import ONE_DAY
from games.models import Player


class Record(NamedTuple):
    wins: int
    streak: int
    best_streak: int
    days_by_points: Counter[int]


def of(player: Player, today: dt.date) -> Record:
    finished = Attempt.objects.filter(player=player, points__isnull=False)
    rows = list(finished.values_list("day_id", "points", "game__winner"))
    streaks = _streaks(day for day, _, _ in rows)
    return Record(
        wins=sum(winner == 0 for _, _, winner in rows),
        streak=_alive(streaks, today),
        best_streak=max(streaks.values(), default=0),
        days_by_points=Counter(points or 0 for _, points, _ in rows),
    )


def streak(player: Player, date: dt.date) -> int:
    finished = player.attempts.filter(day__lte=date, points__isnull=False)
    return _alive(_streaks(finished.values_list("day_id", flat=True)), date)


def _streaks(played: Iterable[dt.date]) -> dict[dt.date, int]:
    """For each day played, the days in a row that end with it."""
    streaks: dict[dt.date, int] = {}
    for day in sorted(played):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + 1
    return streaks


def _alive(streaks: dict[dt.date, int], date: dt.date) -> int:
    """A day that is yet to be played breaks no streak."""
    return streaks.get(date) or streaks.get(date - ONE_DAY, 0)

"""Reading a day's board. No query here grows with the number of results."""

import datetime as dt
from typing import Annotated, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Meta

from daily.models import Attempt, Day
from games.models import Player


class Place(NamedTuple):
    """Where a result stands: more points first, then the earlier finish."""

    points: Annotated[int, Meta(ge=0, lt=2**15)]
    finished_at: Annotated[dt.datetime, Meta(tz=True)]
    id: Annotated[int, Meta(ge=0, lt=2**62)]


class Result(NamedTuple):
    place: Place
    # Both are null once the player is deleted.
    player_id: UUID | None
    name: str | None


class Board:
    """Every rank that one `Board` gives comes from one reading of the tallies."""

    def __init__(self, day: Day) -> None:
        self._listed = day.attempts.filter(listed=True)
        tallies = day.tallies.filter(players__gt=0).order_by("-points")
        self.distribution: dict[int, int] = dict(tallies.values_list("points", "players"))

    @property
    def players(self) -> int:
        return sum(self.distribution.values())

    def rank(self, points: int) -> int:
        return 1 + sum(players for score, players in self.distribution.items() if score > points)

    def rank_of(self, attempt: Attempt) -> int | None:
        return self.rank(attempt.points) if attempt.listed and attempt.points is not None else None

    def result_of(self, player: Player) -> Result | None:
        return next(iter(_read(self._listed.filter(player=player), 1)), None)

    def below(self, place: Place | None, limit: int) -> list[Result]:
        ordered = self._listed.order_by("-points", "finished_at", "id")
        if place is None:
            return _read(ordered, limit)
        # Two ranges of the index, not one OR: the database could only filter by that.
        tied = ordered.filter(points=place.points, finished_at__gte=place.finished_at)
        found = _read(tied.exclude(finished_at=place.finished_at, id__lte=place.id), limit)
        return found + _read(ordered.filter(points__lt=place.points), limit - len(found))

    def above(self, place: Place, limit: int) -> list[Result]:
        ordered = self._listed.order_by("points", "-finished_at", "-id")
        tied = ordered.filter(points=place.points, finished_at__lte=place.finished_at)
        found = _read(tied.exclude(finished_at=place.finished_at, id__gte=place.id), limit)
        found += _read(ordered.filter(points__gt=place.points), limit - len(found))
        return found[::-1]


def _read(attempts: QuerySet[Attempt], limit: int) -> list[Result]:
    rows = attempts.values_list("points", "finished_at", "id", "player_id", "player__name")
    return [
        Result(Place._make(row[:3]), row[3] if row[4] else None, row[4]) for row in rows[:limit]
    ]

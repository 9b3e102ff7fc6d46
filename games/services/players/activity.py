"""New and returning players, and games, by day. Each is counted once, so a month reads cheaply."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from games.models import DayCount, Game, Player, Visit
from games.models.games import first_id_at
from games.services import sweeps

DAYS = 30
WEEK = 7
# Whatever was made longer ago than this has been committed, or never will be.
_SETTLED_AFTER = dt.timedelta(minutes=1)
_DAY = dt.timedelta(days=1)


class Day(NamedTuple):
    """A figure is None for a day that is yet to come, or from before visits were counted."""

    date: dt.date
    players: int
    games: int
    active: int | None
    # In the seven days that end with this one.
    active_in_week: int | None
    # Of its new `players`.
    back_after_day: int | None
    back_after_week: int | None


def count() -> list[DayCount]:
    """Bring the stored days up to date. Two at once each store a true count."""
    sweeps.drain(Visit.objects.all(), _add_visits, sweeps.BATCH)
    now = timezone.now()
    dates = [now.date() - _DAY * age for age in reversed(range(DAYS + WEEK - 1))]
    stored = DayCount.objects.in_bulk(dates)
    days = [stored.get(date) or _uncounted(date) for date in dates]
    for day in days:
        if _extend(day, now - _SETTLED_AFTER):
            DayCount.objects.bulk_create(
                [day],
                update_conflicts=True,
                unique_fields=["date"],
                update_fields=["players", "games", "counted_until"],
            )
    return days


def recent() -> list[Day]:
    """Oldest first, and true to this moment."""
    days = count()
    for day in days:
        _extend(day, _start(day.date + _DAY))
    known = {day.date for day in days if day.visits_known}
    return [_figures(days[start : start + WEEK], known) for start in range(DAYS)]


def _figures(week: list[DayCount], known: set[dt.date]) -> Day:
    """Those of the week's last day."""
    day, new_in_week = week[-1], sum(each.players for each in week)
    whole_week = all(each.visits_known for each in week)
    return Day(
        day.date,
        day.players,
        day.games,
        active=day.players + day.returned if day.visits_known else None,
        active_in_week=new_in_week + day.returned_in_week if whole_week else None,
        back_after_day=day.back_after_day if day.date + _DAY in known else None,
        back_after_week=day.back_after_week if day.date + _DAY * WEEK in known else None,
    )


def _add_visits(ids: list[int]) -> None:
    visits = Visit.objects.filter(id__in=ids)
    gains: defaultdict[dt.date, Counter[str]] = defaultdict(Counter)
    for visit in visits:
        for date, column in _counted_in(visit):
            gains[date][column] += 1
    # In order of date, so that two transactions cannot wait for each other.
    dates = sorted(gains)
    DayCount.objects.bulk_create(map(_uncounted, dates), ignore_conflicts=True)
    for date in dates:
        sums = {column: F(column) + gain for column, gain in gains[date].items()}
        DayCount.objects.filter(date=date).update(**sums)
    visits.delete()


def _counted_in(visit: Visit) -> Iterator[tuple[dt.date, str]]:
    yield visit.date, "returned"
    for week_end in (visit.date + _DAY * ahead for ahead in range(WEEK)):
        # A week that holds their last visit too has counted them already.
        if week_end - visit.last_came >= _DAY * WEEK:
            yield week_end, "returned_in_week"
    if visit.date - visit.joined == _DAY:
        yield visit.joined, "back_after_day"
    if visit.date - visit.joined == _DAY * WEEK:
        yield visit.joined, "back_after_week"


def _uncounted(date: dt.date) -> DayCount:
    return DayCount(date=date, counted_until=_start(date))


def _extend(day: DayCount, until: dt.datetime) -> bool:
    since, until = day.counted_until, min(until, _start(day.date + _DAY))
    if since >= until:
        return False
    day.players += Player.objects.filter(created_at__gte=since, created_at__lt=until).count()
    day.games += Game.objects.filter(id__gte=first_id_at(since), id__lt=first_id_at(until)).count()
    day.counted_until = until
    return True


def _start(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date, dt.time(), dt.UTC)

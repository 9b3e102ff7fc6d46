"""New players and games by day. Each row is counted once, so reading a month stays cheap."""

import datetime as dt

from django.utils import timezone

from games.models import DayCount, Game, Player
from games.models.games import first_id_at

DAYS = 30
# Whatever was made longer ago than this has been committed, or never will be.
_SETTLED_AFTER = dt.timedelta(minutes=1)
_DAY = dt.timedelta(days=1)


def count() -> list[DayCount]:
    """Bring the stored days up to date. Two at once each store a true count."""
    now = timezone.now()
    dates = [now.date() - _DAY * age for age in reversed(range(DAYS))]
    stored = DayCount.objects.in_bulk(dates)
    days = [stored.get(date) or DayCount(date=date, counted_until=_start(date)) for date in dates]
    for day in days:
        if _extend(day, now - _SETTLED_AFTER):
            DayCount.objects.bulk_create(
                [day],
                update_conflicts=True,
                unique_fields=["date"],
                update_fields=["players", "games", "counted_until"],
            )
    return days


def recent() -> list[DayCount]:
    """Oldest first, and true to this moment."""
    days = count()
    for day in days:
        _extend(day, _start(day.date + _DAY))
    return days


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

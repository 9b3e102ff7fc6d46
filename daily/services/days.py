"""Dealing a day, and closing it."""

import datetime as dt

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from daily.models import DailySettings, Day
from games.errors import Refused
from games.models import Game
from games.services import clocks

GRACE = dt.timedelta(hours=1)
CLOSING_BATCH = 200
# A request does this much of a closing at most, and leaves the rest to whoever comes next.
BATCHES_PER_REQUEST = 5
ONE_DAY = dt.timedelta(days=1)


def today() -> dt.date:
    return timezone.localdate(timezone=settings.DAILY_TIME_ZONE)


def current(date: dt.date) -> Day:
    """A day as of now: dealt if it has begun, and closed if its time has come."""
    if date > today():
        raise Refused("not_found", "That day has not begun.")
    day = Day.objects.filter(date=date).first()
    if day is None:
        deal_missing()
        day = Day.objects.filter(date=date).first()
    if day is None:
        raise Refused("not_found", "There was no daily game on that day.")
    if day.is_closed(timezone.now()):
        for _ in range(BATCHES_PER_REQUEST):
            if not _close_some(day):
                break
    return day


def turn() -> None:
    """Deal every day that has begun, and close every day that is due."""
    deal_missing()
    for day in Day.objects.filter(final=False, closes_at__lte=timezone.now()).order_by("date"):
        while _close_some(day):
            pass


def deal_missing() -> None:
    until = today()
    latest = Day.objects.order_by("date").values_list("date", flat=True).last() or until - ONE_DAY
    dates = [latest + ONE_DAY * ahead for ahead in range(1, (until - latest).days + 1)]
    if dates:
        plan = DailySettings.objects.select_related("preset").get()
        # If two deal the same day at once, the first seed stands.
        Day.objects.bulk_create([_new_day(date, plan) for date in dates], ignore_conflicts=True)


def _new_day(date: dt.date, plan: DailySettings) -> Day:
    ends_at = _midnight(date + ONE_DAY)
    return Day(
        date=date,
        starts_at=_midnight(date),
        ends_at=ends_at,
        closes_at=ends_at + GRACE,
        preset=plan.preset.slug,
        rules=plan.preset.rules,
        bots=plan.seated_bots,
    )


def _midnight(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date, dt.time(), settings.DAILY_TIME_ZONE).astimezone(dt.UTC)


def _close_some(day: Day) -> bool:
    """Resign one batch of a closed day's open attempts. True if there is more for us to do."""
    if day.final:
        return False
    still_open = day.attempts.filter(points=None).order_by("id").values_list("game_id", flat=True)
    with transaction.atomic():
        # One closer at a time. The others wait for a last batch, but not for a long backlog.
        backlog = still_open[CLOSING_BATCH:].exists()
        row = Day.objects.filter(date=day.date)
        if not row.select_for_update(no_key=True, skip_locked=backlog).values("date"):
            return False

        batch = list(still_open[:CLOSING_BATCH])
        # Every game before any tally, as a move that is finishing one of them takes its locks.
        list(Game.objects.select_for_update(no_key=True).filter(id__in=batch).values("id"))
        for game_id in batch:
            clocks.current(game_id)
        if len(batch) < CLOSING_BATCH:
            row.update(final=True)
            day.final = True
    return not day.final

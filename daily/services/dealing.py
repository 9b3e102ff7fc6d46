"""Dealing each day as it begins, and undoing what a clock that ran ahead has dealt."""

import datetime as dt

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from daily.models import Attempt, DailySettings, Day
from games.models import Game
from games.tables import kinds

GRACE = dt.timedelta(hours=1)
ONE_DAY = dt.timedelta(days=1)
# Far more than the clocks of two healthy processes differ by.
_CLOCKS_AGREE_WITHIN = dt.timedelta(minutes=10)


def today() -> dt.date:
    return timezone.localdate(timezone=settings.DAILY_TIME_ZONE)


def closing_time(date: dt.date) -> dt.datetime:
    return _midnight(date + ONE_DAY) + GRACE


def dealt(date: dt.date) -> Day | None:
    day = Day.objects.filter(date=date).exclude(_ahead_of_its_time()).first()
    if day is None:
        deal_missing()
        day = Day.objects.filter(date=date).first()
    return day


def deal_missing() -> None:
    _undo_days_ahead()
    until = today()
    begun = Day.objects.filter(date__lte=until).order_by("date").values_list("date", flat=True)
    latest = begun.last() or until - ONE_DAY
    dates = [latest + ONE_DAY * ahead for ahead in range(1, (until - latest).days + 1)]
    if dates:
        plan = DailySettings.objects.select_related("preset").get()
        # If two deal the same day at once, the first seed stands.
        Day.objects.bulk_create([_new_day(date, plan) for date in dates], ignore_conflicts=True)


def _ahead_of_its_time() -> Q:
    soon = timezone.now() + _CLOCKS_AGREE_WITHIN
    return Q(starts_at__gt=soon) | Q(closes_at__gt=soon, final=True)


def _undo_days_ahead() -> None:
    """Forget days that were dealt or closed before their time, to deal them afresh when it comes.

    It may be our clock that is behind, so a day that has results is kept, unless the clock that
    dealt it can be seen to have leapt over the present.
    """
    ahead = Day.objects.filter(_ahead_of_its_time(), date__gte=today() - ONE_DAY)
    if not ahead.exists():
        return
    with transaction.atomic():
        if ahead.filter(date__lte=today() + ONE_DAY, dealt_at__gte=F("ends_at")).exists():
            early = Attempt.objects.filter(day__in=ahead.filter(dealt_at__gt=timezone.now()))
            Game.objects.filter(id__in=early.values("game")).update(kind=kinds.PRACTICE)
            early.delete()
        ahead.filter(attempts=None).delete()


def _new_day(date: dt.date, plan: DailySettings) -> Day:
    return Day(
        date=date,
        starts_at=_midnight(date),
        ends_at=_midnight(date + ONE_DAY),
        closes_at=closing_time(date),
        dealt_at=timezone.now(),
        preset=plan.preset.slug,
        rules=plan.preset.rules,
        bots=plan.seated_bots,
        deal=plan.possible_deal,
    )


def _midnight(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date, dt.time(), settings.DAILY_TIME_ZONE).astimezone(dt.UTC)

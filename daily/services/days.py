"""Reading a day as of now, and closing it when its time has come."""

import datetime as dt
import threading
import time
from collections import deque
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import receiver
from django.utils import timezone

from daily.models import Attempt, Day
from daily.services import dealing
from games.errors import Refused
from games.language import say
from games.models import Game, Setback
from games.services import signals, sweeps
from games.services.play import clocks
from games.services.webhooks import notices

# A request spends this long on a closing at most, and leaves the rest to whoever comes next.
SECONDS_PER_REQUEST = 1.5

_closing = threading.Lock()
# After a share that was not enough, requests rest as long: one list may ask for a hundred games.
_requests_rest_until = 0.0
# A published seed stays so, which spares a list of games a query for each. A page has 100 at most.
_published: deque[bytes] = deque(maxlen=128)


def current(date: dt.date) -> Day:
    if date > dealing.today():
        raise Refused("not_found", say("That day has not begun."))
    day = dealing.dealt(date)
    if day is None:
        raise Refused("not_found", say("There was no daily game on that day."))
    if day.is_closed(timezone.now()) and not day.final:
        _help_to_close(day)
    return day


def before(day: Day) -> dt.date | None:
    earlier = Day.objects.filter(date__lt=day.date).order_by("date")
    return earlier.values_list("date", flat=True).last()


def turn() -> None:
    """Deal every day that has begun, and go on closing those that are due."""
    dealing.deal_missing()
    for day in Day.objects.filter(final=False, closes_at__lte=timezone.now()).order_by("date"):
        _close(day, sweeps.RUN_SECONDS)


@receiver(signals.may_publish_seed)
def is_final(game: Game, **_: Any) -> bool:
    seed = bytes(game.seed)
    day = dealing.dealt(game.day) if game.day and seed not in _published else None
    # A day that was dealt afresh has no more use for its old seed.
    if day and (bytes(day.seed) != seed or current(day.date).final):
        _published.append(seed)
    return seed in _published


def _help_to_close(day: Day) -> None:
    global _requests_rest_until
    if time.monotonic() >= _requests_rest_until:
        _close(day, SECONDS_PER_REQUEST)
        if not day.final:
            _requests_rest_until = time.monotonic() + SECONDS_PER_REQUEST


def _close(day: Day, seconds: float) -> None:
    """Resign the attempts left open, each in a transaction of its own."""
    ends = time.monotonic() + seconds
    # One closer to a process. The others wait for a last few attempts, but not for a backlog.
    backlog = _still_open(day)[sweeps.BATCH :].exists()
    if not _closing.acquire(timeout=0 if backlog else SECONDS_PER_REQUEST):
        return
    try:
        sweeps.sweep(_still_open(day), "game_id", clocks.current, ends - time.monotonic())
    finally:
        _closing.release()
    # A game that cannot be read cannot move either, so the day need not wait for it.
    broken = Setback.objects.filter(failures__gt=0, retry_at__gt=timezone.now()).values("game_id")
    if not _still_open(day).exclude(game_id__in=broken).exists():
        _make_final(day)


@transaction.atomic
def _make_final(day: Day) -> None:
    # Of all who close a day at once, one tells the apps.
    if Day.objects.filter(date=day.date, final=False).update(final=True):
        notices.tell_of_day(day.date)
    day.final = True


def _still_open(day: Day) -> QuerySet[Attempt]:
    return day.attempts.filter(points=None).order_by("id")

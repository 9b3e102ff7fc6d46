"""Each app's feed of results, in which a cursor skips and repeats nothing.

A finish only adds an entry, so no move waits for another. Entries commit in any order, so none has
a position until a reader sees it committed and, under the feed's lock, gives it the next one.

A position is no less than its entry's time in microseconds. So a restored backup numbers its
entries as they were numbered before, and later ones come after every cursor that is out.
"""

import datetime as dt
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects
from django.dispatch import receiver
from django.utils import timezone

from games.models import App, Feed, FeedEntry, Game, Seat, Tie
from games.services import signals, sweeps
from games.services.play import lookup
from games.services.webhooks import shapes
from games.services.webhooks.shapes import GameResult
from games.tables import seating

KEPT_FOR = dt.timedelta(days=30)
# Further than any clock can have been ahead before a restore.
_RESTORE_MARGIN = dt.timedelta(days=1)
_NUMBERED_AT_ONCE = 500


class Page(NamedTuple):
    results: list[GameResult]
    position: int


@receiver(signals.game_finished)
def enter(game: Game, **_: Any) -> None:
    if tied := [person.player_id for person in game.people if person.tied]:
        app_ids = set(Tie.objects.filter(player__in=tied).values_list("app", flat=True))
        FeedEntry.objects.bulk_create(FeedEntry(app_id=each, game=game) for each in app_ids)


def read(app: App, after: int, limit: int) -> Page:
    """It has fewer than `limit` results only if there are no more, or a game is damaged."""
    _number(app, limit)
    later = _kept(app).filter(position__gt=after).order_by("position")
    entries = list(later[:limit])
    games = _games([entry.game_id for entry in entries])
    ids = {person.player_id for game in games for person in game.people}
    external_ids = dict(app.ties.filter(player__in=ids).values_list("player", "external_id"))
    results = [shapes.result_of(game, external_ids) for game in games]
    return Page(results, max([after, *(entry.position or 0 for entry in entries)]))


def pass_every_cursor() -> None:
    """After a restore: put all results to come after any position that was handed out before."""
    floor = _position_at(timezone.now() + _RESTORE_MARGIN)
    for app in App.objects.all():
        while _number(app, _NUMBERED_AT_ONCE):
            pass
        Feed.objects.get_or_create(app=app)
    Feed.objects.filter(position__lt=floor).update(position=floor)


def clear_old() -> None:
    sweeps.delete(FeedEntry.objects.filter(entered_at__lt=timezone.now() - KEPT_FOR))


def _kept(app: App) -> QuerySet[FeedEntry]:
    return app.feed_entries.filter(entered_at__gte=timezone.now() - KEPT_FOR)


def _number(app: App, most: int) -> bool:
    """Give positions to the first entries that have none. False if there were no such entries."""
    unnumbered = _kept(app).filter(position=None).order_by("position", "id")
    if not unnumbered[:1]:
        return False
    with transaction.atomic():
        feed, _ = Feed.objects.select_for_update().get_or_create(app=app)
        entries = list(unnumbered[:most])
        for entry in entries:
            entry.position = feed.position = max(feed.position + 1, _position_at(entry.entered_at))
        FeedEntry.objects.bulk_update(entries, ["position"])
        feed.save(update_fields=["position"])
    return True


def _position_at(moment: dt.datetime) -> int:
    return int(moment.timestamp() * 1_000_000)


def _games(ids: list[UUID]) -> list[Game]:
    """In this order. Every game that has started has a person in its first seat."""
    first_seats = Seat.objects.filter(game__in=ids, number=seating.HOST)
    games = {seat.game_id: seat.game for seat in lookup.readable(first_seats)}
    prefetch_related_objects([*games.values()], lookup.with_people())
    return [games[each] for each in ids if each in games]

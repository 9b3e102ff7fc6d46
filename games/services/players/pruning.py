"""Removing the games and players that nobody has come back to."""

import datetime as dt
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Game, Player, RecoveryCode, Seat, Setback
from games.models.games import first_id_at
from games.services import signals, sweeps, topics
from games.services.players import erasure, stats
from games.tables import kinds

GAMES_AT_ONCE = 100
# Whatever was reading the table as its last player left has finished by then.
EMPTY_FOR = dt.timedelta(seconds=15)
_EPOCH = dt.datetime(1970, 1, 1, tzinfo=dt.UTC)


class Counts(NamedTuple):
    games: int
    players: int


def count() -> Counts:
    """What `prune` would remove now."""
    if (cutoff := _cutoff()) is None:
        return Counts(0, 0)
    games = _idle_games(cutoff)
    lasting = Seat.objects.filter(~Exists(games.filter(id=OuterRef("game"))))
    return Counts(games.count(), _absent_players(cutoff, lasting).count())


def prune(seconds: float = sweeps.RUN_SECONDS) -> Counts:
    """Games first, since a player goes only after the last of theirs. Each gets `seconds`."""
    if (cutoff := _cutoff()) is None:
        return Counts(0, 0)
    games, players = _idle_games(cutoff), _absent_players(cutoff, Seat.objects.all())
    return Counts(
        sweeps.drain(games, _remove_games, GAMES_AT_ONCE, seconds),
        sweeps.drain(players, _erase_players, seconds=seconds),
    )


def drop_empty_matches() -> None:
    """With no seat and no invite, one that everybody left before it began can never be opened."""
    closed = Game.objects.filter(kind=kinds.MATCH, status="finished", table__isnull=True)
    settled = closed.filter(updated_at__lte=timezone.now() - EMPTY_FOR)
    empty = settled.filter(~Exists(Seat.objects.filter(game=OuterRef("id"))))
    sweeps.drain(empty, _remove_games, GAMES_AT_ONCE)


def _cutoff() -> dt.datetime | None:
    if settings.KEEP_DAYS is None:
        return None
    now = timezone.now()
    return now - dt.timedelta(days=min(settings.KEEP_DAYS, (now - _EPOCH).days))


def _idle_games(cutoff: dt.datetime) -> QuerySet[Game]:
    # Found by id, since an index on `updated_at` would slow every move.
    idle = Game.objects.filter(id__lt=first_id_at(cutoff), updated_at__lt=cutoff)
    # A deadline or a day's closing has yet to end these, and to score them.
    return idle.filter(due_at=None).exclude(kind=kinds.RANKED, status="playing")


def _absent_players(cutoff: dt.datetime, seats: QuerySet[Seat]) -> QuerySet[Player]:
    # They may have played on until the end of the day on which they were seen.
    midnight = dt.datetime.combine(cutoff.date(), dt.time(), dt.UTC)
    unseen = Player.objects.filter(name__isnull=False, tied=False, seen_at__lt=midnight)
    own = {"player": OuterRef("id")}
    return unseen.filter(~Exists(seats.filter(**own)), ~Exists(RecoveryCode.objects.filter(**own)))


def _remove_games(ids: list[UUID]) -> None:
    """A damaged one goes too."""
    stats.carry_over(ids)
    signals.removing_games.send(Game, game_ids=ids)
    games = Game.objects.filter(id__in=ids)
    if followed := list(games.filter(watched=True).values_list("id", flat=True)):
        topics.announce_stamped(followed)
    Game.objects.filter(rematch_of__in=ids).update(rematch_of=None)
    Setback.objects.filter(game_id__in=ids).delete()
    games.only("id").delete()


def _erase_players(ids: list[UUID]) -> None:
    # A request records its use in the locked row, so it either spares the player or comes too late.
    for player in Player.objects.filter(id__in=ids):
        erasure.erase(player)

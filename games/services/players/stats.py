"""A player's totals over their finished games. Reading them costs the same for any history.

A game is added to `PlayerTotals` once, when it is packed. Its seats are marked in that transaction,
under the game's lock.
"""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Count, F, FilteredRelation, Q, QuerySet, Sum
from django.dispatch import receiver
from django.utils import timezone
from msgspec import structs

from games.engine import summary
from games.engine.summary import Play
from games.models import Player, PlayerTotals, Seat, WithheldBluffs, statements
from games.services import signals, sweeps
from games.services.play import clocks, event_log, seeds

# A day has long been final by then. Until then, `of` releases what its player is owed.
_TIDIED_AFTER = dt.timedelta(hours=1)
_COLUMNS = "games", "wins", "points", *Play.__struct_fields__
_UNCOUNTED = Q(points__isnull=False, counted=False, game__status="finished")

# By player, what to add to each column.
_Gains = defaultdict[UUID, Counter[str]]


class Totals(NamedTuple):
    games: int
    wins: int
    points: int
    play: Play


def of(player: Player) -> Totals:
    """`play` lacks the games that are yet to be packed."""
    clocks.catch_up(player)
    withheld = player.withheld_bluffs.filter(due_at__lte=timezone.now())
    for game_id in withheld.values_list("game", flat=True):
        with sweeps.surviving(game_id):
            _release_if_published(game_id)

    recent = FilteredRelation(
        "seats", condition=Q(seats__points__isnull=False, seats__counted=False)
    )
    finished = Q(recent__game__status="finished")
    # In one statement, so that a game which is being counted is there exactly once.
    row = (
        Player.objects.alias(recent=recent)
        .values_list(*(f"totals__{column}" for column in _COLUMNS))
        .annotate(
            games=Count("recent", filter=finished),
            wins=Count("recent", filter=finished & Q(recent__game__winner=F("recent__number"))),
            points=Sum("recent__points", filter=finished),
        )
        .get(id=player.id)
    )
    games, wins, points, *play, more_games, more_wins, more_points = (each or 0 for each in row)
    return Totals(games + more_games, wins + more_wins, points + more_points, Play(*play))


@receiver(signals.game_packed)
def count_packed(game_id: UUID, **_: Any) -> None:
    """A damaged game is packed all the same, and `count_earlier` tries it again."""
    if _uncounted([game_id]).exists():
        gains: _Gains = defaultdict(Counter)
        with sweeps.surviving(game_id):
            _gather_play(gains, game_id)
            _gather_scores(gains, [game_id])
        _add(gains)


def count_earlier() -> None:
    """Count the games that a release up to 1.2 packed."""
    # In the order of their index, or the database may look for them by reading the table.
    left = Seat.objects.filter(_UNCOUNTED, game__packed=True).order_by("player_id")
    sweeps.sweep(left, "game_id", _lock_and_count)


def release_withheld() -> None:
    due = WithheldBluffs.objects.filter(due_at__lte=timezone.now() - _TIDIED_AFTER)
    sweeps.sweep(due.order_by("due_at"), "game_id", _release_if_published)


def carry_over(game_ids: Collection[UUID]) -> None:
    """Inside the transaction that removes these games. A damaged one keeps only its score."""
    gains: _Gains = defaultdict(Counter)
    for game_id in set(_uncounted(game_ids).values_list("game", flat=True)):
        with sweeps.surviving(game_id):
            _gather_play(gains, game_id)
    _gather_scores(gains, game_ids)
    _gather_withheld(gains, game_ids)
    _add(gains)


def _uncounted(game_ids: Collection[UUID]) -> QuerySet[Seat]:
    return Seat.objects.filter(_UNCOUNTED, game__in=game_ids)


@transaction.atomic
def _lock_and_count(game_id: UUID) -> None:
    clocks.lock(game_id)
    count_packed(game_id)


def _release_if_published(game_id: UUID) -> None:
    game = statements.game_with_people(game_id)
    # Outside the transaction, since asking may close the game's day.
    if game and seeds.is_published(game):
        with transaction.atomic():
            gains: _Gains = defaultdict(Counter)
            _gather_withheld(gains, [game_id])
            _add(gains)


def _gather_play(gains: _Gains, game_id: UUID) -> None:
    game = statements.game_with_people(game_id)
    assert game, "it is locked"
    log = event_log.records(game)
    plays = partial(summary.plays, game.rules, game.seats_taken, log)
    whole = plays(seed_published=True)
    known = plays(seed_published=False) if game.kind.shares_seed else whole
    for seat, player_id, *_ in game.people:
        gains[player_id].update(structs.asdict(known[seat]))
        if bluffs := whole[seat].bluffs - known[seat].bluffs:
            due_at = game.closes_at or timezone.now()
            WithheldBluffs.objects.create(
                game=game, player_id=player_id, bluffs=bluffs, due_at=due_at
            )


def _gather_scores(gains: _Gains, game_ids: Collection[UUID]) -> None:
    seats = _uncounted(game_ids)
    rows = seats.values_list("player", "number", "points", "game__winner")
    for player_id, number, points, winner in rows:
        gains[player_id].update(games=1, wins=int(number == winner), points=points or 0)
    seats.update(counted=True)


def _gather_withheld(gains: _Gains, game_ids: Collection[UUID]) -> None:
    withheld = WithheldBluffs.objects.filter(game__in=game_ids)
    for row in withheld.select_for_update():
        gains[row.player_id].update(bluffs=row.bluffs)
    withheld.delete()


def _add(gains: _Gains) -> None:
    """All at once and in order of player, so that two transactions cannot wait for each other."""
    ids = sorted(gains)
    PlayerTotals.objects.bulk_create([PlayerTotals(pk=id) for id in ids], ignore_conflicts=True)
    for id in ids:
        sums = {column: F(column) + gain for column, gain in gains[id].items()}
        PlayerTotals.objects.filter(pk=id).update(**sums)

"""Moves, and leaving a game."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction

from games.engine.events import Departure
from games.engine.moves import Move
from games.engine.state import Table
from games.errors import Refused
from games.language import say
from games.models import Game, Player, Seat
from games.services import sweeps
from games.services.play import clocks, lookup
from games.services.play.drafts import Draft, Overtaken, Update
from games.tables import kinds, seating


def move(player: Player, game: Game, version: int, move: Move) -> Update:
    while True:
        seat = lookup.seat_in(game, player)
        table_in_play(game, seat)
        if version != game.version:
            raise Refused("stale_version", say("The game has moved on. Catch up, then try again."))
        draft = Draft(game)
        draft.play(seat, move)
        if game.kind.forgives_timeouts and not draft.table.round.mid_turn:
            draft.set_timeouts(seat, 0)
        # A move that loses the race goes round again, to be refused for the right reason.
        with suppress(Overtaken):
            return draft.save()
        game = clocks.current(game.id)


def table_in_play(game: Game, seat: int) -> Table:
    """The table, if it has been dealt and this seat is still in."""
    _require_still_in(game, seat)
    if game.table is None:
        raise Refused("not_started", say("The game has not started yet."))
    return game.table


def resign(player: Player, game_id: UUID) -> Update:
    lookup.own_game(player, game_id)
    with transaction.atomic():
        return _resign(player, clocks.locked(game_id), "resigned")


def resign_all(player: Player, *, only_live: bool = False) -> None:
    """Inside a transaction, resign every game that a banned or deleted player is still in."""
    seats = Seat.objects.still_in(player).order_by("game_created_at")
    if only_live:
        seats = seats.filter(game__kind__in=kinds.where(live=True))
    games = []
    for seat in seats:
        # An idle one may have been removed since the list was read.
        with sweeps.surviving(seat.game_id), suppress(Refused):
            games.append(clocks.locked(seat.game_id))
    for game in games:
        # The game may have ended since the list was read.
        with sweeps.surviving(game.id), suppress(Refused), transaction.atomic():
            _resign(player, game, "removed")


def _resign(player: Player, game: Game, cause: Departure) -> Update:
    seat = lookup.seat_in(game, player)
    _require_still_in(game, seat)
    draft = Draft(game)
    if game.table:
        draft.resign(seat, cause)
    elif game.kind.hosted and seat == seating.HOST:
        draft.finish()
    else:
        draft.unseat(seat)
    return draft.save()


def _require_still_in(game: Game, seat: int) -> None:
    if game.status == "finished":
        raise Refused("game_over", say("The game is over."))
    if not game.is_in(seat):
        raise Refused("game_over", say("You are out of this game."), cause="out")
